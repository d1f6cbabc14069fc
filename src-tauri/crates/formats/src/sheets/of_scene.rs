//! The outlines of a scene's own lines, and of a player.

use hahmo_api::{Creature, Line as SceneLine, Message, Player, Role, Snapshot, msg};
use hahmo_i18n::Locale;

use super::outline::{Line, Outline, line};

impl Outline {
    /// None for a group that is only its members.
    pub fn of_scene(snapshot: &Snapshot, locale: Locale) -> Option<Self> {
        let scene = snapshot
            .scene
            .as_ref()
            .filter(|scene| scene.lines.iter().any(|line| !line.text.is_empty() || !line.note.is_empty()))?;
        let rating = scene.rating.as_ref().map(|it| {
            locale.say(&msg!(
                "rating-line",
                difficulty = Message::keyed("difficulty", it.difficulty),
                xp = it.xp,
                budget = it.budget()
            ))
        });
        let mut outline = Self {
            title: scene.text_of(Role::Title).unwrap_or_default().to_owned(),
            subtitle: scene.text_of(Role::Mood).map(str::to_owned).or(rating).unwrap_or_default(),
            ..Self::default()
        };
        let described = |it: &SceneLine| -> Line {
            let parts = [locale.line_detail(snapshot, it), it.description.clone(), it.aside.clone(), it.note.clone()];
            line(
                locale.line_name(snapshot, it),
                parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "),
            )
        };
        let lines: Vec<_> = scene.plain_lines().collect();
        for section in lines.chunk_by(|one, next| one.heading == next.heading) {
            let lines = section
                .iter()
                .map(|it| described(it))
                .map(|it| if it.text.is_empty() { line("", it.label) } else { it });
            outline.add(section[0].heading.clone(), false, lines);
        }
        outline.add(
            String::new(),
            false,
            scene.remarks.iter().map(|remark| line(locale.say(&msg!("note")), locale.say(remark))),
        );
        Some(outline)
    }

    pub fn of_player(it: &Player, locale: Locale) -> Self {
        let numbers = [
            (msg!("armor-class"), it.armor_class),
            (msg!("hit-points"), it.hit_points),
            (msg!("passive-perception"), it.passive_perception),
        ];
        let vitals =
            numbers.into_iter().filter_map(|(label, number)| Some(line(locale.say(&label), number?))).collect();
        Self {
            title: it.name.clone(),
            subtitle: locale.creature(Creature::Player(it)),
            portrait: Some(it.portrait.clone()),
            vitals,
            ..Self::default()
        }
    }
}
