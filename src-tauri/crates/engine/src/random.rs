//! All sampling. `rand` keeps its ranges and shuffles stable only within a minor version, so only raw words are taken
//! from it. A change here changes every seed's result: the vectors below must hold.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// FNV-1a.
pub const fn hash(text: &str) -> u64 {
    let bytes = text.as_bytes();
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    let mut index = 0;
    while index < bytes.len() {
        hash = (hash ^ bytes[index] as u64).wrapping_mul(0x0000_0100_0000_01b3);
        index += 1;
    }
    hash
}

/// Combines two hashes, with SplitMix64's finaliser.
pub const fn mix(first: u64, second: u64) -> u64 {
    let mut z = first.rotate_left(27).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(second);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// Ten letters and digits that are hard to misread.
pub fn seed_text(bits: u64) -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    (0..10).map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize & 31])).collect()
}

/// The seed of a batch's result. The first is the batch's own, so each result's seed reproduces it alone.
pub fn nth_seed(seed: &str, index: u64) -> String {
    if index == 0 { seed.to_owned() } else { seed_text(mix(hash(seed), index)) }
}

pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(key: u64) -> Self {
        let mut seed = [0; 32];
        for (index, word) in (1..).zip(seed.chunks_exact_mut(8)) {
            word.copy_from_slice(&mix(key, index).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(seed))
    }

    /// Uniform in `0..bound`. The bias, at most `bound` in 2^64, is far below anything a game can show.
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(u64::from(most.saturating_sub(least)) + 1) as u32
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.index(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// An index by weight, or none when every weight is 0.
    pub fn weighted(&mut self, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let mut left = self.below(weights.clone().map(u64::from).sum());
        weights.map(u64::from).position(|weight| {
            let hit = left < weight;
            left = left.wrapping_sub(weight);
            hit
        })
    }

    /// Draws a group by weight and then from it; an exhausted group gives way to the others.
    pub fn in_group<T, const N: usize>(
        &mut self,
        mut weights: [u32; N],
        mut draw: impl FnMut(&mut Self, usize) -> Option<T>,
    ) -> Option<T> {
        loop {
            let group = self.weighted(weights.into_iter())?;
            if let Some(drawn) = draw(self, group) {
                return Some(drawn);
            }
            weights[group] = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampling_is_pinned() {
        assert_eq!(hash("a"), 0xaf63_dc4c_8601_ec8c);
        let mut stream = Stream::new(hash("hahmo"));
        let rolls: Vec<_> = (0..8).map(|_| stream.between(1, 20)).collect();
        let mut deck = [1, 2, 3, 4, 5, 6];
        stream.shuffle(&mut deck);
        let weighted: Vec<_> = (0..6).filter_map(|_| stream.weighted([1, 0, 2, 3].into_iter())).collect();
        assert_eq!(
            format!("{rolls:?} {deck:?} {weighted:?} {}", nth_seed("hahmo", 1)),
            "[18, 20, 11, 4, 4, 20, 11, 16] [4, 1, 3, 6, 2, 5] [3, 3, 3, 3, 3, 3] r0g2xz0dsv"
        );
    }

    #[test]
    fn nothing_comes_of_zero_weights() {
        assert_eq!(Stream::new(1).weighted([0, 0].into_iter()), None);
        assert_eq!(Stream::new(1).in_group([0, 5], |_, group| (group == 0).then_some(())), None);
    }
}
