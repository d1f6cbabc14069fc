//! A recipe as a short text: `H1-`, then a JSON array, deflated with a checksum, in URL-safe Base64.
//! Fields are only ever appended to the array, and those at their defaults are left off its end.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hahmo_api::settings::{Preset, Settings, Values};
use hahmo_api::{
    ClassPin, Enemy, EnemyRecipe, EnemyRevision, Error, Holds, Part, PerStat, Pick, PickId, Pins, Recipe, Result,
    refuse,
};
use miniz_oxide::{deflate, inflate};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const PREFIX: &str = "H1-";
const ENEMY_PREFIX: &str = "P1-";
const MAX_BYTES: usize = 200_000;
/// A code names its preset by its place here.
const PRESETS: [Preset; 4] = [Preset::House, Preset::Wild, Preset::Book, Preset::Book2024];

#[derive(Debug, Clone, PartialEq)]
pub struct Shared {
    pub recipe: Recipe,
    /// The version of the generator that rolled it.
    pub generator: u32,
    pub rules_fingerprint: u32,
}

pub fn encode(Shared { recipe, generator, rules_fingerprint }: &Shared) -> Result<String> {
    let settings = Settings::default().with(&recipe.settings)?;
    let against = PRESETS.iter().enumerate().map(|(place, preset)| (place, settings.changes_from(*preset)));
    let (preset, changes) = against.min_by_key(|(_, changes)| changes.len()).unwrap_or_default();
    let pins = &recipe.pins;
    let mut fields = vec![
        json!(generator),
        json!(rules_fingerprint),
        json!(recipe.seed),
        json!(preset),
        json!(pins.level),
        json!(changes),
        json!(recipe.locks),
        json!(recipe.rerolls),
        recipe.kept.iter().map(|pick| json!([pick.id, pick.part, pick.value])).collect(),
        json!(pins.race),
        json!(pins.background),
        pins.classes.iter().map(|pin| json!([pin.key, pin.levels])).collect(),
        json!(recipe.typed),
        json!(recipe.townsfolk),
        json!(Some(&recipe.holds).filter(|holds| **holds != Holds::default())),
        json!(recipe.edits),
        json!(recipe.results_seed),
    ];
    while fields.last().is_some_and(|last| [json!(null), json!([]), json!({}), json!(0), json!(false)].contains(last)) {
        fields.pop();
    }
    Ok(pack(PREFIX, &fields.into()))
}

fn pack(prefix: &str, json: &Value) -> String {
    format!("{prefix}{}", BASE64.encode(deflate::compress_to_vec_zlib(json.to_string().as_bytes(), 9)))
}

fn unpack<T: DeserializeOwned>(after_prefix: &str) -> Option<T> {
    let is_digit = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let unwrapped: String =
        after_prefix.chars().take(MAX_BYTES).filter(|c| !c.is_whitespace()).take_while(is_digit).collect();
    let first_word: String = after_prefix.chars().take(MAX_BYTES).take_while(is_digit).collect();
    [first_word, unwrapped].into_iter().find_map(|code| {
        let json = inflate::decompress_to_vec_zlib_with_limit(&BASE64.decode(code).ok()?, MAX_BYTES).ok()?;
        serde_json::from_slice(&json).ok()
    })
}

/// All that was decided of a Pokémon. The receiver's Pokédex gives the rest.
#[derive(Serialize, Deserialize)]
pub struct SharedEnemy {
    pub seed: String,
    pub species: String,
    pub level: u32,
    pub boss: bool,
    pub boosts: PerStat<u32>,
    pub recipe: EnemyRecipe,
    /// What gives it its moves, ability, nickname, owner and item.
    pub revisions: Vec<EnemyRevision>,
}

pub fn encode_enemy(it: &Enemy) -> String {
    let revisions = it
        .moves
        .iter()
        .map(|known| EnemyRevision::Learn(known.entry.key.to_string()))
        .chain(it.ability.iter().map(|ability| EnemyRevision::Ability(ability.key.to_string())))
        .chain(it.species_name.iter().map(|_| EnemyRevision::Nickname(it.name.to_string())))
        .chain(it.owner.clone().map(EnemyRevision::Owner))
        .chain(it.held_item.iter().map(|item| EnemyRevision::Hold(item.name.to_string())));
    let (seed, species, recipe) = (it.seed.clone(), it.species.to_string(), it.recipe.clone());
    pack(
        ENEMY_PREFIX,
        &json!(SharedEnemy {
            seed,
            species,
            level: it.level,
            boss: it.boss,
            boosts: it.boosts,
            recipe,
            revisions: revisions.collect()
        }),
    )
}

