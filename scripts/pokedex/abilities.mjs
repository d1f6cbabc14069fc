import { ABILITY_TEXTS } from "./ability-texts.mjs";
import { toKey } from "./keys.mjs";

/** @param {string} name */
export function abilityRow(name) {
  const key = toKey(name);
  const description = ABILITY_TEXTS.get(key);
  if (!description) throw new Error(`${name} needs a line in ability-texts.mjs`);
  return { key, name, description };
}
