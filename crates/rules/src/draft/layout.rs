//! How what the editor adds is set on the page.

use toml_edit::{Array, InlineTable, RawString, Value as Toml};

use super::Value;

/// The room for a list on its line, and what each line of a longer one starts with.
const WIDTH: usize = 108;
const NEW_LINE: &str = "\n  ";

/// A value on a line of its own. A long list takes several.
pub(super) fn wrapped(value: &Value) -> Toml {
    let mut written = value.written();
    if written.to_string().len() <= WIDTH {
        return written;
    }
    if let Toml::Array(list) = &mut written {
        let mut used = WIDTH;
        for item in list.iter_mut() {
            item.decor_mut().clear();
            let length = item.to_string().len() + 2;
            let starts_a_line = used + length > WIDTH;
            used = length + if starts_a_line { 0 } else { used };
            item.decor_mut().set_prefix(if starts_a_line { NEW_LINE } else { " " });
        }
        close(list);
    }
    written
}

/// Adds a section to a list that has a line for each. A comment after the last stays beside it.
pub(super) fn append(list: &mut Array, section: InlineTable) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let mut remarks = String::new();
    if let Some(last) = list.iter_mut().last() {
        remarks = text(last.decor().suffix());
        last.decor_mut().set_suffix("");
    }
    remarks += &text(Some(list.trailing()));
    list.push_formatted(Toml::from(section).decorated(format!("{}{NEW_LINE}", remarks.trim_end()), ""));
    close(list);
}

/// Spaces the keys of a one-line section evenly.
pub(super) fn space(section: &mut InlineTable) {
    if !section.to_string().trim().contains('\n') || section.len() < 2 {
        section.set_trailing("");
        section.fmt();
    }
}

fn close(list: &mut Array) {
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}
