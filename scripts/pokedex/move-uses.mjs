// When a move is of use to an enemy that fights alone, with no item.
import { toKey } from "./keys.mjs";

/** @import { Move } from "./source.mjs" */

/** The move of an enemy that can know no damaging one. No species learns it. */
export const STRUGGLE = "struggle";

/** @param {string} text */
const words = (text) => text.split(/\s+/);

// A move that only has a chance of the effect is too unreliable to count.
const SLEEP = words("dark-void grass-whistle hypnosis lovely-kiss sing sleep-powder spore yawn");
const POISON = words("baneful-bunker mortal-spin poison-gas poison-powder toxic toxic-spikes toxic-thread");

/** @type {Record<string, string[]>} Moves that fail unless one of these has set them up. */
const NEEDS = {
  "aurora-veil": words("chilly-reception hail snowscape"),
  "dream-eater": SLEEP,
  nightmare: SLEEP,
  "sleep-talk": ["rest"],
  snore: ["rest"],
  "spit-up": ["stockpile"],
  "steel-roller": words("electric-terrain grassy-terrain misty-terrain psychic-terrain"),
  swallow: ["stockpile"],
  "venom-drench": POISON,
};

/** Attacks that cannot be an enemy's only one, for a reason that the package keeps in code. */
const SITUATIONAL = new Set(
  [
    // They depend on what the target does, is or holds.
    "bide comeuppance counter focus-punch metal-burst mirror-coat poltergeist shell-trap synchronoise upper-hand",
    // They depend on the user's item or other moves.
    "belch fling last-resort natural-gift",
    // They work once, or two uses knock the user out.
    "burn-up chloroblast double-shock fake-out first-impression mind-blown steel-beam",
    // They wear a target down without finishing it.
    "endeavor false-swipe hold-back natures-madness ruination super-fang",
  ].flatMap(words),
);

/**
 * @param {Move} move
 * @returns {{needs?: string[], tags?: string[]}}
 */
export function usesOf(move) {
  const key = toKey(move.name);
  if (key === STRUGGLE) return { tags: ["last-resort"] };
  const needs = NEEDS[key];
  const situational = move.category !== "Status" && (SITUATIONAL.has(key) || needs || move.ohko || move.selfdestruct);
  return { needs, tags: situational ? ["situational"] : undefined };
}

/**
 * Throws if this file names a move that has no row.
 * @param {{key: string}[]} rows
 */
export function checkUses(rows) {
  const known = new Set(rows.map(({ key }) => key));
  const unknown = [...SITUATIONAL, ...Object.entries(NEEDS).flat(2)].filter((key) => !known.has(key));
  if (unknown.length > 0) throw new Error(`Not moves: ${unknown.join(", ")}`);
}
