//! Which dialog is open over the fight.

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Open {
    Join,
    Screen,
    Log,
    End,
    Fighter(u32),
    Keypad(u32),
    Sheet(u32),
}

pub type Opener = Callback<Open>;
