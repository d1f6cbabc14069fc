//! Every setting: its field, key, control, and value in the `house`, `wild`, `book` and `book2024` presets.
//! The last is like `book` unless it is given.

use super::Control::{Choice, ClassCountWeights, FluencyWeights, Language, Line, Switch};
use super::value::Value;
use super::*;
use crate::Weight;

macro_rules! settings {
    ($($group:ident {
        $($field:ident: $type:ty = $key:literal, $control:expr, [$($preset:literal),+] $(if $applies:expr)?;)+
    })+) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Settings {
            $($(pub $field: $type,)+)+
        }

        pub const SETTINGS: &[Setting] = &[$($(Setting {
            key: $key,
            group: Group::$group,
            control: $control,
            presets: settings!(@presets $($preset),+),
            applies: settings!(@applies $($applies)?),
        },)+)+];

        impl Settings {
            pub fn preset(preset: Preset) -> Self {
                Self {
                    $($($field: Value::parse(settings!(@presets $($preset),+)[preset.index()], $control)
                        .expect("presets are valid"),)+)+
                }
            }

            pub(super) fn set(&mut self, setting: &Setting, text: &str) -> Result<()> {
                let refusal = |expected| refuse!("bad-setting", value = text, expected = expected).at(setting.key);
                match setting.key {
                    $($($key => self.$field = Value::parse(text.trim(), setting.control).map_err(refusal)?,)+)+
                    key => unreachable!("{key} is not in the table"),
                }
                Ok(())
            }

            pub fn text(&self, setting: &Setting) -> String {
                match setting.key {
                    $($($key => self.$field.text(),)+)+
                    key => unreachable!("{key} is not in the table"),
                }
            }

            pub(super) fn json(&self, setting: &Setting) -> serde_json::Value {
                match setting.key {
                    $($($key => serde_json::json!(self.$field),)+)+
                    key => unreachable!("{key} is not in the table"),
                }
            }
        }
    };
    (@presets $all:literal) => { [$all; 4] };
    (@presets $house:literal, $wild:literal, $book:literal) => { [$house, $wild, $book, $book] };
    (@presets $($each:literal),+) => { [$($each),+] };
    (@applies) => { |_| true };
    (@applies $applies:expr) => { $applies };
}

const fn number(min: u32, max: u32) -> Control {
    Control::Number { min, max }
}

const ORIGINS: Control = Choice(Origins::KEYS);
const WEIGHT: Control = Control::Weight;

fn pool(settings: &Settings) -> bool {
    settings.score_method == ScoreMethod::Pool
}

fn point_buy(settings: &Settings) -> bool {
    settings.score_method == ScoreMethod::PointBuy
}

fn background_slots(settings: &Settings) -> bool {
    settings.background_source != BackgroundSource::Own
}

fn rolled_languages(settings: &Settings) -> bool {
    settings.language_source == LanguageSource::Rolled
}

