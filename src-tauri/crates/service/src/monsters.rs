//! One monster: rolled, changed by hand, or pasted.

use hahmo_api::commands::{Handle, ListSummons, PastedBlock, ReadStatBlock, RollMonster};
use hahmo_api::settings::{HitPoints, Settings};
use hahmo_api::tables::Kind;
use hahmo_api::{Aspect, Foe, FoeRevision, Monster, Result, refuse};
use hahmo_engine::character;
use hahmo_engine::monster::Beast;
use hahmo_formats::pasted_monster;

use crate::Service;
use crate::compiled::ART;
use crate::library::MAX_NAME_CHARS;
use crate::support::seed_or_random;
use crate::tables::{fault_error, with_cells};

const MAX_SUMMONS: usize = 120;

impl Service {
    pub(crate) fn foe(&self, settings: &Settings, beast: &Beast, seed: &str) -> Result<Foe> {
        let rolls_hit_points = settings.monster_hit_points == HitPoints::Rolled;
        let mut monster = self.bestiary(settings)?.monster(&beast.row, None, seed, rolls_hit_points)?;
        let mut portrait = hahmo_content::emblem(&monster.creature_type).to_owned();
        if beast.is_person() {
            let face = character::roll_face(&*self.rules(settings)?, settings, seed, beast.row.text("dressed_as"))?;
            let voice = face.character.personality.iter().find(|quirk| quirk.aspect == Aspect::Voice);
            monster.voice = voice.map(|quirk| quirk.entry.name.to_string()).unwrap_or_default();
            (monster.own_name, portrait) = (Some(face.character.name), ART.draw(&face.likeness));
        }
        Ok(Foe {
            monster,
            row: beast.row.clone(),
            changed: Vec::new(),
            scaled_to: None,
            rolls_hit_points,
            portrait,
            own_picture: false,
        })
    }

    pub(crate) fn revise_foe(&self, settings: &Settings, old: &Foe, revision: &FoeRevision) -> Result<Foe> {
        let (bestiary, mut foe) = (self.bestiary(settings)?, old.clone());
        match revision {
            FoeRevision::Name(name) if name.chars().count() > MAX_NAME_CHARS => {
                return Err(refuse!("text-too-long", max = MAX_NAME_CHARS).at("name"));
            }
            FoeRevision::Name(name) => {
                foe.monster.own_name = Some(name.trim().to_owned()).filter(|name| !name.is_empty())
            }
            FoeRevision::Cells(cells) => {
                let (row, faults) =
                    with_cells(Kind::Monster, &bestiary.as_shown(&foe.row, foe.scaled_to.take().as_deref())?, cells);
                faults.into_iter().try_for_each(|fault| Err(fault_error(fault)))?;
                if let Some(problem) = bestiary
                    .problems_of(Kind::Monster, &row)
                    .into_iter()
                    .find(|problem| cells.contains_key(&problem.field))
                {
                    return Err(hahmo_api::Error::from(problem.message).at(&problem.field));
                }
                foe.changed.extend(cells.keys().filter(|field| !old.changed.contains(field)).cloned());
                foe.rolls_hit_points &= !cells.contains_key("hit_points");
                foe.row = row;
            }
            FoeRevision::Scale(rating) => foe.scaled_to.clone_from(rating),
            FoeRevision::RollHitPoints(on) => foe.rolls_hit_points = *on,
            FoeRevision::Reset => {
                (foe.row, foe.changed, foe.scaled_to) = (bestiary.find(&old.row.key)?.row.clone(), Vec::new(), None)
            }
        }
        let Monster { seed, own_name, voice, .. } = foe.monster;
        foe.monster = Monster {
            own_name,
            voice,
            ..bestiary.monster(&foe.row, foe.scaled_to.as_deref(), &seed, foe.rolls_hit_points)?
        };
        Ok(foe)
    }

    pub fn roll_foe(&self, request: &RollMonster) -> Result<Foe> {
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let foe = self.foe(
            &settings,
            self.bestiary(&settings)?.find(&request.key)?,
            &seed_or_random(request.seed.as_deref())?,
        )?;
        if request.cr.is_some() {
            self.revise_foe(&settings, &foe, &FoeRevision::Scale(request.cr.clone()))
        } else {
            Ok(foe)
        }
    }
}

impl Handle<RollMonster> for Service {
    fn handle(&self, request: RollMonster) -> Result<Monster> {
        Ok(self.roll_foe(&request)?.monster)
    }
}

impl Handle<ListSummons> for Service {
    fn handle(&self, ListSummons { offer }: ListSummons) -> Result<Vec<Foe>> {
        let settings = self.current_settings()?;
        let bestiary = self.bestiary(&settings)?;
        bestiary
            .summons(&offer)?
            .into_iter()
            .take(MAX_SUMMONS)
            .map(|beast| self.foe(&settings, beast, &beast.row.key))
            .collect()
    }
}

impl Handle<ReadStatBlock> for Service {
    fn handle(&self, request: ReadStatBlock) -> Result<PastedBlock> {
        pasted_monster::read(&request.text)
    }
}

impl Handle<hahmo_api::commands::FoeCells> for Service {
    fn handle(&self, request: hahmo_api::commands::FoeCells) -> Result<hahmo_api::tables::Cells> {
        let row = self.bestiary(&self.current_settings()?)?.as_shown(&request.row, request.scaled_to.as_deref())?;
        Ok(hahmo_formats::rows::cells::of_row(Kind::Monster, &row))
    }
}
