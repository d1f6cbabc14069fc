//! An encounter of monsters, and its rating.

use hahmo_api::commands::{Encounter, FoesPreview, Handle, MAX_GROUP, MonsterCount, PreviewFoes, RollFoes};
use hahmo_api::settings::Settings;
use hahmo_api::{Creature, Line, Player, Rating, Result, Role, Scene, SceneOrder, Snapshot, refuse};
use hahmo_engine::monster::{Bestiary, Brief, Fixed, Group};
use hahmo_engine::nth_seed;
use hahmo_i18n::Locale;

use super::line_of;
use crate::Service;

const MAX_PARTY: usize = 20;
const COMPLETIONS: usize = 6;

/// `5, 5, 5`, `wizard:5 fighter:4` or `4x5`.
pub(crate) fn party_in(text: &str) -> Result<Vec<Player>> {
    let (mut party, mut class) = (Vec::new(), String::new());
    for item in text.split([',', ';', ' ']).filter(|item| !item.is_empty()) {
        // A class's name may have several words.
        if text.contains(':') && !item.contains(|c: char| c.is_ascii_digit()) {
            class.extend([item.trim_end_matches(':'), " "]);
            continue;
        }
        let (name, level) = item.rsplit_once(':').unwrap_or(("", item));
        let (count, level) =
            level.split_once(['x', '×']).map_or((Some(1), level), |(count, level)| (count.parse::<u8>().ok(), level));
        let read = count.zip(level.parse::<u8>().ok().filter(|level| (1..=20).contains(level)));
        let (count, level) = read.ok_or_else(|| refuse!("bad-party", text = item).at("party"))?;
        let class = (std::mem::take(&mut class) + name).trim().to_owned();
        party.extend(vec![Player { class, level, ..Player::default() }; count.into()]);
        if party.len() > MAX_PARTY {
            return Err(refuse!("party-too-large", max = MAX_PARTY).at("party"));
        }
    }
    Ok(party)
}

/// `4 bandits`, `4x bandit`, `bandit:4` or `bandit x4`: the count and the name.
fn counted(item: &str) -> (Option<u32>, &str) {
    let number = |text: &str| text.trim_matches(['x', '×', ' ']).parse().ok();
    let before = item.split_once(' ').and_then(|(count, name)| Some((number(count)?, name.trim_start_matches("x "))));
    let after = || item.rsplit_once([':', ' ']).and_then(|(name, count)| Some((number(count)?, name)));
    before.or_else(after).map_or((None, item), |(count, name)| (Some(count), name))
}

/// With `completes`, the last name may be only begun.
pub(super) fn typed_groups<'a>(bestiary: &'a Bestiary, text: &str, completes: bool) -> Result<Vec<Group<'a>>> {
    if let Ok(beast) = bestiary.find(text) {
        return Ok(vec![Group { beast, count: 1 }]);
    }
    let group = |item: &str| {
        let (count, name) = counted(item);
        let begun = bestiary.complete(name).into_iter().next().filter(|_| completes && text.trim_end().ends_with(item));
        let count = Some(count.unwrap_or(1))
            .filter(|count| (1..=MAX_GROUP).contains(count))
            .ok_or_else(|| refuse!("bad-count", max = MAX_GROUP).at("with"))?;
        Ok(Group { beast: bestiary.find(name).or_else(|error| begun.ok_or(error.at("with")))?, count })
    };
    text.split([',', ';', '\n'])
        .map(str::trim)
        .filter(|item| !item.is_empty())
        .take(MAX_GROUP as usize)
        .map(group)
        .collect()
}

/// All but the line of that id.
pub(super) fn fixed_of<'a>(
    bestiary: &'a Bestiary,
    snapshot: &Snapshot,
    lines: &[Line],
    except: Option<u32>,
) -> Fixed<'a> {
    let mut fixed = Fixed::default();
    for line in lines.iter().filter(|line| Some(line.id) != except) {
        let count = line.members.len() as u32;
        if let Some(Creature::Monster(foe)) = line.members.first().and_then(|seed| snapshot.member(seed)) {
            fixed.groups.extend(bestiary.find(&foe.row.key).ok().map(|beast| Group { beast, count }));
        }
        (fixed.xp, fixed.foes) = (fixed.xp.saturating_add(xp_of(bestiary, snapshot, line)), fixed.foes + count);
    }
    fixed
}

fn xp_of(bestiary: &Bestiary, snapshot: &Snapshot, line: &Line) -> u32 {
    let worth = |creature| match creature {
        Creature::Monster(foe) => foe.monster.xp,
        Creature::Character(sheet) if sheet.character.classes.is_empty() => 0,
        other => other.level().map_or(0, |level| bestiary.rival_xp(level)),
    };
    line.members.iter().filter_map(|seed| snapshot.member(seed)).map(worth).fold(0, u32::saturating_add)
}

fn encounter_of(snapshot: &Snapshot) -> Encounter {
    let scene = snapshot.as_scene();
    let rating = scene.rating.clone().unwrap_or_else(|| Rating::new(0, [0; 3]));
    let asked = if let Some(SceneOrder::Encounter(request)) = &scene.order { request.difficulty } else { None };
    let count = |line: &Line| match snapshot.member(line.members.first()?)? {
        Creature::Monster(foe) => Some(MonsterCount {
            key: foe.monster.key.clone(),
            name: foe.monster.name.clone(),
            count: line.members.len() as u32,
        }),
        _ => None,
    };
    Encounter {
        seed: scene.seed.clone(),
        title: snapshot.title(),
        situation: scene.plain_lines().next().map(|line| line.description.clone()).unwrap_or_default(),
        budget: asked.map_or(rating.budget(), |asked| rating.budgets[hahmo_api::Keyed::index(asked).min(2)]),
        xp: rating.xp,
        difficulty: rating.difficulty,
        monsters: scene.lines.iter().filter_map(count).collect(),
        notes: scene.remarks.iter().map(|remark| Locale::English.say(remark)).collect(),
        trials: None,
    }
}

