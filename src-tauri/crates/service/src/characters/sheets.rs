//! The main view's character: generating, revising, sharing, and the history.

use hahmo_api::commands::{
    AddOptions, Generate, Handle, HistoryPlace, Offers, OpenHistory, OpenShareCode, Revise, SetPicture, Sheet,
    ShowSheet, SwapOptions,
};
use hahmo_api::settings::Settings;
use hahmo_api::{Character, Entry, Message, Part, Recipe, Result, Revision, TextField, msg, original_seed, refuse};
use hahmo_engine::{GENERATOR_VERSION, character};
use hahmo_formats::picture;
use hahmo_formats::share_code::{self, Shared};

use super::new_recipe;
use crate::compiled::{ART, CharacterRules};
use crate::support::{lock, word_notes};
use crate::{Service, profiles};

const MAX_KEPT_PICKS: usize = 5000;

pub fn share_code_of(recipe: &Recipe, rules: &CharacterRules) -> Result<String> {
    share_code::encode(&Shared {
        recipe: Recipe { seed: original_seed(&recipe.seed).to_owned(), ..recipe.clone() },
        generator: GENERATOR_VERSION,
        rules_fingerprint: rules.fingerprint(),
    })
}

/// The settings of a recipe that came from outside, once it is found to be within limits.
pub fn settings_of(recipe: &Recipe) -> Result<Settings> {
    let too_long = recipe.typed.values().chain([&recipe.seed]).any(|text| text.chars().count() > TextField::MAX_CHARS);
    if too_long
        || recipe.kept.len() + recipe.edits.len() + recipe.holds.lists.values().map(Vec::len).sum::<usize>()
            > MAX_KEPT_PICKS
    {
        return Err(refuse!("recipe-too-large").at("recipe"));
    }
    profiles::changed(&Settings::default(), &recipe.settings)
}

impl Service {
    pub(crate) fn sheet(&self, settings: &Settings, recipe: Recipe) -> Result<Sheet> {
        self.make_sheet(&*self.rules(settings)?, settings, recipe)
    }

    pub(crate) fn make_sheet(&self, rules: &CharacterRules, settings: &Settings, recipe: Recipe) -> Result<Sheet> {
        let mut detailed = character::roll_detailed(rules, settings, &recipe)?;
        self.finish(settings, &recipe, &mut detailed.character)?;
        Ok(Sheet {
            character: detailed.character,
            portrait: ART.draw(&detailed.likeness),
            own_picture: false,
            looks: detailed.looks,
            skill_descriptions: detailed.skill_descriptions,
            drawn_parts: detailed.drawn_parts,
            share_code: share_code_of(&recipe, rules)?,
            recipe,
            warnings: Vec::new(),
            history: HistoryPlace::default(),
        })
    }

    /// What the character engine leaves: the dice and references in table results, and the words of notes.
    pub(super) fn finish(&self, settings: &Settings, recipe: &Recipe, character: &mut Character) -> Result<()> {
        for result in character.sections.iter_mut().flat_map(|section| &mut section.results) {
            for text in [&mut result.name, &mut result.description].into_iter().filter(|text| text.contains(['{', '[']))
            {
                match self.expand(
                    settings,
                    text,
                    character.level,
                    &format!("{} {}", recipe.seed_of_results(), result.key),
                ) {
                    Ok(expanded) => *text = expanded.into(),
                    Err(error) if error.internal => return Err(error),
                    Err(error) => character.note_messages.push(error.to_message()),
                }
            }
        }
        word_notes(character);
        Ok(())
    }

    /// A disk that takes nothing, or is busy, does not stop the rolling.
    fn remember(&self, mut sheet: Sheet, place: Place) -> Result<Sheet> {
        let stored = self.database.with(|store| {
            let written = self.database.write_to(store, None, |write| match place {
                Place::Over(id) => write.put_history(Some(id), &sheet),
                Place::After(earlier) => {
                    if let Some(id) = earlier {
                        write.repeat_history(id)?;
                    }
                    write.put_history(None, &sheet)
                }
            });
            match written {
                Err(hahmo_store::Error::Disk(_)) => Ok(Err(msg!("warning-not-in-history"))),
                Err(hahmo_store::Error::Busy) => Ok(Err(msg!("warning-too-busy-for-history"))),
                other => other.map(Ok),
            }
        })?;
        match stored {
            Ok(history) => sheet.history = history,
            Err(warning) => sheet.warnings.push(warning),
        }
        Ok(sheet)
    }

    fn recall(&self, id: Option<u32>) -> Result<Option<Sheet>> {
        let mut sheet = self.database.read(|read| read.history(id))?;
        if let Some(sheet) = &mut sheet {
            word_notes(&mut sheet.character);
        }
        Ok(sheet)
    }

    /// That very roll, if a screen has named one and it is still there.
    fn earlier(&self, id: Option<u32>) -> Result<Option<Sheet>> {
        if id.is_none() {
            return Ok(None);
        }
        Ok(self.recall(id)?.filter(|sheet| Some(sheet.history.id) == id))
    }
}

/// Where in the history a sheet goes.
#[derive(Clone, Copy)]
enum Place {
    Over(u32),
    /// As the newest, with the roll that it came from just before it.
    After(Option<u32>),
}

/// A recipe does not hold the user's own picture, so it is taken from the earlier sheet.
pub fn keep_picture(sheet: &mut Sheet, earlier: Option<&Sheet>) {
    if let Some(earlier) = earlier.filter(|earlier| earlier.own_picture) {
        (sheet.portrait, sheet.own_picture) = (earlier.portrait.clone(), true);
    }
}

