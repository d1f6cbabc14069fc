//! The odds of the dice that head a table.

const MAX_DICE: usize = 20;
const MAX_SIDES: usize = 1000;

/// Each total's chance, by the total. It reads `2d6`, `d%`, `d66` and sums such as `d8+d12` or `1d20+2`.
pub fn dice_odds(dice: &str) -> Option<Vec<f64>> {
    let lower = dice.to_lowercase().replace('%', "100").replace(' ', "");
    if matches!(lower.as_str(), "d66" | "1d66") {
        let chance = |total: usize| if total > 10 && (1..=6).contains(&(total % 10)) { 1.0 / 36.0 } else { 0.0 };
        return Some((0..=66).map(chance).collect());
    }
    let (mut odds, mut rolled) = (vec![1.0], 0_usize);
    for term in lower.split('+') {
        let Some((count, sides)) = term.split_once('d') else {
            let bonus = term
                .parse::<u16>()
                .ok()
                .map(usize::from)
                .filter(|bonus| rolled > 0 && odds.len() + bonus <= MAX_DICE * MAX_SIDES)?;
            odds.splice(..0, vec![0.0; bonus]);
            continue;
        };
        let count =
            if count.is_empty() { 1 } else { count.parse().ok().filter(|count| (1..=MAX_DICE).contains(count))? };
        let sides = sides.parse().ok().filter(|sides| (1..=MAX_SIDES).contains(sides))?;
        rolled += count;
        if rolled > MAX_DICE {
            return None;
        }
        odds = (0..count).fold(odds, |odds, _| with_die(&odds, sides));
    }
    Some(odds)
}

fn with_die(before: &[f64], sides: usize) -> Vec<f64> {
    let chance = |total: usize| before.iter().take(total).skip(total.saturating_sub(sides)).sum::<f64>() / sides as f64;
    (0..before.len() + sides).map(chance).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adds_dice_and_bonuses() {
        assert_eq!(dice_odds("d2 + 1d2 + 1").unwrap(), [0.0, 0.0, 0.0, 0.25, 0.5, 0.25]);
        assert_eq!(["3", "d0", "21d6", "dog"].map(dice_odds), [None, None, None, None]);
    }
}
