use std::sync::{Arc, OnceLock};

use hahmo_api::Wording;

use crate::formula::{Facts, Template, Values};

const REMEMBERED: usize = 32;

type Remembered = OnceLock<(Values, Arc<Wording>)>;

/// A description with formulas. They take few values, so sheets share the wording for each.
pub struct Varying {
    template: Template,
    remembered: OnceLock<Box<[Remembered; REMEMBERED]>>,
}

impl Varying {
    pub fn new(template: Template) -> Self {
        Self { template, remembered: OnceLock::new() }
    }

    /// `row` with its description worked out.
    pub fn wording(&self, row: &Wording, facts: &impl Facts) -> Arc<Wording> {
        let values = self.template.values(facts);
        let write = || Arc::new(Wording::new(row.key.clone(), row.name.clone(), self.template.render(&values)));
        let place =
            values.iter().fold(0_usize, |place, value| place.wrapping_mul(7).wrapping_add(*value as i32 as usize));
        // The first values to reach a place keep it, which bounds the memory.
        let first = &self.remembered.get_or_init(Box::default)[place % REMEMBERED];
        let (first_values, wording) = first.get_or_init(|| (values.clone(), write()));
        if *first_values == values { wording.clone() } else { write() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::{Relation, Variable, Word, Words};
    use crate::random::Stream;

    struct Level(i32);

    impl Facts for Level {
        fn variable(&self, _: Variable) -> f64 {
            self.0.into()
        }
        fn holds(&self, _: Relation, _: &[Word]) -> bool {
            false
        }
        fn dice_stream(&self, salt: u64) -> Stream {
            Stream::new(salt)
        }
    }

    #[test]
    fn values_that_share_a_place_keep_their_own_text() {
        let varying = Varying::new(Template::parse("{level} and {+level * 2}", &Words::default()).0);
        let row = Wording::new("key", "Name", "");
        for level in (-100..100).chain(-100..100) {
            assert_eq!(*varying.wording(&row, &Level(level)).description, format!("{level} and {:+}", level * 2));
        }
    }
}
