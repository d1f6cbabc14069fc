//! Which monsters, and how many of each, fill a party's budget.

use hahmo_api::names::slug;
use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Difficulty, Keyed, Message, Result, Suggestion, msg, refuse};

use super::{Beast, Bestiary};
use crate::random::{Stream, hash, mix};

/// A shape's fields: how many there are of its first, second and third kind.
pub(super) const PARTS: [&str; 3] = ["leaders", "followers", "companions"];
const TRIES: usize = 400;
/// A kind that is worth less of the budget than this would only slow the fight down.
const LEAST_PERCENT: u32 = 8;
/// How often an unpinned encounter is low, moderate and high.
const DIFFICULTY_WEIGHTS: [u32; 3] = [1, 2, 1];

type Span = (u32, u32);

pub(super) fn span(shape: &Row, field: &str) -> Option<Span> {
    let text = Kind::Shape.text(shape, field).replace('–', "-");
    let (least, most) = text.split_once('-').unwrap_or((&text, &text));
    let [least, most] =
        [least, most].map(|number| number.trim().parse().ok().filter(|number| (1..=50).contains(number)));
    least.zip(most).filter(|(least, most)| least <= most)
}

#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub beast: &'a Beast,
    pub count: u32,
}

/// What is in the encounter already.
#[derive(Default)]
pub struct Fixed<'a> {
    pub groups: Vec<Group<'a>>,
    /// Of all of it, rivals too.
    pub xp: u32,
    pub foes: u32,
}

pub struct Brief<'a> {
    bestiary: &'a Bestiary,
    settings: &'a Settings,
    terrain: Option<&'a Row>,
    of_type: Option<String>,
    players: u32,
    pub budgets: [u32; 3],
    pub fixed: Fixed<'a>,
}

/// What the new foes may be worth together, and how many they may be.
#[derive(Clone, Copy)]
struct Room {
    least: u32,
    most: u32,
    foes: u32,
    kinds: usize,
}

pub struct Rolled<'a> {
    pub groups: Vec<Group<'a>>,
    pub title: String,
    pub remark: Option<Message>,
}

fn worth(groups: &[Group]) -> u32 {
    groups.iter().map(|group| group.beast.xp.saturating_mul(group.count)).fold(0, u32::saturating_add)
}

fn draw<'a>(stream: &mut Stream, beasts: &[&'a Beast], weight: impl Fn(&Beast) -> u32 + Clone) -> Option<&'a Beast> {
    stream.weighted(beasts.iter().map(move |beast| weight(beast))).map(|index| beasts[index])
}

impl<'a> Brief<'a> {
    pub fn new(
        bestiary: &'a Bestiary,
        settings: &'a Settings,
        levels: &[u8],
        terrain: Option<&str>,
        of_type: Option<&str>,
    ) -> Result<Self> {
        let unknown = |kind: Message, name: &str, field, choices: Vec<Suggestion>| {
            refuse!("unknown-row", kind = kind, name = name).at(field).suggesting(choices)
        };
        let find = |name| {
            bestiary
                .other(Kind::Terrain, name)
                .ok_or_else(|| unknown(Kind::Terrain.label(), name, "terrain", bestiary.terrains()))
        };
        if let Some(name) = of_type.filter(|name| bestiary.types().iter().all(|known| known.key != slug(name))) {
            return Err(unknown(Kind::Type.label(), name, "type", bestiary.types()));
        }
        Ok(Self {
            bestiary,
            settings,
            terrain: terrain.map(find).transpose()?,
            of_type: of_type.map(slug),
            players: levels.len() as u32,
            budgets: bestiary.budgets(levels),
            fixed: Fixed::default(),
        })
    }

    fn is_of_type(&self, beast: &Beast) -> bool {
        self.of_type.as_ref().is_none_or(|wanted| beast.creature_type() == *wanted)
    }

    fn is_at_home(&self, beast: &Beast) -> bool {
        self.terrain.is_none_or(|terrain| beast.lives_in(terrain))
    }

