// Maps the package's entries to PokeAPI's `pokemon`, and names them.
import { toId, toKey } from "./keys.mjs";

/** @import { Entry, Source } from "./source.mjs" */

/**
 * @typedef {object} Form
 * @property {string} key
 * @property {string} name
 * @property {string} family
 * @property {boolean} isDefault
 * @property {Entry} entry The package's entry that has its facts.
 */

/** Forms that PokeAPI does not count as a `pokemon`. */
const DROPPED =
  /^(Arceus|Silvally|Genesect|Vivillon|Cherrim|Xerneas|Pichu|Sinistea|Polteageist|Poltchageist|Sinistcha)-|-Tera$/;

/** Species whose default form PokeAPI names in full, as the package's `baseForme` does. */
const NAMED_DEFAULTS = new Set(
  `deoxys wormadam giratina shaymin basculin darmanitan tornadus thundurus landorus enamorus keldeo meloetta
  aegislash pumpkaboo gourgeist oricorio lycanroc wishiwashi mimikyu toxtricity eiscue morpeko urshifu palafin
  tatsugiri dudunsparce`.split(/\s+/),
);

const COLOURS = ["Red", "Orange", "Yellow", "Green", "Blue", "Indigo", "Violet"];

/**
 * PokeAPI's form names for an entry, where they are not the package's. The empty name is the bare species.
 * @type {Record<string, string[]>}
 */
const FORM_NAMES = {
  ...Object.fromEntries([
    ...["Original", "Hoenn", "Sinnoh", "Unova", "Kalos", "Alola", "Partner", "World"].map((cap) => [
      `Pikachu-${cap}`,
      [`${cap} Cap`],
    ]),
    ...["Combat", "Blaze", "Aqua"].map((breed) => [`Tauros-Paldea-${breed}`, [`Paldea ${breed} Breed`]]),
    ...["Blue", "Yellow", "White"].map((colour) => [`Squawkabilly-${colour}`, [`${colour} Plumage`]]),
    ...["Wellspring", "Hearthflame", "Cornerstone"].map((mask) => [`Ogerpon-${mask}`, [`${mask} Mask`]]),
    ...["Frillish", "Jellicent", "Pyroar"].map((name) => [name, ["Male"]]),
    ...["Meowstic", "Indeedee", "Basculegion", "Oinkologne"].flatMap((name) => [
      [name, ["Male"]],
      [`${name}-F`, ["Female"]],
    ]),
  ]),
  "Raticate-Alola-Totem": ["Totem Alola"],
  "Marowak-Alola-Totem": ["Totem"],
  "Darmanitan-Galar": ["Galar Standard"],
  "Greninja-Bond": ["Battle Bond"],
  "Meowstic-M-Mega": ["Male Mega"],
  "Meowstic-F-Mega": ["Female Mega"],
  Zygarde: ["50%", "50% Power Construct"],
  "Zygarde-10%": ["10%", "10% Power Construct"],
  "Rockruff-Dusk": ["Own Tempo"],
  "Minior-Meteor": COLOURS.map((colour) => `${colour} Meteor`),
  Minior: COLOURS,
  "Mimikyu-Totem": ["Totem Disguised"],
  "Mimikyu-Busted-Totem": ["Totem Busted"],
  "Necrozma-Dusk-Mane": ["Dusk"],
  "Necrozma-Dawn-Wings": ["Dawn"],
  "Toxtricity-Gmax": ["Amped Gmax"],
  "Urshifu-Gmax": ["Single Strike Gmax"],
  Maushold: ["Family of Three"],
  "Maushold-Four": ["Family of Four"],
  Squawkabilly: ["Green Plumage"],
  Koraidon: ["", "Limited Build", "Sprinting Build", "Swimming Build", "Gliding Build"],
  Miraidon: ["", "Low Power Mode", "Drive Mode", "Aquatic Mode", "Glide Mode"],
};

/** @type {Record<string, string>} Where PokeAPI's default is not the package's. */
const DEFAULT_ENTRIES = { Minior: "Minior-Meteor", Maushold: "Maushold-Four" };

/** @type {Record<string, string>} Form words that are said before the species' name. */
const PREFIXES = {
  Totem: "Totem",
  Mega: "Mega",
  Gmax: "Gigantamax",
  Primal: "Primal",
  Alola: "Alolan",
  Galar: "Galarian",
  Hisui: "Hisuian",
  Paldea: "Paldean",
};

/** @type {Record<string, string>} Display names that the rules would get wrong. */
const NAMES = {
  "nidoran-f": "Nidoran♀",
  "nidoran-m": "Nidoran♂",
  "pikachu-alola-cap": "Pikachu (Alola Cap)",
  "darmanitan-galar-standard": "Galarian Darmanitan",
  "oricorio-pom-pom": "Oricorio (Pom-Pom)",
  "necrozma-dusk": "Necrozma (Dusk Mane)",
  "necrozma-dawn": "Necrozma (Dawn Wings)",
  ...Object.fromEntries(COLOURS.map((colour) => [toKey(`Minior ${colour}`), `Minior (${colour} Core)`])),
};

/**
 * @param {string} species
 * @param {string} form
 */
function displayName(species, form) {
  const words = form.split(/[- ]/).filter(Boolean);
  const prefixes = words.filter((word) => word in PREFIXES).map((word) => PREFIXES[word]);
  const rest = words.filter((word) => !(word in PREFIXES)).join(" ");
  const suffix = rest.length > 1 ? `(${rest})` : rest;
  return [...prefixes, species.normalize("NFC").replace("’", "'"), suffix].join(" ").trim();
}

/**
 * @param {Entry} entry
 * @returns {Form[]}
 */
function formsOf(entry) {
  const species = entry.baseSpecies ?? entry.name;
  const family = toKey(species);
  const usual = entry.forme ?? (NAMED_DEFAULTS.has(family) ? entry.baseForme : undefined) ?? "";
  return (FORM_NAMES[entry.name] ?? [usual]).map((form, index) => {
    const key = toKey(`${species} ${form}`.trim());
    const isDefault = index === 0 && entry.name === (DEFAULT_ENTRIES[species] ?? species);
    return { key, name: NAMES[key] ?? displayName(species, isDefault ? "" : form), family, isDefault, entry };
  });
}

/**
 * Every form by number, the default first and the rest in the package's order.
 * @param {Source} source
 */
export function listForms(source) {
  return Object.values(source.pokedex)
    .filter((entry) => entry.num > 0 && !entry.isCosmeticForme && !DROPPED.test(entry.name))
    .flatMap(formsOf)
    .sort((a, b) => a.entry.num - b.entry.num || Number(b.isDefault) - Number(a.isDefault));
}

/**
 * The entry that a form derives from.
 * @param {Source} source
 * @param {Entry} entry
 * @returns {Entry | undefined}
 */
export function parentOf(source, entry) {
  if (entry.name.endsWith("-Totem")) return source.pokedex[toId(entry.name.replace("-Totem", ""))];
  const name = entry.changesFrom ?? [entry.battleOnly].flat()[0] ?? entry.baseSpecies;
  return name ? source.pokedex[toId(name)] : undefined;
}
