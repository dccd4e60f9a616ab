//! The dates of a war. No battle is fought on a leap day.

pub(super) const MONTHS: [(&str, u32); 12] = [
    ("January", 31),
    ("February", 28),
    ("March", 31),
    ("April", 30),
    ("May", 31),
    ("June", 30),
    ("July", 31),
    ("August", 31),
    ("September", 30),
    ("October", 31),
    ("November", 30),
    ("December", 31),
];
const YEAR: u32 = 365;

/// When a war begins: on the first of this month.
#[derive(Debug)]
pub(super) struct Calendar {
    pub(super) year: u16,
    /// From 0.
    pub(super) month: usize,
}

impl Calendar {
    /// "14 May 1864", so many days into the war.
    pub(super) fn date(&self, day: u16) -> String {
        let days = MONTHS[..self.month].iter().map(|(_, days)| days).sum::<u32>() + u32::from(day);
        let (year, mut left, mut month) = (u32::from(self.year) + days / YEAR, days % YEAR, 0);
        while left >= MONTHS[month].1 {
            left -= MONTHS[month].1;
            month += 1;
        }
        format!("{} {} {year}", left + 1, MONTHS[month].0)
    }
}

#[cfg(test)]
mod tests {
    use super::Calendar;

    #[test]
    fn a_war_runs_over_the_ends_of_months_and_years() {
        let dates = [0, 29, 30, 60, 61].map(|day| Calendar { year: 1864, month: 10 }.date(day));
        assert_eq!(
            dates,
            ["1 November 1864", "30 November 1864", "1 December 1864", "31 December 1864", "1 January 1865"]
        );
    }
}
