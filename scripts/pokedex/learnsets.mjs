import { evolutionOf, STAND_IN_LEVEL } from "./evolution.mjs";
import { parentOf } from "./forms.mjs";
import { toId } from "./keys.mjs";

/** @import { Entry, Move, Source } from "./source.mjs" */

/** Arcanine's Flamethrower at level 5 is as much a reminder as those at level 1. */
const LAST_REMINDER_LEVEL = 5;

/** @param {Move} move */
const isStrong = (move) => move.basePower >= 75 || Boolean(move.ohko);

/**
 * The likes of Tackle and Growl, which are fair at level 1.
 * @param {Move} move
 */
const isBasic = (move) =>
  move.basePower > 0
    ? move.basePower <= 40 && !move.multihit
    : Object.values(move.boosts ?? {}).reduce((sum, stages) => sum + Math.abs(stages), 0) === 1;

/**
 * The newest level-up list that the package has for this very entry. Level 0 is on evolving.
 * @param {Source} source
 * @param {Entry} entry
 */
function newestList(source, entry) {
  const lessons = Object.entries(source.learnsets[toId(entry.name)]?.learnset ?? {}).flatMap(([id, ways]) =>
    ways.filter((way) => way[1] === "L").map((way) => ({ id, game: Number(way[0]), level: Number(way.slice(2)) })),
  );
  const newest = Math.max(...lessons.map(({ game }) => game));
  /** @type {Map<string, number>} */
  const list = new Map();
  for (const { id, game, level } of lessons) {
    // Of two listings of a move, the one at level 1 is the reminder.
    if (game === newest && (list.get(id) ?? 1) === 1) list.set(id, level);
  }
  return list;
}

/**
 * Level-up moves, with each reminder moved to the level at which the family really learns it.
 * @param {Source} source
 * @param {Entry} entry
 * @returns {Map<string, number>} Levels by move id.
 */
export function levelMoves(source, entry) {
  const listed = newestList(source, entry);
  const parent = parentOf(source, entry);
  if (listed.size === 0 && parent) return new Map([...levelMoves(source, parent), ...formMoves(source, entry)]);

  const evolution = evolutionOf(source, entry);
  const inherited = evolution ? levelMoves(source, evolution.from) : new Map();
  /** @type {(id: string, level: number) => number} */
  const realLevel = (id, level) => {
    const move = source.moves[id];
    if (level === 0) return Math.min(evolution?.level ?? 1, inherited.get(id) ?? Infinity);
    if (level > (isStrong(move) ? LAST_REMINDER_LEVEL : 1)) return level;
    if (inherited.has(id)) return inherited.get(id);
    if (evolution) return isBasic(move) ? level : evolution.level;
    return isStrong(move) ? STAND_IN_LEVEL : level;
  };
  const moves = new Map([...listed].map(([id, level]) => [id, realLevel(id, level)]));

  // A level-1 enemy needs something to do, and an attack wherever its family starts with one.
  const canAttack = () => [...moves].some(([id, level]) => level === 1 && source.moves[id].category !== "Status");
  if (!canAttack()) {
    for (const [id, level] of inherited) if (level === 1) moves.set(id, 1);
  }
  if (!canAttack()) {
    const [weakest] = [...listed.keys()]
      .filter((id) => listed.get(id) === 1 && source.moves[id].category !== "Status")
      .sort((a, b) => source.moves[a].basePower - source.moves[b].basePower);
    if (weakest) moves.set(weakest, 1);
  }
  return moves;
}

/**
 * Moves that come with a change of form, such as Heat Rotom's Overheat.
 * @param {Source} source
 * @param {Entry} entry
 * @returns {[string, number][]}
 */
function formMoves(source, entry) {
  return Object.entries(source.learnsets[toId(entry.name)]?.learnset ?? {})
    .filter(([, ways]) => ways.some((way) => way[1] === "R"))
    .map(([id]) => [id, STAND_IN_LEVEL]);
}

/**
 * The ids of all that it can learn in any game, also before evolving.
 * @param {Source} source
 * @param {Entry} entry
 * @returns {Set<string>}
 */
export function allMoves(source, entry) {
  const own = Object.keys(source.learnsets[toId(entry.name)]?.learnset ?? {});
  const from = newestList(source, entry).size > 0 ? evolutionOf(source, entry)?.from : parentOf(source, entry);
  return new Set([...own, ...(from ? allMoves(source, from) : [])]);
}