impl Handle<Generate> for Service {
    fn handle(&self, request: Generate) -> Result<Sheet> {
        let settings = self.settings(request.profile.as_deref(), None, &request.pins.over(&Default::default()))?;
        let (mut recipe, mut warnings) = (new_recipe(&settings, request.seed.as_deref(), request.pins)?, Vec::new());
        if let Some(previous) = request.previous.filter(|previous| !previous.locks.is_empty()) {
            let carried = character::carry_locks(
                &*self.rules(&settings)?,
                (&settings_of(&previous)?, &previous),
                (&settings, &recipe),
            )?;
            let name = |part: Part| Message::keyed("ui-part", part);
            warnings.extend(carried.yielded_to_pins.into_iter().map(|part| msg!("warning-pin-won", part = name(part))));
            warnings.extend(carried.lost.into_iter().map(|part| msg!("warning-locks-gave-way", part = name(part))));
            recipe = carried.recipe;
        }
        let mut sheet = Sheet { warnings, ..self.sheet(&settings, recipe)? };
        if sheet.recipe.locks.contains(&Part::Portrait) {
            keep_picture(&mut sheet, self.earlier(request.history_id)?.as_ref());
        }
        self.remember(sheet, Place::After(request.history_id))
    }
}

impl Handle<Revise> for Service {
    fn handle(&self, Revise { mut recipe, revision, history_id }: Revise) -> Result<Sheet> {
        let _turn = lock(&self.revising);
        let earlier = self.earlier(history_id)?.filter(|earlier| earlier.recipe.seed == recipe.seed);
        let in_place = matches!(revision, Revision::Lock(_) | Revision::Unlock(_) | Revision::Type { .. });
        // The screen may not have seen all that was typed or locked on this roll.
        if let Some(earlier) = earlier.as_ref().filter(|_| in_place) {
            recipe = earlier.recipe.clone();
        }
        let settings = settings_of(&recipe)?;
        let mut sheet =
            self.sheet(&settings, character::revise(&*self.rules(&settings)?, &settings, &recipe, &revision)?)?;
        let Some(earlier) = earlier else { return self.remember(sheet, Place::After(None)) };
        if revision != Revision::Reroll(Part::Portrait) {
            keep_picture(&mut sheet, Some(&earlier));
        }
        // A recipe rolls by today's rules. If they have changed, the sheet as it was stays in the history.
        let replayed = settings_of(&earlier.recipe).and_then(|settings| self.sheet(&settings, earlier.recipe));
        let outdated = replayed.is_ok_and(|replayed| replayed.character != earlier.character);
        if outdated {
            sheet.warnings.push(msg!("warning-rules-changed"));
        }
        let id = earlier.history.id;
        self.remember(sheet, if in_place && !outdated { Place::Over(id) } else { Place::After(Some(id)) })
    }
}

impl Handle<SwapOptions> for Service {
    fn handle(&self, request: SwapOptions) -> Result<Vec<Entry>> {
        let settings = settings_of(&request.recipe)?;
        character::swap_options(&*self.rules(&settings)?, &settings, &request.recipe, request.pick)
    }
}

impl Handle<AddOptions> for Service {
    fn handle(&self, AddOptions { recipe, kind, search }: AddOptions) -> Result<Offers> {
        let settings = settings_of(&recipe)?;
        character::offers(&*self.rules(&settings)?, &settings, &recipe, kind, &search)
    }
}

impl Handle<OpenHistory> for Service {
    fn handle(&self, request: OpenHistory) -> Result<Option<Sheet>> {
        self.recall(request.id)
    }
}

impl Handle<ShowSheet> for Service {
    fn handle(&self, request: ShowSheet) -> Result<Sheet> {
        self.remember(*request.sheet, Place::After(None))
    }
}

impl Handle<SetPicture> for Service {
    fn handle(&self, request: SetPicture) -> Result<Sheet> {
        let _turn = lock(&self.revising);
        let sheet = self.earlier(Some(request.history_id))?.ok_or_else(|| refuse!("unknown-roll").at("history_id"))?;
        let portrait = picture::as_portrait(&request.picture.0).map_err(|error| error.at("picture"))?;
        self.remember(Sheet { portrait, own_picture: true, ..sheet }, Place::Over(request.history_id))
    }
}

impl Service {
    /// The roll that a share code stands for, stored nowhere.
    pub fn shared_sheet(&self, code: &str) -> Result<Sheet> {
        let shared = share_code::decode(code)?;
        let settings = settings_of(&shared.recipe)?;
        let same_rules = shared.rules_fingerprint == self.rules(&settings)?.fingerprint();
        let mut sheet = self.sheet(&settings, shared.recipe).map_err(|error| match same_rules {
            true => error,
            false => refuse!("share-code-needs-rules", cause = error.to_message()).at("code"),
        })?;
        if !same_rules {
            sheet.warnings.push(msg!("warning-rules-differ"));
        }
        if shared.generator != GENERATOR_VERSION {
            sheet.warnings.push(msg!("warning-generator-differs"));
        }
        Ok(sheet)
    }
}

impl Handle<OpenShareCode> for Service {
    fn handle(&self, request: OpenShareCode) -> Result<Sheet> {
        self.remember(self.shared_sheet(&request.code)?, Place::After(None))
    }
}
