//! Declaring verbs, and those that every rule set has.

/// Declares each verb as a constant: `NAME: "word", "Label", Kind, Aim;`. A last string is its wording as an order, if
/// its label will not do.
macro_rules! verbs {
    ($($name:ident: $word:literal, $label:literal, $kind:ident, $aim:ident $(, $order:literal)?;)*) => {
        $(pub(crate) const $name: $crate::Verb = $crate::Verb(&$crate::battle::VerbEntry {
            word: $word,
            label: $label,
            order: concat!($($order)?),
            kind: $crate::VerbKind::$kind,
            aim: $crate::Aim::$aim,
            spelling: $crate::battle::VerbEntry::spell($word),
        });)*
    };
}
pub(crate) use verbs;

verbs! {
    BEGIN: "begin", "Begin the battle", Proceed, Nothing;
    DEPLOY: "deploy", "Deploy", Place, Cell;
    ENTER: "enter", "Enter", Place, Cell;
    DEPLOY_AT: "deploy", "Deploy", Place, Spot;
    ENTER_AT: "enter", "Enter", Place, Spot;
    EXIT: "exit", "Leave the table", Task, Itself;
    END: "end", "End turn", Proceed, Nothing, "end the turn";
}
