// The fields of a move that a fight reads. What they cannot hold is in its description alone.
import { toKey } from "./keys.mjs";

/** @import { Effect, Move } from "./source.mjs" */

/** @typedef {{stages?: string, own_stages?: string, status?: string, chance?: number}} Outcome */

/** @type {Record<string, string>} */
const STATS = {
  atk: "attack",
  def: "defense",
  spa: "special_attack",
  spd: "special_defense",
  spe: "speed",
  accuracy: "accuracy",
  evasion: "evasion",
};

/** @type {Record<string, string>} Keys of `condition` rows. Bad poison has none of its own. */
const STATUSES = {
  brn: "burned",
  frz: "frozen",
  par: "paralyzed",
  psn: "poisoned",
  tox: "poisoned",
  slp: "asleep",
  confusion: "confused",
  flinch: "flinching",
};

/** @type {Record<string, "self" | "all">} The package's other targets are one Pokémon, be it a foe or an ally. */
const TARGETS = {
  self: "self",
  adjacentAllyOrSelf: "self",
  allies: "self",
  allySide: "self",
  allyTeam: "self",
  // The whole field, and the foes' half of it.
  all: "self",
  foeSide: "self",
  allAdjacent: "all",
  allAdjacentFoes: "all",
};

/** @type {Record<string, Partial<Move>>} Effects that the package keeps in code, as it would write them in data. */
const CODED = {
  "belly-drum": { boosts: { atk: 6 } },
  defog: { boosts: { evasion: -1 } },
  "electro-shot": { self: { boosts: { spa: 1 } } },
  "jungle-healing": { heal: [1, 4] },
  "lunar-blessing": { heal: [1, 4] },
  "meteor-beam": { self: { boosts: { spa: 1 } } },
  moonlight: { heal: [1, 2] },
  "morning-sun": { heal: [1, 2] },
  "parting-shot": { boosts: { atk: -1, spa: -1 } },
  rest: { heal: [1, 1], status: "slp" },
  "shore-up": { heal: [1, 2] },
  "skull-bash": { self: { boosts: { def: 1 } } },
  stockpile: { boosts: { def: 1, spd: 1 } },
  "strength-sap": { boosts: { atk: -1 } },
  synthesis: { heal: [1, 2] },
  "take-heart": { boosts: { spa: 1, spd: 1 } },
  "tidy-up": { boosts: { atk: 1, spe: 1 } },
};

/** @param {number[]} fraction */
export const toPercent = ([part, whole]) => Math.round((100 * part) / whole);

/** @param {Record<string, number> | undefined} boosts */
function stagesText(boosts = {}) {
  const changes = Object.keys(STATS)
    .filter((stat) => boosts[stat])
    .map((stat) => `${STATS[stat]} ${boosts[stat] > 0 ? "+" : ""}${boosts[stat]}`);
  return changes.join(", ") || undefined;
}

/**
 * @param {Effect} effect
 * @param {boolean} onUser Whether the move's target is its user.
 * @returns {Outcome}
 */
function outcomeOf({ boosts, status, volatileStatus, self, chance = self?.chance ?? 100 }, onUser) {
  return {
    stages: stagesText(onUser ? undefined : boosts),
    own_stages: stagesText(onUser ? boosts : self?.boosts),
    status: STATUSES[status ?? volatileStatus ?? ""],
    chance: chance < 100 ? chance : undefined,
  };
}

/**
 * A row has one chance and one status, so a move that may also make its target flinch gives only its other outcome.
 * @param {Move} move
 * @returns {Outcome | undefined}
 */
function mainOutcome(move) {
  const [main, ...others] = [move, { self: move.selfBoost }, ...(move.secondaries ?? [move.secondary])]
    .map((effect) => outcomeOf(effect ?? {}, TARGETS[move.target] === "self"))
    .filter(({ stages, own_stages, status }) => stages || own_stages || status);
  if (others.some(({ status }) => status !== STATUSES.flinch)) throw new Error(`${move.name} has several outcomes`);
  return main;
}

/** @param {Move} listed */
export function effectsOf(listed) {
  const move = { ...listed, ...CODED[toKey(listed.name)] };
  return {
    priority: move.priority || undefined,
    target: TARGETS[move.target],
    ...mainOutcome(move),
    hits: [move.multihit ?? []].flat().join("-") || undefined,
    drain: move.recoil ? -toPercent(move.recoil) : move.drain && toPercent(move.drain),
    healing: move.heal && toPercent(move.heal),
  };
}

/**
 * Throws if this file names a move that has no row.
 * @param {{key: string}[]} rows
 */
export function checkEffects(rows) {
  const known = new Set(rows.map(({ key }) => key));
  const unknown = Object.keys(CODED).filter((key) => !known.has(key));
  if (unknown.length > 0) throw new Error(`Not moves: ${unknown.join(", ")}`);
}
