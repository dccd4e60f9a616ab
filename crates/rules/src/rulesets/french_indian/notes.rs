//! An attack in words: how its die becomes hits, the target's test, and the reply to expect.

use super::FrenchIndian;
use super::edition::{Nerve, Reckoning};
use super::ground::OPEN;
use super::state::{Attack, DISRUPTED, REPLIED, Strike, Trial};
use crate::AttackNotes;
use crate::words::counted;

impl FrenchIndian {
    pub(super) fn notes_on(&self, strike: Strike) -> Option<AttackNotes> {
        let reckoning = self.reckoning(strike)?;
        let deed = match strike.attack {
            Attack::Volley => "Volley at",
            Attack::Charge => "Charge",
            _ => "Shoot at",
        };
        let lines = [
            Some(format!("Rolls of 1 to 6 score {} hits{}", scores(reckoning), self.re_roll_in_words(strike))),
            self.cover_in_words(strike),
            self.test_in_words(strike, reckoning),
            self.reply_in_words(strike),
        ];
        let title = format!("{deed} {}", self.field.name(strike.target));
        Some(AttackNotes { title, lines: lines.into_iter().flatten().collect() })
    }

    fn re_roll_in_words(&self, Strike { attacker, attack, .. }: Strike) -> &'static str {
        let may = self.field.cell(attacker).is_some_and(|from| self.commands_the_ground(attacker, attack, from));
        if may { ", with a re-roll for the hill" } else { "" }
    }

    /// Says so if the target's ground takes anything off the hits.
    fn cover_in_words(&self, strike: Strike) -> Option<String> {
        let (from, to) = (self.field.cell(strike.attacker)?, self.field.cell(strike.target)?);
        let distance = self.field.table().distance(from, to);
        let bare = self.edition().reckoning(strike.attack, self.profile(strike.attacker), distance, OPEN);
        let cover = self.field.scenario.feature_at(to)?.kind.word;
        (Some(bare) != self.reckoning(strike)).then(|| format!("That is cut from {} by the {cover}", scores(bare)))
    }

    fn test_in_words(&self, strike: Strike, reckoning: Reckoning) -> Option<String> {
        let (unit, left) = (strike.target, self.field.strength(strike.target));
        let nerve = self.nerve(unit, self.field.cell(unit)?);
        let needs = |hits: u8| self.drill(unit).needs(Nerve { hits: nerve.hits + hits, ..nerve });
        let mut survived = reckoning.yields().into_iter().filter(|hits| (1..left).contains(hits));
        let Some(fewest) = survived.next() else { return Some("Any hit eliminates it".into()) };
        let trial = if strike.attack == Attack::Charge { Trial::ChargedBy(strike.attacker) } else { Trial::Fire };
        let fate = if self.would_rout(unit, trial) { "routs" } else { "is disrupted" };
        let again = if self.leader_of(unit).is_some() { ", with a re-roll," } else { "" };
        let test = match (needs(fewest), survived.find(|&hits| needs(hits) > needs(fewest))) {
            (1, None) => "It cannot fail its test".into(),
            (1, Some(hits)) => format!("On {hits} or more hits it needs {}+{again} or it {fate}", needs(hits)),
            (score, None) => format!("If hit, it needs {score}+{again} or it {fate}"),
            (score, Some(hits)) => {
                format!("If hit, it needs {score}+ ({}+ on {hits} or more hits){again} or it {fate}", needs(hits))
            }
        };
        let is_mortal = reckoning.hits(6) >= left;
        Some(if is_mortal { format!("{test}\n{} would eliminate it", counted(left, "hit")) } else { test })
    }

    fn reply_in_words(&self, strike: Strike) -> Option<String> {
        let reply = strike.reply()?;
        Some(if self.can_reply(reply) {
            let hits = scores(self.reckoning(reply)?);
            format!("If it holds firm, it fires back for {hits} hits{}", self.re_roll_in_words(reply))
        } else if self.field.has(reply.attacker, DISRUPTED) {
            "It is disrupted, so it cannot fire back".into()
        } else if self.field.has(reply.attacker, REPLIED) {
            "It has fired back once this turn, and cannot again".into()
        } else {
            "It has no shot back at this unit".into()
        })
    }
}

/// "0/1/1/2/2/3".
fn scores(reckoning: Reckoning) -> String {
    reckoning.yields().map(|hits| hits.to_string()).join("/")
}
