import { parentOf } from "./forms.mjs";
import { toId } from "./keys.mjs";

/** @import { Entry, Source } from "./source.mjs" */

/** Stands in for a level where the games have none, such as evolution by stone or trade. */
export const STAND_IN_LEVEL = 30;

/** An evolution without a level comes at least this long after the stage before it appears. */
const STAND_IN_GAP = 10;

/**
 * A baby hatches from an egg but cannot breed.
 * @param {Entry} entry
 */
const isBaby = (entry) => Boolean(entry.canHatch) && entry.eggGroups.includes("Undiscovered");

/**
 * @param {Source} source
 * @param {Entry} entry
 * @returns {{from: Entry, level: number} | undefined} Nothing for an unevolved form.
 */
export function evolutionOf(source, entry) {
  // The package leaves Melmetal's out, as it happens only in Pokémon GO.
  const name = entry.name === "Melmetal" ? "Meltan" : entry.prevo;
  if (!name) {
    const parent = parentOf(source, entry);
    return parent && evolutionOf(source, parent);
  }
  const from = source.pokedex[toId(name)];
  return { from, level: entry.evoLevel ?? Math.max(STAND_IN_LEVEL, (minLevelOf(source, from) ?? 1) + STAND_IN_GAP) };
}

/**
 * The entries that a form evolves into.
 * @param {Source} source
 * @param {Entry} entry
 */
export function nextStagesOf(source, entry) {
  const names = entry.name === "Meltan" ? ["Melmetal"] : (entry.evos ?? []);
  return names.map((name) => source.pokedex[toId(name)]);
}

/**
 * The lowest level at which a form is met in the wild.
 * @param {Source} source
 * @param {Entry} entry
 * @returns {number | undefined} Nothing for a basic stage: one that is unevolved, or follows a baby.
 */
export function minLevelOf(source, entry) {
  const evolution = evolutionOf(source, entry);
  return evolution && !isBaby(evolution.from) ? evolution.level : undefined;
}