pub fn decode_enemy(text: &str) -> Result<SharedEnemy> {
    text.split_once(ENEMY_PREFIX)
        .and_then(|(_, after)| unpack(after))
        .ok_or_else(|| refuse!("bad-share-code").at("code"))
}

/// Forgives the line breaks, quotes and words around it that chat programs add.
pub fn decode(text: &str) -> Result<Shared> {
    let unreadable = || refuse!("bad-share-code").at("code");
    let Some((_, after)) = text.split_once(PREFIX) else {
        let newer = text
            .trim()
            .strip_prefix('H')
            .and_then(|rest| rest.split_once('-'))
            .is_some_and(|(version, _)| version.parse::<u8>().is_ok());
        return Err(if newer { refuse!("share-code-newer").at("code") } else { unreadable() });
    };
    let mut fields = Fields(unpack::<Vec<Value>>(after).ok_or_else(unreadable)?.into_iter());
    fields.shared().ok_or_else(unreadable)?.map_err(|error: Error| error.at("code"))
}

struct Fields(std::vec::IntoIter<Value>);

impl Fields {
    fn next<T: DeserializeOwned + Default>(&mut self) -> Option<T> {
        self.0.next().map_or(Some(T::default()), |value| serde_json::from_value(value).ok())
    }

    fn shared(&mut self) -> Option<Result<Shared>> {
        let (generator, rules_fingerprint, seed) = (self.next()?, self.next()?, self.next()?);
        let preset = *PRESETS.get(self.next::<usize>()?)?;
        let (level, mut changes, locks, rerolls) = (self.next()?, self.next::<Values>()?, self.next()?, self.next()?);
        let kept = self
            .next::<Vec<(PickId, Part, String)>>()?
            .into_iter()
            .map(|(id, part, value)| Pick { id, part, value })
            .collect();
        let (race, background) = (self.next()?, self.next()?);
        let classes = self
            .next::<Vec<(String, Option<u8>)>>()?
            .into_iter()
            .map(|(key, levels)| ClassPin { key, levels })
            .collect();
        let (pins, typed, townsfolk) =
            (Pins { level, race, background, classes, edition: None }, self.next()?, self.next()?);
        let (holds, edits, results_seed) =
            (self.next::<Option<Holds>>()?.unwrap_or_default(), self.next()?, self.next()?);
        if generator == 1 {
            // It gave no coins or magic items for levels.
            changes.insert("items.wealth".into(), "false".into());
        }
        Some(Settings::preset(preset).with(&changes).map(|settings| Shared {
            recipe: Recipe {
                seed,
                settings: settings.changes_from(Preset::House),
                pins,
                locks,
                rerolls,
                kept,
                typed,
                townsfolk,
                holds,
                edits,
                results_seed,
            },
            generator,
            rules_fingerprint,
        }))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn plain(preset: Preset) -> Shared {
        let settings = Settings::preset(preset).changes_from(Preset::House);
        Shared {
            recipe: Recipe { seed: "k3v9x0q2mz".into(), settings, ..Recipe::default() },
            generator: 2,
            rules_fingerprint: 4_000_000_000,
        }
    }

    #[test]
    fn a_plain_roll_fits_a_line_in_any_preset() {
        for preset in &PRESETS {
            let code = encode(&plain(*preset)).unwrap();
            assert!(code.len() <= 60, "{code}");
            assert_eq!(decode(&code).unwrap(), plain(*preset));
        }
    }

    #[test]
    fn survives_a_chat_program() {
        let code = encode(&plain(Preset::Book)).unwrap();
        for pasted in
            [format!("try `{code}` tonight"), format!(" {}\r\n{} ", &code[..20], &code[20..]), format!("{code} is her")]
        {
            assert_eq!(decode(&pasted).unwrap(), plain(Preset::Book), "{pasted}");
        }
        assert_eq!(&*decode(&code[..code.len() - 4]).unwrap_err().code, "bad-share-code");
        assert_eq!(&*decode("H2-abc").unwrap_err().code, "share-code-newer");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_changed_code_is_refused_or_means_the_same(place in 0_usize..50, replacement in r"\PC{0,3}") {
            let mut code = encode(&plain(Preset::Wild)).unwrap();
            let place = place % code.len();
            code.replace_range(place..=place, &replacement);
            prop_assert!(decode(&code).ok().is_none_or(|shared| shared == plain(Preset::Wild)));
        }

        #[test]
        fn any_payload_is_read_or_refused(json in r#"\[(([0-9]{1,11}|null|"\w{0,5}"|\[\]|\{\}|\[\[1,"race","x"\]\]),){0,16}0\]"#) {
            let code = format!("{PREFIX}{}", BASE64.encode(deflate::compress_to_vec_zlib(json.as_bytes(), 1)));
            prop_assert!(decode(&code).err().is_none_or(|error| !error.internal));
        }
    }
}
