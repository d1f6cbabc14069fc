//! Which armour, shield and weapon are in use.

use crate::rules::Id;

#[derive(Clone, Copy, Default)]
pub struct Loadout {
    pub armor: Option<Id>,
    pub shield: Option<Id>,
    pub weapon: Option<Id>,
}

impl Loadout {
    pub fn includes(self, id: Id) -> bool {
        [self.armor, self.shield, self.weapon].contains(&Some(id))
    }
}
