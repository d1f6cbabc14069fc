import { toKey } from "./keys.mjs";
import { effectsOf, toPercent } from "./move-effects.mjs";
import { MOVE_TEXTS } from "./move-texts.mjs";
import { STRUGGLE, usesOf } from "./move-uses.mjs";

/** @import { Effect, Move } from "./source.mjs" */

/** Fields that are described here or have no effect. A move with any other needs a written text. */
const KNOWN_FIELDS = new Set(
  `num name type category basePower accuracy pp priority target flags secondary secondaries self selfBoost boosts
  status multihit drain recoil heal critRatio willCrit ohko damage selfSwitch selfdestruct forceSwitch breaksProtect
  hasCrashDamage onMoveFail ignoreDefensive ignoreEvasion ignoreAbility overrideDefensiveStat thawsTarget chance
  volatileStatus contestType zMove maxMove isNonstandard noPPBoosts hasSheerForceBoost tags`.split(/\s+/),
);

/** @type {Record<string, string>} */
const STATS = {
  atk: "Attack",
  def: "Defense",
  spa: "Special Attack",
  spd: "Special Defense",
  spe: "Speed",
  accuracy: "accuracy",
  evasion: "evasion",
};

/** @type {Record<string, [string, string]>} A verb and the rest of its sentence. */
const CONDITIONS = {
  brn: ["burn", "the target"],
  frz: ["freeze", "the target"],
  par: ["paralyse", "the target"],
  psn: ["poison", "the target"],
  tox: ["poison", "the target badly"],
  slp: ["put", "the target to sleep"],
  confusion: ["confuse", "the target"],
  flinch: ["make", "the target flinch"],
  partiallytrapped: ["trap", "the target for 4 or 5 turns, taking 1/8 of its max HP on each"],
  mustrecharge: ["cost", "the user its next turn"],
  lockedmove: ["repeat", "for 2 or 3 turns, then leaves the user confused"],
};

/** @type {Record<string, string>} Whose stats or HP a move changes, where it is not the target's. */
const SUBJECTS = { self: "the user", allies: "the whole side", adjacentAlly: "an ally" };

/** @type {Record<string, string>} */
const AREAS = {
  allAdjacentFoes: "Targets every adjacent foe.",
  allAdjacent: "Targets everyone adjacent, allies too.",
  randomNormal: "Targets a random foe.",
};

/** The kinds of move that abilities and types care about. */
const KINDS = ["contact", "punch", "bite", "slicing", "pulse", "bullet", "sound", "wind", "powder", "dance"];

