import { toKey } from "./keys.mjs";

/** @import { Source } from "./source.mjs" */

/** In the games' order. All are light, as they lie behind dark text. */
const COLOURS = {
  Normal: "#cfc6b4",
  Fire: "#f29a62",
  Water: "#7fb8ee",
  Electric: "#f3d65c",
  Grass: "#93c97e",
  Ice: "#a5e0e2",
  Fighting: "#e88b80",
  Poison: "#d197d8",
  Ground: "#dfbb7e",
  Flying: "#a9b8f0",
  Psychic: "#f693b4",
  Bug: "#bfcc62",
  Rock: "#c2ae82",
  Ghost: "#ab9cc8",
  Dragon: "#b9a0f2",
  Dark: "#ab9d96",
  Steel: "#b4c2cc",
  Fairy: "#f5bce2",
};

/** The package's codes for the damage that a type takes. */
const [WEAK, RESISTS, IMMUNE] = [1, 2, 3];

/** @param {Source} source */
export function typeRows(source) {
  return Object.entries(COLOURS).map(([name, color]) => {
    const key = toKey(name);
    /** @param {number} code */
    const attackers = (code) =>
      Object.keys(COLOURS)
        .filter((type) => source.typeChart[key].damageTaken[type] === code)
        .map(toKey);
    return { key, name, color, weak_to: attackers(WEAK), resists: attackers(RESISTS), immune_to: attackers(IMMUNE) };
  });
}