impl Service {
    /// As scripts get it.
    pub fn encounter(&self, snapshot: &Snapshot) -> Result<Encounter> {
        Ok(Encounter { trials: self.trials_of(snapshot)?, ..encounter_of(snapshot) })
    }

    pub(super) fn levels_of(&self, request: &RollFoes) -> Result<Vec<u8>> {
        let levels = match &request.party {
            Some(text) => party_in(text)?.iter().map(|player| player.level).collect(),
            None => self.party_levels()?,
        };
        if levels.is_empty() { Err(refuse!("party-missing").at("party")) } else { Ok(levels) }
    }

    pub(super) fn brief<'a>(
        &self,
        bestiary: &'a Bestiary,
        settings: &'a Settings,
        request: &RollFoes,
    ) -> Result<Brief<'a>> {
        Brief::new(
            bestiary,
            settings,
            &self.levels_of(request)?,
            request.terrain.as_deref(),
            request.of_type.as_deref(),
        )
    }

    /// Its foes join the snapshot.
    pub(super) fn foe_line(
        &self,
        settings: &Settings,
        Group { beast, count }: Group,
        seed: &str,
        into: &mut Snapshot,
    ) -> Result<Line> {
        let seed = format!("{seed}-{}", beast.row.key);
        let foes = (1..=count).map(|nth| self.foe(settings, beast, &nth_seed(&seed, nth.into())));
        let group = Snapshot { monsters: foes.collect::<Result<_>>()?, ..Snapshot::default() };
        let line = Line { text: beast.row.name.clone(), description: beast.doing(&seed), ..line_of(&group) };
        into.absorb(group);
        Ok(line)
    }

    pub(super) fn roll_encounter(&self, request: &RollFoes, seed: &str, mut snapshot: Snapshot) -> Result<Snapshot> {
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let bestiary = self.bestiary(&settings)?;
        let (mut brief, mut scene) = (self.brief(&bestiary, &settings, request)?, snapshot.as_scene());
        let mut named = Vec::new();
        for text in &request.with {
            named.extend(typed_groups(&bestiary, text, false)?);
        }
        for (nth, group) in named.into_iter().enumerate() {
            scene.push(self.foe_line(&settings, group, &format!("{seed}-{nth}"), &mut snapshot)?);
        }
        brief.fixed = fixed_of(&bestiary, &snapshot, &scene.lines, None);
        let mut title = brief.title_of_fixed(seed);
        if request.with.is_empty() || request.difficulty.is_some() {
            let rolled = brief.roll(request.difficulty, seed)?;
            for group in rolled.groups {
                scene.push(self.foe_line(&settings, group, seed, &mut snapshot)?);
            }
            (title, scene.remarks) = (rolled.title, rolled.remark.into_iter().collect());
        }
        if scene.text_of(Role::Title).is_none() {
            scene.push(Line { role: Role::Title, text: title, ..Line::default() });
            scene.lines.rotate_right(1);
        }
        Ok(Snapshot { scene: Some(scene), ..snapshot })
    }

    /// If the standing party has gone, the budgets stay as they were.
    pub(super) fn rate(&self, request: &RollFoes, scene: &mut Scene, snapshot: &Snapshot) -> Result<()> {
        let bestiary = self.bestiary(&self.current_settings()?)?;
        let budgets = match (self.levels_of(request), &scene.rating) {
            (Err(_), Some(old)) if request.party.is_none() => old.budgets,
            (levels, _) => bestiary.budgets(&levels?),
        };
        scene.lines.iter_mut().for_each(|line| line.xp = xp_of(&bestiary, snapshot, line));
        scene.rating = Some(Rating::new(scene.lines.iter().map(|line| line.xp).fold(0, u32::saturating_add), budgets));
        Ok(())
    }
}

impl Handle<RollFoes> for Service {
    fn handle(&self, request: RollFoes) -> Result<Encounter> {
        self.encounter(&self.roll_scene(SceneOrder::Encounter(request), Snapshot::default())?)
    }
}

impl Handle<PreviewFoes> for Service {
    fn handle(&self, PreviewFoes { text, rating }: PreviewFoes) -> Result<FoesPreview> {
        let bestiary = self.bestiary(&self.current_settings()?)?;
        let groups = typed_groups(&bestiary, &text, true)?;
        let xp = groups.iter().map(|group| group.beast.xp.saturating_mul(group.count)).fold(0, u32::saturating_add);
        let (_, begun) = counted(text.rsplit([',', ';']).next().unwrap_or_default().trim());
        let before = text.trim_end().strip_suffix(begun).unwrap_or_default();
        Ok(FoesPreview {
            found: groups.iter().map(|group| format!("{} {}", group.count, group.beast.row.name)).collect(),
            xp,
            rating: rating.map(|old| Rating::new(old.xp.saturating_add(xp), old.budgets)),
            completions: bestiary
                .complete(begun)
                .iter()
                .take(COMPLETIONS)
                .map(|beast| format!("{before}{}", beast.row.name.replace(',', "")))
                .collect(),
        })
    }
}
