//! Which backups stay.

use std::collections::HashSet;

use hahmo_api::commands::BackupReason as Reason;

const HOUR: i64 = 60 * 60 * 1000;
const DAY: i64 = 24 * HOUR;
/// Of the automatic ones, and again of those made before an import or a restore.
const NEWEST_KEPT: usize = 5;
/// So many stay, whatever their size.
const FEWEST_KEPT: usize = 3;
pub const MAX_MEGABYTES: u64 = 500;

#[derive(Debug, Clone, PartialEq)]
pub struct Backup {
    pub id: String,
    /// Counts up from one backup to the next, whatever the clock does. Those of version 1 have 0.
    pub number: u64,
    pub made_at: i64,
    pub reason: Reason,
    pub bytes: u64,
}

/// Besides the newest few and those made by hand, one an hour stays for a day, one a day for two weeks, one a week for
/// three months, and then one a month. Past the size limit, the periods grow until the rest fits.
pub fn surplus(newest_first: &[Backup], now: i64) -> Vec<&Backup> {
    // The copy from before a migration is the only way back to the earlier version.
    let is_thinned = |backup: &&Backup| !matches!(backup.reason, Reason::Manual | Reason::Migration);
    let automatic: Vec<_> = newest_first.iter().filter(is_thinned).collect();
    let (mut periods, mut counts) = (HashSet::new(), [0, 0]);
    let stays = |backup: &&Backup| {
        let period = match (now - backup.made_at) / DAY {
            ..1 => HOUR,
            1..14 => DAY,
            14..91 => 7 * DAY,
            _ => 30 * DAY,
        };
        let count = &mut counts[usize::from(backup.reason == Reason::Daily)];
        *count += 1;
        periods.insert((period, backup.made_at / period)) || *count <= NEWEST_KEPT
    };
    let (mut kept, mut surplus): (Vec<_>, Vec<_>) = automatic.into_iter().partition(stays);
    while kept.len() > FEWEST_KEPT && kept.iter().map(|backup| backup.bytes).sum::<u64>() > MAX_MEGABYTES << 20 {
        // The one whose neighbours are closest together, for their age, is missed least.
        let gap = |place: &usize| {
            let age = |place: usize| (now - kept[place].made_at).max(0) + HOUR;
            1000 * age(place + 1) / age(place - 1)
        };
        let Some(place) = (1..kept.len() - 1).min_by_key(gap) else { break };
        surplus.push(kept.remove(place));
    }
    surplus
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: i64 = 2000 * DAY;

    /// Two a day for three years, and one by hand at the start.
    fn kept_of(megabytes: u64) -> Vec<Backup> {
        let made =
            |age, reason| Backup { id: String::new(), number: 0, made_at: NOW - age, reason, bytes: megabytes << 20 };
        let mut backups: Vec<_> = (0..2190).map(|step| made(step * DAY / 2, Reason::Daily)).collect();
        backups.push(made(1100 * DAY, Reason::Manual));
        let surplus = surplus(&backups, NOW);
        backups.iter().filter(|backup| !surplus.contains(backup)).cloned().collect()
    }

    #[test]
    fn three_years_of_backups_thin_to_a_few_dozen() {
        let kept = kept_of(1);
        assert!((50..70).contains(&kept.len()), "{}", kept.len());
        assert_eq!((kept[0].made_at, kept.last().unwrap().reason), (NOW, Reason::Manual));
        assert!(kept.windows(2).all(|pair| pair[0].made_at - pair[1].made_at <= 35 * DAY));
    }

    #[test]
    fn large_ones_fit_the_limit_and_still_span_the_years() {
        let ages: Vec<_> = kept_of(50).iter().map(|backup| (NOW - backup.made_at) / DAY).collect();
        assert_eq!(ages.len() as u64, MAX_MEGABYTES / 50 + 1);
        assert!(ages[0] == 0 && ages[1] <= 2 && ages[ages.len() - 2] > 1000, "{ages:?}");
        assert_eq!(kept_of(900).len(), FEWEST_KEPT + 1);
    }
}
