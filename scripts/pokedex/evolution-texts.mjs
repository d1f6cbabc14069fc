// Words what an evolution takes.
import { parseTable } from "./table.mjs";

/** @import { Form } from "./forms.mjs" */
/** @import { Entry } from "./source.mjs" */

/** By the evolved form's key, where the package's condition is missing, long or about the console. */
const TEXTS = parseTable(`
alcremie: spinning while holding a Sweet
annihilape: using Rage Fist 20 times
basculegion-female: taking 294 recoil damage if female
basculegion-male: taking 294 recoil damage if male
brambleghast pawmot rabsca: walking 1000 steps
cascoon silcoon: 7 at random
gholdengo: collecting 999 Gimmighoul Coins
hitmonchan: 20 with Attack below Defense
hitmonlee: 20 with Attack above Defense
hitmontop: 20 with Attack equal to Defense
kingambit: defeating 3 Bisharp that lead Pawniard
kleavor: Black Augurite
lycanroc-dusk: 25 at dusk
malamar: 30 while upside down
mantine: with a Remoraid in the party
melmetal: eating 400 Meltan Candies
overqwil: using Barb Barrage 20 times
probopass: in a magnetic field
runerigus: passing under a stone arch with 49 HP lost
shedinja: 20 with a spare Poké Ball and room in the party
sirfetchd: landing 3 critical hits in one battle
sylveon: friendship and a Fairy move
toxtricity-amped: 30 with an outgoing nature
toxtricity-low-key: 30 with a reserved nature
ursaluna: Peat Block under a full moon
urshifu-rapid-strike: Scroll of Waters
urshifu-single-strike: Scroll of Darkness
wormadam-plant: 20 if female in a plant cloak
wormadam-sandy: 20 if female in a sandy cloak
wormadam-trash: 20 if female in a trash cloak
wyrdeer: using Psyshield Bash 20 times
`);

/** @type {Record<string, string>} Our words for the package's conditions. */
const CONDITIONS = {
  "during the day": "by day",
  "at night": "by night",
  "during rain": "in rain",
  "with a Dark-type in the party": "with a Dark type in the party",
  "with a Karrablast": "for a Karrablast",
  "with a Shelmet": "for a Shelmet",
};

/** @type {Record<string, (entry: Entry) => string>} By the package's kind of evolution. */
const METHODS = {
  level: ({ evoLevel }) => String(evoLevel),
  levelFriendship: () => "friendship",
  levelHold: ({ evoItem }) => `holding ${evoItem}`,
  levelMove: ({ evoMove }) => `knowing ${evoMove}`,
  trade: ({ evoItem }) => (evoItem ? `trade holding ${evoItem}` : "trade"),
  useItem: ({ evoItem }) => String(evoItem),
};

/** @type {Record<string, string>} */
const GENDERS = { F: "if female", M: "if male" };

/** @param {Entry} entry */
const regionOf = (entry) => entry.forme?.match(/Alola|Galar|Hisui|Paldea/)?.[0];

/**
 * A level, some words, or a level and then some words.
 * @param {Entry} from
 * @param {Form} to
 */
export function evolutionText(from, { key, entry }) {
  const text = TEXTS.get(key);
  if (text) return text;
  const method = METHODS[entry.evoType ?? (entry.evoLevel ? "level" : "")];
  const condition = CONDITIONS[entry.evoCondition ?? ""];
  if (!method || (entry.evoCondition && !condition)) throw new Error(`${key} needs a line in evolution-texts.mjs`);
  const region = regionOf(entry);
  return [
    method(entry),
    condition,
    entry.gender !== from.gender && GENDERS[entry.gender ?? ""],
    region && region !== regionOf(from) && `in ${region}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Throws if this file names a species that has no row.
 * @param {{key: string}[]} rows
 */
export function checkEvolutionTexts(rows) {
  const known = new Set(rows.map(({ key }) => key));
  const unknown = [...TEXTS.keys()].filter((key) => !known.has(key));
  if (unknown.length > 0) throw new Error(`Not species: ${unknown.join(", ")}`);
}
