//! Hand edits as flags, and `library edit`.

use hahmo_api::commands::{Alteration, OpenSaved};
use hahmo_api::tables::{Kind, Noun};
use hahmo_api::{
    Creature, EnemyRevision, FoeRevision, HandEdit, Keyed, PerStat, Player, Result, Revision, msg, refuse,
};
use hahmo_service::{ItemEdit, Service};

use crate::args::{EditArguments, HandArguments, Shared, pair};
use crate::output::{self, Outcome};

fn kind_and_key(text: &str) -> Result<(Kind, String)> {
    let read = text.split_once(':').and_then(|(kind, key)| {
        Some((Kind::from_key(kind).or_else(|| Noun::parse(kind)?.table())?, key.trim().to_owned()))
    });
    read.ok_or_else(|| refuse!("expected-kind-and-key", text = text))
}

fn number(text: &str) -> Result<(String, i32)> {
    let (name, value) = pair(text)?;
    let figure = match name.to_lowercase().replace(['-', ' '], "_").as_str() {
        "hp" | "hit_points" => "hit_points".to_owned(),
        "ac" | "armor_class" => "armor_class".to_owned(),
        _ => name.to_lowercase(),
    };
    Ok((figure, value.trim().parse().map_err(|_| refuse!("expected-whole", text = text))?))
}

impl HandArguments {
    pub fn of_character(&self) -> Result<Vec<HandEdit>> {
        let scores =
            self.score.iter().map(|text| number(text).map(|(figure, value)| HandEdit::Number { figure, value }));
        let added = self.add.iter().map(|text| {
            kind_and_key(text).map(|(kind, key)| match kind {
                Kind::Subclass => HandEdit::Subclass { class: String::new(), key },
                _ => HandEdit::Add { kind, key },
            })
        });
        let dropped = self.drop.iter().map(|text| kind_and_key(text).map(|(kind, key)| HandEdit::Drop { kind, key }));
        scores.chain(added).chain(dropped).collect()
    }

    pub fn of_enemy(&self) -> Result<Vec<EnemyRevision>> {
        let revision = |text: &String, adds: bool| match (kind_and_key(text)?, adds) {
            ((Kind::Move, key), true) => Ok(EnemyRevision::Learn(key)),
            ((Kind::Move, key), false) => Ok(EnemyRevision::Forget(key)),
            ((Kind::Ability, key), _) => Ok(EnemyRevision::Ability(if adds { key } else { String::new() })),
            ((Kind::Item | Kind::Held, key), _) => Ok(EnemyRevision::Hold(if adds { key } else { String::new() })),
            ((kind, _), _) => Err(refuse!("hand-bad-kind", kind = kind.key(), choices = "move, ability, item")),
        };
        if !self.score.is_empty() {
            return Err(refuse!("flag-not-for-it", flag = "--score"));
        }
        self.drop
            .iter()
            .map(|text| revision(text, false))
            .chain(self.add.iter().map(|text| revision(text, true)))
            .collect()
    }
}

fn alteration(creature: Option<Creature>, asked: &EditArguments) -> Result<Option<Alteration>> {
    let hand = &asked.hand;
    let given = [
        ("--level", asked.level.is_some()),
        ("--class", asked.class.is_some()),
        ("--score", !hand.score.is_empty()),
        ("--add", !hand.add.is_empty()),
        ("--drop", !hand.drop.is_empty()),
        ("--evolve", asked.evolve.is_some()),
        ("--reset", asked.reset),
    ];
    let allowed: &[&str] = match creature {
        Some(Creature::Character(_)) => &["--level", "--class", "--score", "--add", "--drop", "--reset"],
        Some(Creature::Enemy(_)) => &["--level", "--add", "--drop", "--evolve"],
        Some(Creature::Monster(_)) => &["--score"],
        Some(Creature::Player(_)) => &["--level", "--class"],
        None => &[],
    };
    if let Some((flag, _)) = given.iter().find(|(flag, is_given)| *is_given && !allowed.contains(flag)) {
        return Err(refuse!("flag-not-for-it", flag = *flag));
    }
    let Some(creature) = creature.filter(|_| given.iter().any(|(_, is_given)| *is_given)) else { return Ok(None) };
    let small = |level: u32| {
        u8::try_from(level)
            .ok()
            .filter(|level| (1..=20).contains(level))
            .ok_or_else(|| refuse!("bad-level", text = level.to_string(), max = 20).at("level"))
    };
    Ok(Some(match creature {
        Creature::Character(sheet) => {
            let reached = if sheet.character.classes.is_empty() { 0 } else { sheet.character.level };
            if reached == 0 && asked.level.is_some() && asked.class.is_none() {
                return Err(refuse!("townsfolk-need-class").at("level"));
            }
            let level = asked.level.or(asked.class.as_ref().map(|_| u32::from(reached) + 1)).map(small).transpose()?;
            let classes = asked.class.iter().flat_map(|class| {
                (reached + 1..=level.unwrap_or(0)).map(|level| HandEdit::Level { level, class: class.clone() })
            });
            let edits = classes.chain(hand.of_character()?).map(Revision::Edit);
            Alteration::Character(
                asked
                    .reset
                    .then_some(Revision::ResetAll)
                    .into_iter()
                    .chain(edits)
                    .chain(level.map(Revision::Level))
                    .collect(),
            )
        }
        Creature::Enemy(_) => {
            let level = asked.level.map(|level| EnemyRevision::Level { level, place: PerStat::default() });
            Alteration::Enemy(
                level
                    .into_iter()
                    .chain(asked.evolve.clone().map(EnemyRevision::Species))
                    .chain(hand.of_enemy()?)
                    .collect(),
            )
        }
        Creature::Monster(_) => Alteration::Monster(FoeRevision::Cells(
            hand.score
                .iter()
                .map(|text| number(text).map(|(figure, value)| (figure, value.to_string())))
                .collect::<Result<_>>()?,
        )),
        Creature::Player(old) => Alteration::Player(Player {
            level: asked.level.map_or(Ok(old.level), small)?,
            class: asked.class.clone().unwrap_or_else(|| old.class.clone()),
            ..old.clone()
        }),
    }))
}

pub fn edit(service: &Service, shared: &Shared, asked: EditArguments) -> Outcome {
    shared.wants_json()?;
    let snapshot = service.call(OpenSaved { id: asked.id })?.snapshot;
    let change = alteration(snapshot.alone(), &asked)?;
    // From a copy, so that a dry run warns too.
    let warning = match (snapshot.alone(), &change) {
        (Some(Creature::Enemy(old)), Some(Alteration::Enemy(revisions))) => {
            service.too_many_moves(&service.revise_enemy(old.clone(), revisions)?)?
        }
        _ => None,
    };
    let side_effects = service
        .edit_item(asked.id, &ItemEdit { name: asked.name, notes: asked.notes, change, dry_run: asked.dry_run })?;
    warning.iter().for_each(output::tell);
    if !side_effects.is_empty() {
        output::tell(&msg!("effects-intro"));
        side_effects.iter().for_each(output::tell);
    }
    output::confirm(shared, &if asked.dry_run { msg!("cli-dry-run") } else { msg!("cli-done") })
}