/** @param {string[]} words */
const list = (words) => [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");

/** @param {number[]} fraction */
const percent = (fraction) => `${toPercent(fraction)}%`;

/**
 * @param {Record<string, number>} boosts
 * @param {string} subject
 * @returns {[string, string][]}
 */
function stageChanges(boosts, subject) {
  return [...new Set(Object.values(boosts))].map((stages) => {
    const stats = list(Object.keys(STATS).flatMap((stat) => (boosts[stat] === stages ? [STATS[stat]] : [])));
    const size = Math.abs(stages);
    return [stages > 0 ? "raise" : "lower", `${subject}'s ${stats} by ${size} stage${size > 1 ? "s" : ""}`];
  });
}

/**
 * @param {Effect | null | undefined} effect
 * @param {string} subject
 * @returns {string[]}
 */
function effectSentences(effect, subject) {
  if (!effect) return [];
  const { chance = 100, boosts = {}, status = "", volatileStatus = "", self } = effect;
  const actions = [...stageChanges(boosts, subject), CONDITIONS[status], CONDITIONS[volatileStatus]].filter(Boolean);
  return [
    ...actions.map(([verb, rest]) =>
      chance < 100 ? `${chance}% chance to ${verb} ${rest}.` : `${verb[0].toUpperCase()}${verb.slice(1)}s ${rest}.`,
    ),
    ...effectSentences(self && { chance, ...self }, "the user"),
  ];
}

/** @param {Move} move */
function damageSentences(move) {
  const hits = [move.multihit ?? []].flat().join(" to ");
  return [
    hits && `Strikes ${hits === "2" ? "twice" : `${hits} times`}.`,
    move.ohko && "A hit knocks out a target of the user's level or lower.",
    move.damage === "level" && "Does damage equal to the user's level.",
    typeof move.damage === "number" && `Always does ${move.damage} damage.`,
    move.willCrit && "Every hit is critical.",
    (move.critRatio ?? 1) > 1 && "Its critical-hit rate is 1 stage higher.",
    move.overrideDefensiveStat === "def" && "The target resists with Defense instead of Special Defense.",
    move.ignoreDefensive && "The target's stages of Defense and evasion do not count.",
    move.ignoreAbility && "The target's ability does not protect it.",
    move.breaksProtect && "Breaks through Protect and its kin.",
    move.accuracy === true && move.category !== "Status" && "Needs no accuracy roll.",
  ];
}

/**
 * @param {Move} move
 * @param {string} subject
 */
function aftermathSentences(move, subject) {
  return [
    move.heal && `Heals ${subject} by ${percent(move.heal)} of max HP.`,
    move.drain && `The user regains ${percent(move.drain)} of the damage done.`,
    move.recoil && `The user takes ${percent(move.recoil)} of the damage done as recoil.`,
    move.hasCrashDamage && "A miss costs the user half its max HP.",
    move.forceSwitch && "Drives the target out of battle, and a random party member takes its place.",
    // The package marks Revival Blessing as a switch only to prompt for a party member.
    move.selfSwitch && move.name !== "Revival Blessing" && "The user switches out.",
    move.selfdestruct && "The user faints.",
    move.flags.cantusetwice && "Cannot be used twice in a row.",
    move.flags.defrost && "Thaws a frozen user.",
  ];
}

/** @param {Move} move */
function needsText(move) {
  const effects = [move, move.self, move.secondary, move.secondary?.self, ...(move.secondaries ?? [])];
  return effects.some(
    (effect) =>
      effect &&
      (Object.keys(effect).some((field) => !KNOWN_FIELDS.has(field)) ||
        (effect.volatileStatus && !CONDITIONS[effect.volatileStatus])),
  );
}

/** @param {Move} move */
function describe(move) {
  const text = MOVE_TEXTS.get(toKey(move.name));
  const subject = SUBJECTS[move.target] ?? "the target";
  const effects = [
    text,
    ...damageSentences(move),
    ...[move, ...(move.secondaries ?? [move.secondary])].flatMap((effect) => effectSentences(effect, subject)),
    ...effectSentences(move.selfBoost, "the user"),
    ...aftermathSentences(move, subject),
  ].filter(Boolean);
  if ((!text && needsText(move)) || (effects.length === 0 && move.basePower === 0)) {
    throw new Error(`${move.name} needs a line in move-texts.mjs`);
  }
  const kinds = KINDS.filter((kind) => move.flags[kind]);
  return [
    ...(effects.length > 0 ? effects : ["A plain attack."]),
    AREAS[move.target],
    move.priority !== 0 &&
      (move.priority > 0 ? `Goes early (priority +${move.priority}).` : `Goes late (priority ${move.priority}).`),
    kinds.length > 0 && `A ${list(kinds)} move.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Move} move */
export function moveRow(move) {
  const key = toKey(move.name);
  return {
    key,
    name: move.name,
    type: toKey(move.type),
    category: toKey(move.category),
    power: move.basePower || undefined,
    accuracy: move.accuracy === true ? undefined : move.accuracy,
    // The package gives Struggle 1 PP, but it never runs out.
    pp: key === STRUGGLE ? undefined : move.pp,
    ...effectsOf(move),
    ...usesOf(move),
    description: describe(move),
  };
}
