//! Monsters, scene lines and hand edits in words.

use hahmo_api::{Ability, Creature, HandEdit, Keyed, Line, Marked, Message, Monster, Snapshot, msg, rating_text};

use crate::{Locale, say};

impl Locale {
    /// `Medium humanoid (goblinoid), neutral evil`
    pub fn type_line(self, it: &Monster) -> String {
        let subtype = if it.subtype.is_empty() { String::new() } else { format!(" ({})", it.subtype) };
        format!("{} {}{subtype}, {}", self.say(&Message::keyed("size", it.size)), it.creature_type, it.alignment)
    }

    pub fn monster_speeds(self, it: &Monster) -> String {
        let all = [say!(self, "feet", feet = it.speed)].into_iter().chain(self.distances(&it.other_speeds));
        all.chain(it.hovers.then(|| say!(self, "hover"))).collect::<Vec<_>>().join(", ")
    }

    pub fn monster_senses(self, it: &Monster) -> String {
        let sense = |sense: &hahmo_api::Distance| {
            let (name, remark) = sense.name.split_at(sense.name.find(" (").unwrap_or(sense.name.len()));
            format!("{name} {}{remark}", say!(self, "feet", feet = sense.feet))
        };
        it.senses
            .iter()
            .map(sense)
            .chain([say!(self, "passive-perception-of", score = it.passive_perception)])
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What it is, in a few words.
    pub fn creature(self, creature: Creature) -> String {
        match creature {
            Creature::Character(sheet) => self.summary(&sheet.character),
            Creature::Enemy(enemy) => format!("{} {}", enemy.species_name(), enemy.level),
            Creature::Monster(foe) => {
                format!("{}, {}", foe.monster.name, say!(self, "cr-of", rating = rating_text(foe.monster.cr)))
            }
            Creature::Player(player) => match player.class.trim() {
                "" => say!(self, "level-of", level = player.level),
                class => format!("{class} {}", player.level),
            },
        }
    }

    /// The library stores its summaries in English. Only that of a player with no class is worded otherwise elsewhere.
    pub fn stored_summary(self, summary: &str) -> String {
        let worded = |locale: Self, level: u8| say!(locale, "level-of", level = level);
        match summary.rsplit(' ').next().and_then(|word| word.parse::<u8>().ok()) {
            Some(level) if worded(Self::English, level) == summary => worded(self, level),
            _ => summary.to_owned(),
        }
    }

    /// A line of creatures is called as they now are.
    pub fn line_name(self, snapshot: &Snapshot, line: &Line) -> String {
        match (line.members.first().and_then(|seed| snapshot.member(seed)), line.members.len()) {
            (Some(Creature::Monster(foe)), 1) => foe.monster.name.clone(),
            (Some(Creature::Monster(foe)), count) => format!("{count} × {}", foe.monster.name),
            (Some(creature), _) => creature.name().to_owned(),
            (None, _) => line.text.clone(),
        }
    }

    pub fn line_detail(self, snapshot: &Snapshot, line: &Line) -> String {
        let members = line.members.iter().filter_map(|seed| snapshot.member(seed));
        match members.clone().next() {
            Some(Creature::Monster(foe)) => {
                let names = members.filter(|it| it.name() != foe.monster.name).map(|it| it.name().to_owned());
                [say!(self, "cr-of", rating = rating_text(foe.monster.cr))]
                    .into_iter()
                    .chain(names)
                    .collect::<Vec<_>>()
                    .join(", ")
            }
            Some(Creature::Enemy(enemy)) if enemy.species_name.is_none() => say!(self, "level-of", level = enemy.level),
            Some(creature) => self.creature(creature),
            None => String::new(),
        }
    }

    /// The name of a score or of another figure that can be typed.
    pub fn figure(self, key: &str, extra_name: &str) -> String {
        match Ability::from_key(key) {
            Some(ability) => self.say(&ability.label()),
            None if extra_name.is_empty() => self.say(&Message::new(format!("figure-{key}"))),
            None => extra_name.to_owned(),
        }
    }

    pub fn hand_edit(self, Marked { edit, name, rolled }: &Marked) -> String {
        let name = Some(name.as_str()).filter(|name| !name.is_empty());
        let row = name.or(edit.row().map(|(_, key)| key)).unwrap_or_default();
        self.say(&match edit {
            HandEdit::Number { figure, value } => msg!(
                "hand-number",
                name = self.figure(figure, name.unwrap_or_default()),
                value = *value,
                rolled = rolled.unwrap_or(*value)
            ),
            HandEdit::Add { .. } => msg!("hand-added", name = row),
            HandEdit::OneOff { name, .. } => msg!("hand-added", name = name),
            HandEdit::Drop { .. } => msg!("hand-dropped", name = row),
            HandEdit::Subclass { .. } => msg!("hand-chosen", name = row),
            HandEdit::Level { level, .. } => msg!("hand-level", level = *level, name = row),
            HandEdit::Use { on: true, .. } => msg!("hand-in-use", name = row),
            HandEdit::Use { on: false, .. } => msg!("hand-put-away", name = row),
            HandEdit::Plus { bonus, .. } => msg!("hand-plus", name = row, bonus = *bonus),
        })
    }
}
