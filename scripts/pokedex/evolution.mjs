import { parentOf } from "./forms.mjs";
import { toId } from "./keys.mjs";

/** @import { Entry, Source } from "./source.mjs" */

/** Stands in for a level where the games have none, such as evolution by stone or trade. */
export const STAND_IN_LEVEL = 30;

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
  return { from, level: Math.max(entry.evoLevel ?? STAND_IN_LEVEL, evolutionOf(source, from)?.level ?? 1) };
}
