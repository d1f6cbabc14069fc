// Loads the facts from pokemon-showdown. It is fetched rather than installed: its server dependencies are heavy.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const VERSION = "0.11.11";
const SHA512 = "FdW7gt3TkG4AdXmpMTPYX2kx42VEfY8tQApjW9wEHOGzwH6Kn97wD0o5uIzAc4xpO1W+Tim70Ti9+FNkMNCA2w==";

/**
 * @typedef {object} Entry A species or one of its forms.
 * @property {number} num
 * @property {string} name
 * @property {string[]} types
 * @property {Record<"hp" | "atk" | "def" | "spa" | "spd" | "spe", number>} baseStats
 * @property {Record<string, string>} abilities By slot; H is the hidden one.
 * @property {string[]} eggGroups
 * @property {string} [baseSpecies]
 * @property {string} [forme]
 * @property {string} [baseForme]
 * @property {string} [changesFrom]
 * @property {string | string[]} [battleOnly]
 * @property {boolean} [isCosmeticForme]
 * @property {string} [prevo]
 * @property {string[]} [evos]
 * @property {number} [evoLevel]
 * @property {string} [evoType] Left out for an evolution by level.
 * @property {string} [evoItem]
 * @property {string} [evoMove]
 * @property {string} [evoCondition]
 * @property {string} [gender] M, F or N, where all have the same.
 * @property {boolean} [canHatch]
 * @property {number} [gen]
 * @property {string[]} [tags]
 */

/**
 * @typedef {object} Effect What a move does to one Pokémon.
 * @property {number} [chance]
 * @property {string} [status]
 * @property {string} [volatileStatus]
 * @property {Record<string, number>} [boosts]
 * @property {Effect} [self]
 */

/**
 * @typedef {object} MoveFields
 * @property {string} name
 * @property {string} type
 * @property {string} category
 * @property {number} basePower
 * @property {number | true} accuracy
 * @property {number} pp
 * @property {number} priority
 * @property {string} target
 * @property {Record<string, number>} flags
 * @property {Effect | null} [secondary]
 * @property {Effect[] | null} [secondaries]
 * @property {Effect} [selfBoost]
 * @property {number | number[]} [multihit]
 * @property {number[]} [drain]
 * @property {number[]} [recoil]
 * @property {number[]} [heal]
 * @property {number} [critRatio]
 * @property {boolean} [willCrit]
 * @property {boolean | string} [ohko]
 * @property {number | string} [damage]
 * @property {boolean | string} [selfSwitch]
 * @property {boolean | string} [selfdestruct]
 * @property {boolean} [forceSwitch]
 * @property {boolean} [breaksProtect]
 * @property {boolean} [hasCrashDamage]
 * @property {boolean} [ignoreDefensive]
 * @property {boolean} [ignoreAbility]
 * @property {string} [overrideDefensiveStat]
 * @typedef {MoveFields & Effect} Move
 */

/**
 * @typedef {object} Source Every table is keyed by the package's ids.
 * @property {Record<string, Entry>} pokedex
 * @property {Record<string, {learnset?: Record<string, string[]>}>} learnsets "9L12" is level 12 in generation 9.
 * @property {Record<string, Move>} moves
 * @property {Record<string, {damageTaken: Record<string, number>}>} typeChart
 */

/** @returns {Source} */
export function loadSource() {
  const folder = mkdtempSync(join(tmpdir(), "pokedex-"));
  try {
    execFileSync("npm", ["pack", "--silent", `pokemon-showdown@${VERSION}`], { cwd: folder });
    const archive = join(folder, `pokemon-showdown-${VERSION}.tgz`);
    if (createHash("sha512").update(readFileSync(archive)).digest("base64") !== SHA512) {
      throw new Error("The package does not match its checksum");
    }
    const files = ["pokedex", "learnsets", "moves", "typechart"].map((name) => `package/dist/data/${name}.js`);
    execFileSync("tar", ["xzf", archive, ...files], { cwd: folder });
    const require = createRequire(import.meta.url);
    const [{ Pokedex }, { Learnsets }, { Moves }, { TypeChart }] = files.map((file) => require(join(folder, file)));
    return { pokedex: Pokedex, learnsets: Learnsets, moves: Moves, typeChart: TypeChart };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