    fn fighters(&self) -> impl Iterator<Item = &'a Beast> {
        let is_new = |beast: &Beast| self.fixed.groups.iter().all(|group| group.beast.row.key != beast.row.key);
        self.bestiary.beasts.iter().filter(move |beast| beast.rating > 0.0 && beast.xp > 0 && is_new(beast))
    }

    fn heads(&self) -> Vec<&'a Beast> {
        self.fighters().filter(|it| it.row.weight.0 > 0 && self.is_of_type(it) && self.is_at_home(it)).collect()
    }

    /// Its kin that are no stronger, and what it keeps.
    fn company_of(&self, head: &Beast) -> Vec<&'a Beast> {
        let is_kin = |it: &Beast| it.row.weight.0 > 0 && it.is_kin_of(head) && it.rating <= head.rating;
        self.fighters()
            .filter(|it| {
                it.row.key != head.row.key
                    && (head.keeps(it) || is_kin(it))
                    && self.is_at_home(it)
                    && self.is_of_type(it)
            })
            .collect()
    }

    /// With foes fixed, those that belong with any of them, either way round.
    fn belonging(&self) -> Vec<&'a Beast> {
        let belongs = |it: &Beast, fixed: &Beast| {
            fixed.keeps(it) || (it.row.weight.0 > 0 && (it.keeps(fixed) || it.is_kin_of(fixed)))
        };
        self.fighters()
            .filter(|it| {
                self.is_at_home(it)
                    && self.is_of_type(it)
                    && self.fixed.groups.iter().any(|group| belongs(it, group.beast))
            })
            .collect()
    }

    fn room(&self, difficulty: Difficulty) -> Room {
        let index = difficulty.index().min(2);
        let (budget, below) = (self.budgets[index], index.checked_sub(1).map_or(0, |index| self.budgets[index]));
        let least = ((u64::from(budget) * u64::from(self.settings.least_spent)).div_ceil(100) as u32).max(below + 1);
        Room {
            least: least.saturating_sub(self.fixed.xp),
            most: budget.saturating_sub(self.fixed.xp),
            foes: (self.players * self.settings.foes_per_player).saturating_sub(self.fixed.foes),
            kinds: (self.settings.most_kinds as usize).saturating_sub(self.fixed.groups.len()).max(1),
        }
    }

    /// Every way to count these kinds that fits the room.
    fn counts(kinds: &[(&'a Beast, Span)], room: Room) -> Vec<Vec<Group<'a>>> {
        let mut ways = vec![Vec::new()];
        for &(beast, (least, most)) in kinds {
            let most = most.min(Kind::Monster.whole(&beast.row, "max_group"));
            let matters = |count: &u32| {
                u64::from(beast.xp) * u64::from(*count) * 100 >= u64::from(room.most) * u64::from(LEAST_PERCENT)
            };
            let longer = |way: &Vec<Group<'a>>| {
                (least..=most)
                    .filter(matters)
                    .map(|count| [&way[..], &[Group { beast, count }]].concat())
                    .collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(longer).collect();
            ways.retain(|way| worth(way) <= room.most && way.iter().map(|group| group.count).sum::<u32>() <= room.foes);
        }
        ways
    }

    /// The ways of one draw of kinds for a shape.
    fn attempt(
        &self,
        spans: &[Span],
        heads: &[&'a Beast],
        room: Room,
        stream: &mut Stream,
    ) -> Option<Vec<Vec<Group<'a>>>> {
        let can_lead = |it: &Beast| {
            let most = spans[0].1.min(Kind::Monster.whole(&it.row, "max_group"));
            let share = if spans.len() == 1 { room.least } else { room.most / 5 };
            most >= spans[0].0 && it.xp.saturating_mul(spans[0].0) <= room.most && it.xp.saturating_mul(most) >= share
        };
        let head = draw(stream, heads, |it| if can_lead(it) { it.row.weight.0.max(1) } else { 0 })?;
        let (mut kinds, mut company) = (vec![(head, spans[0])], self.company_of(head));
        for span in &spans[1..] {
            let next = draw(stream, &company, |it| it.row.weight.0.max(100))?;
            company.retain(|it| it.row.key != next.row.key);
            kinds.push((next, *span));
        }
        Some(Self::counts(&kinds, room))
    }

    fn title(&self, shape: Option<&Row>, head: Option<&Beast>, stream: &mut Stream) -> String {
        let homes: Vec<_> = self
            .bestiary
            .rows(Kind::Terrain)
            .into_iter()
            .filter(|terrain| head.is_some_and(|head| head.lives_in(terrain)))
            .collect();
        let terrain = self.terrain.or_else(|| stream.pick(&homes));
        let mut one_of = |row: Option<&Row>, field| {
            stream.pick(&row.into_iter().flat_map(|row| row.list(field)).collect::<Vec<_>>()).map(str::to_owned)
        };
        let occasion = one_of(shape, "titles").or(head.map(|head| head.row.name.clone())).unwrap_or_default();
        format!("{occasion} {}", one_of(terrain, "spots").unwrap_or_default()).trim().to_owned()
    }

    /// The title of an encounter that is only what was fixed.
    pub fn title_of_fixed(&self, seed: &str) -> String {
        self.title(
            None,
            self.fixed.groups.iter().map(|group| group.beast).max_by_key(|beast| beast.xp),
            &mut Stream::new(hash(seed)),
        )
    }

    pub fn roll(&self, asked: Option<Difficulty>, seed: &str) -> Result<Rolled<'a>> {
        let mut stream = Stream::new(mix(hash(seed), hash("encounter")));
        let open = DIFFICULTY_WEIGHTS
            .into_iter()
            .zip(self.budgets)
            .map(|(weight, budget)| if budget > self.fixed.xp { weight } else { 0 });
        let room = self.room(asked.unwrap_or_else(|| Difficulty::ALL[stream.weighted(open).unwrap_or(2)]));
        if room.least == 0 && self.fixed.xp > 0 {
            let remark = (room.most == 0
                && asked.is_some_and(|asked| self.fixed.xp > self.budgets[asked.index().min(2)]))
            .then(|| msg!("encounter-over"));
            return Ok(Rolled { groups: Vec::new(), title: self.title_of_fixed(seed), remark });
        }
        let spans_of = |shape: &Row| PARTS.into_iter().map_while(|field| span(shape, field)).collect::<Vec<_>>();
        let shapes: Vec<_> = self
            .bestiary
            .rows(Kind::Shape)
            .into_iter()
            .map(|row| (row, spans_of(row)))
            .filter(|(_, spans)| (1..=room.kinds).contains(&spans.len()))
            .collect();
        let mut nearest: Option<(&Row, Vec<Group>)> = None;
        let strangers = (!self.fixed.groups.is_empty()).then(|| msg!("encounter-strangers"));
        for (heads, remark) in [(&self.belonging(), None), (&self.heads(), strangers)] {
            if heads.is_empty() {
                continue;
            }
            for _ in 0..TRIES {
                let Some((shape, spans)) =
                    stream.weighted(shapes.iter().map(|(row, _)| row.weight.0)).map(|index| &shapes[index])
                else {
                    break;
                };
                let (mut fitting, short): (Vec<_>, Vec<_>) = self
                    .attempt(spans, heads, room, &mut stream)
                    .into_iter()
                    .flatten()
                    .partition(|way| worth(way) >= room.least);
                if !fitting.is_empty() {
                    let groups = fitting.swap_remove(stream.index(fitting.len()));
                    return Ok(Rolled {
                        title: self.title(Some(shape), Some(groups[0].beast), &mut stream),
                        groups,
                        remark,
                    });
                }
                nearest = nearest
                    .into_iter()
                    .chain(short.into_iter().map(|way| (*shape, way)))
                    .max_by_key(|(_, way)| worth(way));
            }
        }
        let crowd = |beast: &'a Beast| {
            vec![Group {
                beast,
                count: (room.most / beast.xp).min(room.foes).min(Kind::Monster.whole(&beast.row, "max_group")),
            }]
        };
        let crowds = self.heads().into_iter().map(crowd).filter(|way| way[0].count > 0).map(|way| (None, way));
        match crowds.chain(nearest.map(|(shape, way)| (Some(shape), way))).max_by_key(|(_, way)| worth(way)) {
            Some((shape, groups)) => {
                let remark = (worth(&groups) < room.least).then(|| msg!("encounter-short", advice = self.advice(room)));
                Ok(Rolled { title: self.title(shape, Some(groups[0].beast), &mut stream), groups, remark })
            }
            None if self.fixed.xp > 0 => Ok(Rolled {
                groups: Vec::new(),
                title: self.title_of_fixed(seed),
                remark: Some(msg!("encounter-short", advice = self.advice(room))),
            }),
            None => Err(refuse!("no-monsters-match", advice = self.advice(room)).at(if self.of_type.is_some() {
                "type"
            } else {
                "terrain"
            })),
        }
    }

    /// What to loosen.
    fn advice(&self, room: Room) -> Message {
        match (&self.of_type, self.terrain) {
            _ if room.foes == 0 || self.fixed.xp > 0 => msg!("loosen-locks"),
            (Some(_), Some(_)) if self.heads().is_empty() => msg!("loosen-type-or-terrain"),
            (Some(_), _) => msg!("loosen-monster-type"),
            (None, Some(_)) => msg!("loosen-monster-terrain"),
            (None, None) => msg!("loosen-difficulty"),
        }
    }

    /// Others in place of a line that was worth so much, as near to that as can be had.
    pub fn replacement(&self, xp: u32, not: &str, seed: &str) -> Option<Group<'a>> {
        let mut stream = Stream::new(hash(seed));
        let foes = (self.players * self.settings.foes_per_player).saturating_sub(self.fixed.foes).max(1);
        let count = |beast: &Beast| {
            ((xp + beast.xp / 2) / beast.xp).clamp(1, foes.min(Kind::Monster.whole(&beast.row, "max_group")))
        };
        let is_near = |beast: &Beast, percent: u32| {
            beast.row.key != not
                && u64::from((count(beast) * beast.xp).abs_diff(xp)) * 100 <= u64::from(xp) * u64::from(percent)
        };
        let tries = [(self.belonging(), 25), (self.heads(), 15), (self.heads(), 50), (self.heads(), 1000)];
        let beast = tries.iter().find_map(|(beasts, percent)| {
            draw(&mut stream, beasts, |it| if is_near(it, *percent) { it.row.weight.0.max(10) } else { 0 })
        })?;
        Some(Group { beast, count: count(beast) })
    }
}
