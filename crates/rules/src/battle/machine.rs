//! The parts of a rule set's state machine that are the same in each.

/// Within `impl Ruleset`: the methods that reach a `field` and save a `state`. The state has a method `fits`, which is
/// given the field or the part of it that is named here.
macro_rules! keeps_field_and_state {
    ($($part:ident)?) => {
        fn field(&self) -> &$crate::battle::Field {
            &self.field
        }

        fn field_mut(&mut self) -> &mut $crate::battle::Field {
            &mut self.field
        }

        fn state(&self) -> serde_json::Result<serde_json::Value> {
            serde_json::to_value(&self.state)
        }

        fn restore(&mut self, field: $crate::battle::Field, state: serde_json::Value) -> serde_json::Result<bool> {
            (self.field, self.state) = (field, serde_json::from_value(state)?);
            Ok(self.state.fits(&self.field$(.$part)?))
        }
    };
}

/// Within a rule set's own `impl`: the two ends of its `state.pending`, a stack of such steps.
macro_rules! stacks_steps {
    ($step:ty) => {
        /// The next step. Between actions, it is one that waits for a decision.
        pub(super) fn question(&self) -> Option<$step> {
            self.state.pending.last().copied()
        }

        /// These happen next, in this order.
        pub(super) fn then(&mut self, steps: impl IntoIterator<Item = $step, IntoIter: DoubleEndedIterator>) {
            self.state.pending.extend(steps.into_iter().rev());
        }
    };
}

pub(crate) use {keeps_field_and_state, stacks_steps};