settings! {
    Rulebooks {
        edition: String = "edition", Choice(EDITIONS), ["2014", "2014", "2014", "2024"];
        rulebooks_off: Keys = "rulebooks.off", Control::Rulebooks, ["", "", "", "hahmo"];
    }
    Abilities {
        score_method: ScoreMethod = "abilities.method", Choice(ScoreMethod::KEYS), ["pool", "pool", "dice"];
        pool: u32 = "abilities.pool", number(6, 180), ["70"] if pool;
        pool_variance: u32 = "abilities.variance", number(0, 87), ["5"] if pool;
        min_score: u32 = "abilities.min", number(1, 30), ["8"] if pool;
        max_score: u32 = "abilities.max", number(1, 30), ["18"] if pool;
        score_dice: String = "abilities.dice", Line, ["4d6kh3"] if |s| s.score_method == ScoreMethod::Dice;
        score_array: ScoreArray = "abilities.array", Line, ["15,14,13,12,10,8"] if |s| s.score_method == ScoreMethod::Array;
        point_budget: u32 = "abilities.points", number(0, 600), ["27"] if point_buy;
        point_costs: PointCosts = "abilities.point_costs", Line, ["8:0,9:1,10:2,11:3,12:4,13:5,14:7,15:9"] if point_buy;
        assignment: Assignment = "abilities.assign", Choice(Assignment::KEYS), ["suited", "shuffled", "suited"];
        score_bonus: ScoreBonus = "abilities.bonus", Choice(ScoreBonus::KEYS), ["random", "random", "race"];
        score_cap: u32 = "abilities.cap", number(1, 99), ["20"];
    }
    Racials {
        racial_source: RacialSource = "racials.source", Choice(RacialSource::KEYS), ["mixed", "any", "own"];
        racial_count: u32 = "racials.count", number(0, 200), ["4"] if |s| s.racial_source != RacialSource::Own;
        race_origins: Origins = "sources.race", ORIGINS, ["all"];
        racial_origins: Origins = "sources.racial", ORIGINS, ["all"] if |s| s.racial_source != RacialSource::Own;
    }
    Background {
        background_source: BackgroundSource = "background.source", Choice(BackgroundSource::KEYS),
            ["own_first", "any", "own"];
        background_skills: u32 = "background.skills", number(0, 100), ["2"] if background_slots;
        background_others: u32 = "background.others", number(0, 100), ["2"] if background_slots;
        tool_slot_weight: Weight = "background.other_weights.tool", WEIGHT, ["75"] if background_slots;
        language_slot_weight: Weight = "background.other_weights.language", WEIGHT, ["25"] if background_slots;
        artisan_weight: Weight = "background.tool_weights.artisan", WEIGHT, ["60"] if background_slots;
        gaming_set_weight: Weight = "background.tool_weights.gaming_set", WEIGHT, ["20"] if background_slots;
        instrument_weight: Weight = "background.tool_weights.instrument", WEIGHT, ["20"] if background_slots;
        other_tool_weight: Weight = "background.tool_weights.other", WEIGHT, ["0"] if background_slots;
        alignment: AlignmentStyle = "alignment", Choice(AlignmentStyle::KEYS), ["scales", "scales", "nine"];
        background_origins: Origins = "sources.background", ORIGINS, ["all"];
    }
    Languages {
        language_source: LanguageSource = "languages.source", Choice(LanguageSource::KEYS), ["rolled", "rolled", "race"];
        language_count: u32 = "languages.count", number(0, 100), ["2"] if rolled_languages;
        common_weight: Weight = "languages.rarity_weights.common", WEIGHT, ["65"];
        rare_weight: Weight = "languages.rarity_weights.rare", WEIGHT, ["34.9"];
        legendary_weight: Weight = "languages.rarity_weights.legendary", WEIGHT, ["0.1"];
        common_fluency: Vec<Weight> = "languages.fluency_weights.common", FluencyWeights, ["50,35,15"]
            if rolled_languages;
        rare_fluency: Vec<Weight> = "languages.fluency_weights.rare", FluencyWeights, ["75,20,5"] if rolled_languages;
        legendary_fluency: Vec<Weight> = "languages.fluency_weights.legendary", FluencyWeights, ["100,0,0"]
            if rolled_languages;
        mother_tongue: MotherTongue = "languages.mother_tongue", Choice(MotherTongue::KEYS), ["named"];
        mother_tongue_name: String = "languages.mother_tongue_name", Language, ["common"]
            if |s| s.mother_tongue == MotherTongue::Named;
        mother_fluency: Vec<Weight> = "languages.fluency_weights.mother", FluencyWeights, ["0,0,100"]
            if |s| rolled_languages(s) && s.mother_tongue != MotherTongue::Off;
        language_origins: Origins = "sources.language", ORIGINS, ["all"];
    }
    Classes {
        min_level: u32 = "level.min", number(1, 20), ["1"];
        max_level: u32 = "level.max", number(1, 20), ["1"];
        min_classes: u32 = "multiclass.min", number(1, 20), ["1"];
        max_classes: u32 = "multiclass.max", number(1, 20), ["1"];
        class_count_weights: Vec<Weight> = "multiclass.weights", ClassCountWeights, ["60,30,10"]
            if |s| s.max_classes > s.min_classes;
        prerequisites: bool = "multiclass.prerequisites", Switch, ["true", "false", "true"] if |s| s.max_classes > 1;
        subclass_at_first_level: bool = "subclass_at_first_level", Switch, ["true", "true", "false"];
        hit_points: HitPoints = "hit_points", Choice(HitPoints::KEYS), ["average", "rolled", "average"];
        class_origins: Origins = "sources.class", ORIGINS, ["all"];
        commoner_score: u32 = "townsfolk.score", number(1, 30), ["10"];
        commoner_hit_points: u32 = "townsfolk.hit_points", number(1, 1000), ["4"];
        commoner_hit_die: u32 = "townsfolk.hit_die", number(1, 100), ["8"];
    }
    Feats {
        starting_feats: u32 = "feats.starting", number(0, 100), ["0"];
        feat_chance: u32 = "feats.chance", number(0, 100), ["25", "25", "0", "25"];
        feat_origins: Origins = "sources.feat", ORIGINS, ["all"];
        starting_items: bool = "items.starting", Switch, ["true"];
        extra_items: u32 = "items.extra", number(0, 200), ["0"];
        wealth: bool = "items.wealth", Switch, ["true", "true", "false"];
        attunement: u32 = "items.attunement", number(0, 20), ["3"];
    }
    Scenes {
        sheet_tables: Keys = "sheet.tables", Control::Tables, [""];
        monster_hit_points: HitPoints = "monsters.hit_points", Choice(HitPoints::KEYS), ["average"];
        least_spent: u32 = "encounters.least_spent", number(1, 100), ["80"];
        most_kinds: u32 = "encounters.kinds", number(1, 3), ["3"];
        foes_per_player: u32 = "encounters.foes_per_player", number(1, 10), ["3"];
    }
    Pokemon {
        boosts_per_level: u32 = "pokemon.boosts_per_level", number(0, 100), ["3"];
        spread: Spread = "pokemon.spread", Choice(Spread::KEYS), ["uniform"];
        hp_points: u32 = "pokemon.points.hp", number(0, 1000), ["3"];
        attack_points: u32 = "pokemon.points.attack", number(0, 1000), ["4"];
        defense_points: u32 = "pokemon.points.defense", number(0, 1000), ["6"];
        special_attack_points: u32 = "pokemon.points.special_attack", number(0, 1000), ["4"];
        special_defense_points: u32 = "pokemon.points.special_defense", number(0, 1000), ["6"];
        speed_points: u32 = "pokemon.points.speed", number(0, 1000), ["3"];
        hp_divisor: u32 = "pokemon.hp_divisor", number(1, 1000), ["2"];
        max_enemy_level: u32 = "pokemon.max_level", number(1, 1000), ["100"];
        boss_levels: u32 = "pokemon.boss_levels", number(0, 1000), ["5"];
        moves: u32 = "pokemon.moves", number(0, 100), ["4"];
        move_source: MoveSource = "pokemon.move_source", Choice(MoveSource::KEYS), ["level"] if |s| s.moves > 0;
        trainer_race: String = "pokemon.trainer_race", Line, ["human"];
    }
    Fight {
        shared_initiative: bool = "fight.shared_initiative", Switch, ["false"];
        death_save_dc: u32 = "fight.death_save_dc", number(1, 20), ["10"];
        concentration_dc: u32 = "fight.concentration_dc", number(0, 100), ["10"];
        move_damage: String = "pokemon.damage", Line, ["floor(floor((floor(2 * level / 5) + 2) * power * attack / defense) / 50) + 2"];
        same_type: u32 = "pokemon.same_type", number(0, 1000), ["150"];
        low_danger: u32 = "pokemon.danger.low", number(0, 200), ["20"];
        moderate_danger: u32 = "pokemon.danger.moderate", number(0, 200), ["65"];
        high_danger: u32 = "pokemon.danger.high", number(0, 200), ["115"];
    }
    App {
        theme: Theme = "app.theme", Choice(Theme::KEYS), ["system"];
        language: InterfaceLanguage = "app.language", Choice(InterfaceLanguage::KEYS), ["system"];
        paper: Paper = "app.paper", Choice(Paper::KEYS), ["a4"];
        network: bool = "app.network", Switch, ["true"];
        units: Units = "app.units", Choice(Units::KEYS), ["metric"];
    }
}
