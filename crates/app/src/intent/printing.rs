//! Printing whatever is open.

use std::path::PathBuf;

use sandtable_rules::Side;
use sandtable_rules::internal::War;
use sandtable_sheet::print::{Format, Options};

use super::{Desk, Intent};
use crate::printer::{Printer, Subject};
use crate::storage::file_name;
use crate::ui::{Dialog, FileWanted, Setup, Undertaking};

#[derive(Clone, Debug)]
pub enum Print {
    Open,
    Configure(Options),
    Show(usize),
    AskWhere(Format),
    /// Asks first if the pages would go beside those of another pack.
    To(PathBuf),
    Over(PathBuf),
}

impl From<Print> for Intent {
    fn from(print: Print) -> Self {
        Self::Print(print)
    }
}

impl Desk<'_, '_> {
    pub(super) fn print(&mut self, print: Print) {
        match (print, self.printer.as_deref_mut()) {
            (Print::Open, _) if self.session.as_ref().is_some_and(|session| session.curtain.is_some()) => {}
            (Print::Open, _) => match self.subject() {
                Some(Ok(subject)) => {
                    self.commands.insert_resource(Printer::of(subject, self.reader()));
                    self.dialogs.open(Dialog::Print);
                }
                Some(Err(cause)) => self.dialogs.open(Dialog::message("It cannot be printed yet", cause)),
                None => {}
            },
            (Print::Configure(options), Some(printer)) => printer.configure(options),
            (Print::Show(page), Some(printer)) => printer.turn_to(page),
            (Print::AskWhere(format), Some(printer)) => {
                let source = printer.subject.source();
                let copy =
                    printer.options.side.map(|side| format!(" - {}", source.side_name(side))).unwrap_or_default();
                let name = file_name(&format!("{}{copy}", source.title()));
                let wanted = FileWanted {
                    title: "Print to a file",
                    folder: self.folders.prints.clone(),
                    then: |file| Print::To(file).into(),
                };
                self.dialogs.ask_where_to_save(wanted, (&name, format.extension()), &self.folders);
            }
            (Print::To(file), Some(printer))
                if let Some(page) = printer.second_file(&file).filter(|page| page.exists()) =>
            {
                let text = format!(
                    "{} is a page of another pack. Those with the same numbers will be replaced, and any further ones left as they are.",
                    page.display()
                );
                let then = Box::new(Print::Over(file).into());
                self.dialogs.open(Dialog::Confirm { title: "Replace its pages?", text, yes: "Replace them", then });
            }
            (Print::To(file) | Print::Over(file), Some(printer)) => printer.write(file),
            (_, None) => {}
        }
    }

    /// The side whose enemy's secrets are not yet for whoever is at the screen.
    fn reader(&self) -> Option<Side> {
        let sole_person = |war: &War| {
            Side::BOTH.into_iter().find(|&side| war.seats()[side].is_human() && !war.seats()[side.enemy()].is_human())
        };
        match (&self.session, &self.headquarters) {
            (Some(session), _) => {
                Some(session.viewer()).filter(|_| session.exhibit.is_none() && session.battle().outcome().is_none())
            }
            (_, Some(headquarters)) => sole_person(headquarters.war()),
            _ => None,
        }
    }

    fn subject(&mut self) -> Option<Result<Subject, String>> {
        if let Some(planner) = self.planning() {
            return Some(super::planning::playable(planner.draft()).map(Subject::Scenario));
        }
        self.gather();
        Some(match (&self.headquarters, &self.session, &self.menu.setup) {
            (_, Some(session), _) => Ok(Subject::Game(Box::new(session.game().clone()))),
            (Some(headquarters), ..) => Ok(Subject::War(Box::new(headquarters.war().clone()))),
            (.., Some(setup @ Setup { undertaking: Undertaking::Battle(scenario), .. })) => {
                setup.handicapped(scenario).map(Subject::Scenario).map_err(|error| error.to_string())
            }
            _ => return None,
        })
    }
}
