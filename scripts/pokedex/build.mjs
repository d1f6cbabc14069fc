// Writes the bundled Pokémon tables. Run it with `npm run build`.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { abilityRow } from "./abilities.mjs";
import { checkEvolutionTexts } from "./evolution-texts.mjs";
import { listForms } from "./forms.mjs";
import { compare } from "./keys.mjs";
import { allMoves } from "./learnsets.mjs";
import { checkEffects } from "./move-effects.mjs";
import { checkUses, STRUGGLE } from "./move-uses.mjs";
import { moveRow } from "./moves.mjs";
import { loadSource } from "./source.mjs";
import { abilitiesOf, speciesRow } from "./species.mjs";
import { terrainRows } from "./terrains.mjs";
import { typeRows } from "./types.mjs";

/**
 * One row on each line keeps the diffs readable.
 * @param {string} file
 * @param {object[]} rows
 */
function writeTable(file, rows) {
  const path = join(import.meta.dirname, "../../data/rules", file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`);
  console.log(`${file}: ${rows.length} rows`);
}

/** @type {(a: {key: string}, b: {key: string}) => number} */
const byKey = (a, b) => compare(a.key, b.key);

const source = loadSource();
const forms = listForms(source);
const species = forms.map((form) => speciesRow(source, form, forms));
checkEvolutionTexts(species);
const learnt = forms.flatMap(({ entry }) => [...allMoves(source, entry)]);
const moves = [...new Set([...learnt, STRUGGLE])].map((id) => moveRow(source.moves[id]));
checkUses(moves);
checkEffects(moves);
const abilities = [...new Set(forms.flatMap(abilitiesOf))];
const wild = forms.filter((_, index) => !species[index].tags);

writeTable("species/pokedex.json", species);
writeTable("move/pokedex.json", moves.sort(byKey));
writeTable("ability/pokedex.json", abilities.map(abilityRow).sort(byKey));
writeTable("type/pokedex.json", typeRows(source));
writeTable("terrain/hahmo.json", terrainRows(source, wild));
