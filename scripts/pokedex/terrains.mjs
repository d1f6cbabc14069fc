import { evolutionOf } from "./evolution.mjs";
import { HABITATS } from "./habitats.mjs";
import { toKey } from "./keys.mjs";
import { SPOTS } from "./spots.mjs";

/** @import { Form } from "./forms.mjs" */
/** @import { Habitat } from "./habitats.mjs" */
/** @import { Entry, Source } from "./source.mjs" */

/** Weights by evolution stage. */
const WEIGHTS = { common: [10, 5, 2], others: [3, 2, 1] };

/** An unevolved form with this stat total is as rare as an evolved one. */
const STRONG_TOTAL = 450;

/** @param {string} [text] */
const words = (text) => text?.split(/\s+/) ?? [];

/**
 * A form and its predecessors, the latest stage first.
 * @param {Source} source
 * @param {Entry} entry
 * @returns {Entry[]}
 */
function lineOf(source, entry) {
  const from = evolutionOf(source, entry)?.from;
  return [entry, ...(from ? lineOf(source, from) : [])];
}

/**
 * The terrains that draw the first of a form's types and egg groups that any terrain draws.
 * @param {Entry} entry
 */
function drawnBy(entry) {
  // Ice settles the climate whichever type comes first.
  const traits = [...entry.types.filter((type) => type === "Ice"), ...entry.types, ...entry.eggGroups];
  const homes = traits.map((trait) => HABITATS.filter(({ draws }) => words(draws).includes(trait)));
  const home = homes.find((habitats) => habitats.length > 0);
  if (!home) throw new Error(`${entry.name} lives nowhere`);
  return home;
}

/**
 * @param {Source} source
 * @param {Form[]} forms Those that live in the wild.
 */
export function terrainRows(source, forms) {
  const keys = new Map(forms.map(({ entry, key }) => [entry, key]));
  const known = new Set(keys.values());
  const unknown = HABITATS.flatMap(({ common, others }) => words(`${common} ${others}`)).filter(
    (key) => !known.has(key),
  );
  if (unknown.length > 0) throw new Error(`Not wild species: ${unknown.join(", ")}`);

  /** @type {(names: string, entry: Entry) => boolean} */
  const lists = (names, entry) => words(names).includes(keys.get(entry) ?? "");
  /** @type {(entry: Entry) => Habitat[]} */
  const listedBy = (entry) => HABITATS.filter(({ common, others }) => lists(`${common} ${others}`, entry));

  const residents = forms.map(({ key, entry }) => {
    const line = lineOf(source, entry);
    const total = Object.values(entry.baseStats).reduce((sum, stat) => sum + stat);
    const stage = Math.max(line.length - 1, total >= STRONG_TOTAL ? 1 : 0);
    const homes = line.map(listedBy).find((habitats) => habitats.length > 0) ?? drawnBy(line[line.length - 1]);
    return { key, line, stage, homes };
  });

  return HABITATS.map((habitat) => ({
    key: toKey(habitat.name),
    name: habitat.name,
    description: habitat.description,
    spots: SPOTS[toKey(habitat.name)],
    species: residents
      .filter(({ homes }) => homes.includes(habitat))
      .map(({ key, line, stage }) => {
        const isCommon = line.some((entry) => lists(habitat.common, entry));
        return `${key}:${WEIGHTS[isCommon ? "common" : "others"][stage]}`;
      })
      .join(" "),
  }));
}
