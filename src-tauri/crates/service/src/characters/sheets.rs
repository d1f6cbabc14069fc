//! The main view's character: generating, revising, sharing, and the history.

use hahmo_api::commands::{
    Generate, Handle, HistoryPlace, OpenHistory, OpenShareCode, Revise, SetPicture, Sheet, ShowSheet, SwapOptions,
};
use hahmo_api::settings::Settings;
use hahmo_api::{Entry, Error, Part, Recipe, Result, Revision, TextField, msg, refuse};
use hahmo_engine::{GENERATOR_VERSION, Rules, character};
use hahmo_formats::picture;
use hahmo_formats::share_code::{self, Shared};
use hahmo_store::Scope;

use super::{new_recipe, with_notes};
use crate::compiled::ART;
use crate::{Service, profiles};

const MAX_KEPT_PICKS: usize = 5000;

pub fn make_sheet(rules: &Rules, settings: &Settings, recipe: Recipe, rules_fingerprint: u32) -> Result<Sheet> {
    let detailed = character::roll_detailed(rules, settings, &recipe)?;
    let shared = Shared { recipe, generator: GENERATOR_VERSION, rules_fingerprint };
    Ok(Sheet {
        character: with_notes(detailed.character),
        portrait: ART.draw(&detailed.likeness),
        own_picture: false,
        looks: detailed.looks,
        skill_descriptions: detailed.skill_descriptions,
        drawn_parts: detailed.drawn_parts,
        share_code: share_code::encode(&shared)?,
        recipe: shared.recipe,
        warnings: Vec::new(),
        history: HistoryPlace::default(),
    })
}

/// The settings of a recipe that came from outside, once it is found to be within limits.
fn settings_of(recipe: &Recipe) -> Result<Settings> {
    let too_long = recipe.typed.values().chain([&recipe.seed]).any(|text| text.chars().count() > TextField::MAX_CHARS);
    if too_long || recipe.kept.len() > MAX_KEPT_PICKS {
        return Err(refuse!("recipe-too-large").at("recipe"));
    }
    profiles::changed(&Settings::default(), &recipe.settings)
}

impl Service {
    fn sheet(&self, settings: &Settings, recipe: Recipe) -> Result<Sheet> {
        make_sheet(&*self.rules()?, settings, recipe, self.fingerprint()?)
    }

    /// In place of the roll of that id, or as the newest.
    fn remember(&self, sheet: Sheet, id: Option<u32>) -> Result<Sheet> {
        let json = serde_json::to_string(&sheet).map_err(Error::internal)?;
        Ok(Sheet { history: self.database.write(Scope::History, None, |write| write.put_history(id, &json))?, ..sheet })
    }

    fn recall(&self, id: Option<u32>) -> Result<Option<Sheet>> {
        let stored = self.database.read(|read| read.history(id))?;
        Ok(stored.and_then(|(history, json)| Some(Sheet { history, ..serde_json::from_str(&json).ok()? })))
    }

    /// A recipe does not hold the user's own picture, so it is taken from the earlier sheet.
    fn keep_picture(&self, sheet: Sheet, earlier: Option<u32>) -> Result<Sheet> {
        let earlier = earlier.map(|id| self.recall(Some(id))).transpose()?.flatten();
        Ok(match earlier.filter(|earlier| earlier.own_picture) {
            Some(earlier) => Sheet { portrait: earlier.portrait, own_picture: true, ..sheet },
            None => sheet,
        })
    }
}

impl Handle<Generate> for Service {
    fn handle(&self, request: Generate) -> Result<Sheet> {
        let settings = self.settings(request.profile.as_deref(), None, &Default::default())?;
        let fresh = new_recipe(&settings, request.seed.as_deref(), request.pins)?;
        let (recipe, locks_held) = match request.previous.filter(|previous| !previous.locks.is_empty()) {
            Some(previous) => {
                character::carry_locks(&*self.rules()?, (&settings_of(&previous)?, &previous), (&settings, &fresh))?
            }
            None => (fresh, true),
        };
        let picture_from = request.history_id.filter(|_| recipe.locks.contains(&Part::Portrait));
        let mut sheet = self.keep_picture(self.sheet(&settings, recipe)?, picture_from)?;
        sheet.warnings.extend((!locks_held).then(|| msg!("warning-locks-gave-way")));
        self.remember(sheet, None)
    }
}

impl Handle<Revise> for Service {
    fn handle(&self, Revise { recipe, revision, history_id }: Revise) -> Result<Sheet> {
        let settings = settings_of(&recipe)?;
        let revised = character::revise(&*self.rules()?, &settings, &recipe, &revision)?;
        let in_place = matches!(revision, Revision::Lock(_) | Revision::Unlock(_) | Revision::Type { .. });
        let mut sheet = self.keep_picture(
            self.sheet(&settings, revised)?,
            history_id.filter(|_| revision != Revision::Reroll(Part::Portrait)),
        )?;
        // A recipe rolls by today's rules. If they have changed, the sheet as it was stays in the history.
        let earlier = history_id.map(|id| self.recall(Some(id))).transpose()?.flatten();
        let outdated = earlier.is_some_and(|earlier| {
            let replayed = self.sheet(&settings, recipe.clone());
            replayed.is_ok_and(|replayed| replayed.character != earlier.character)
        });
        sheet.warnings.extend(outdated.then(|| msg!("warning-rules-changed")));
        self.remember(sheet, history_id.filter(|_| in_place && !outdated))
    }
}

impl Handle<SwapOptions> for Service {
    fn handle(&self, request: SwapOptions) -> Result<Vec<Entry>> {
        character::swap_options(&*self.rules()?, &settings_of(&request.recipe)?, &request.recipe, request.pick)
    }
}

impl Handle<OpenHistory> for Service {
    fn handle(&self, request: OpenHistory) -> Result<Option<Sheet>> {
        self.recall(request.id)
    }
}

impl Handle<ShowSheet> for Service {
    fn handle(&self, request: ShowSheet) -> Result<Sheet> {
        self.remember(*request.sheet, None)
    }
}

impl Handle<SetPicture> for Service {
    fn handle(&self, request: SetPicture) -> Result<Sheet> {
        let sheet = self.recall(Some(request.history_id))?.ok_or_else(|| refuse!("unknown-roll").at("history_id"))?;
        let portrait = picture::as_portrait(&request.picture.0).map_err(|error| error.at("picture"))?;
        self.remember(Sheet { portrait, own_picture: true, ..sheet }, Some(request.history_id))
    }
}

impl Service {
    /// The roll that a share code stands for, stored nowhere.
    pub fn shared_sheet(&self, code: &str) -> Result<Sheet> {
        let shared = share_code::decode(code)?;
        let same_rules = shared.rules_fingerprint == self.fingerprint()?;
        let mut sheet = self.sheet(&settings_of(&shared.recipe)?, shared.recipe).map_err(|error| match same_rules {
            true => error,
            false => refuse!("share-code-needs-rules", cause = error.to_message()).at("code"),
        })?;
        sheet.warnings.extend((!same_rules).then(|| msg!("warning-rules-differ")));
        sheet.warnings.extend((shared.generator != GENERATOR_VERSION).then(|| msg!("warning-generator-differs")));
        Ok(sheet)
    }
}

impl Handle<OpenShareCode> for Service {
    fn handle(&self, request: OpenShareCode) -> Result<Sheet> {
        self.remember(self.shared_sheet(&request.code)?, None)
    }
}
