//! The campaigns that come with the program.

use std::sync::Arc;

use crate::Campaign;
use crate::scenario::shipped_in;

/// A campaign that comes with the program.
#[derive(Clone, Copy, Debug)]
pub struct ShippedCampaign {
    id: &'static str,
    text: &'static str,
}

impl ShippedCampaign {
    /// In the order of their files, which are named `<order>-<id>.toml`.
    pub fn all() -> Vec<Self> {
        shipped_in("campaigns").map(|(id, text)| Self { id, text }).collect()
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|shipped| crate::alike(shipped.id, id))
    }

    pub fn id(self) -> &'static str {
        self.id
    }

    pub fn campaign(self) -> Arc<Campaign> {
        Campaign::parse(self.id, self.text).expect("the tests read every shipped campaign")
    }
}
