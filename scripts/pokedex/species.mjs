import { minLevelOf, nextStagesOf } from "./evolution.mjs";
import { evolutionText } from "./evolution-texts.mjs";
import { parentOf } from "./forms.mjs";
import { compare, toId, toKey } from "./keys.mjs";
import { allMoves, levelMoves } from "./learnsets.mjs";

/** @import { Form } from "./forms.mjs" */
/** @import { Entry, Source } from "./source.mjs" */

/** The last national number of each generation. */
const GENERATION_ENDS = [151, 251, 386, 493, 649, 721, 809, 905, 1025];

/** @type {Record<string, number>} The generation that brought each kind of form. */
const FORM_GENERATIONS = { Mega: 6, Primal: 6, Alola: 7, Totem: 7, Starter: 7, Galar: 8, Gmax: 8, Hisui: 8, Paldea: 9 };

/** Other forms of these species all but duplicate the default. */
const LOOKALIKES = new Set(
  `pikachu eevee keldeo greninja rockruff magearna zarude maushold squawkabilly tatsugiri dudunsparce koraidon
  miraidon`.split(/\s+/),
);

/**
 * @param {Source} source
 * @param {Entry} entry
 * @returns {number}
 */
function generationOf(source, entry) {
  const parent = parentOf(source, entry);
  if (!parent) return GENERATION_ENDS.findIndex((end) => entry.num <= end) + 1;
  const byKind = (entry.forme ?? "").split("-").map((word) => FORM_GENERATIONS[word] ?? 0);
  return Math.max(entry.gen ?? 0, generationOf(source, parent), ...byKind);
}

/**
 * @param {Source} source
 * @param {Form} form
 */
function tagsOf(source, { key, family, isDefault, entry }) {
  const base = source.pokedex[toId(family)];
  // The package does not tag every paradox species, but their abilities give them away.
  const legendary = /Legendary|Mythical|Ultra Beast|Protosynthesis|Quark Drive/.test(
    [...(base.tags ?? []), base.abilities[0]].join(),
  );
  const battleOnly =
    family === "minior"
      ? !key.endsWith("-meteor")
      : Boolean(entry.battleOnly) || /-(mega|gmax|totem|primal|eternamax)\b/.test(key);
  const cosmetic =
    (LOOKALIKES.has(family) && !isDefault && !battleOnly) ||
    /^minior-(?!red)|-power-construct$|-blue-striped$/.test(key);
  return Object.entries({ legendary, "battle-only": battleOnly, cosmetic }).flatMap(([tag, has]) => (has ? [tag] : []));
}

/**
 * The names of a form's abilities, the hidden one last.
 * @param {Form} form
 */
export function abilitiesOf({ key, entry }) {
  if (key.endsWith("-power-construct")) return ["Power Construct"];
  // Slot S is left out: PokeAPI makes a form of its own for each such ability.
  return [...new Set(["0", "1", "H"].flatMap((slot) => entry.abilities[slot] ?? []))];
}

/**
 * @param {Source} source
 * @param {Form} form
 * @param {Form[]} forms All of them.
 */
function evolvesTo(source, { entry }, forms) {
  return nextStagesOf(source, entry)
    .flatMap((next) => forms.filter((form) => form.entry === next))
    .filter((form) => !tagsOf(source, form).some((tag) => tag === "battle-only" || tag === "cosmetic"))
    .map((form) => `${form.key}:${evolutionText(entry, form)}`)
    .join(", ");
}

/**
 * @param {Source} source
 * @param {Form} form
 * @param {Form[]} forms All of them.
 */
export function speciesRow(source, form, forms) {
  const { entry } = form;
  /** @param {string} id */
  const moveKey = (id) => toKey(source.moves[id].name);
  const byLevel = levelMoves(source, entry);
  const tags = tagsOf(source, form);
  return {
    key: form.key,
    name: form.name,
    number: entry.num,
    family: form.family,
    default_form: form.isDefault || undefined,
    types: entry.types.map(toKey),
    hp: entry.baseStats.hp,
    attack: entry.baseStats.atk,
    defense: entry.baseStats.def,
    special_attack: entry.baseStats.spa,
    special_defense: entry.baseStats.spd,
    speed: entry.baseStats.spe,
    generation: generationOf(source, entry),
    abilities: abilitiesOf(form).map(toKey),
    min_level: minLevelOf(source, entry),
    evolves_to: evolvesTo(source, form, forms) || undefined,
    tags: tags.length > 0 ? tags : undefined,
    level_moves: [...byLevel]
      .sort(([a, first], [b, second]) => first - second || compare(a, b))
      .map(([id, level]) => `${level}:${moveKey(id)}`)
      .join(" "),
    other_moves:
      [...allMoves(source, entry)]
        .filter((id) => !byLevel.has(id))
        .map(moveKey)
        .sort()
        .join(" ") || undefined,
  };
}
