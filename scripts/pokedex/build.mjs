// Writes the bundled Pokémon tables. Run it with `npm run build`.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listForms } from "./forms.mjs";
import { loadSource } from "./source.mjs";
import { speciesRow } from "./species.mjs";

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

const source = loadSource();
const forms = listForms(source);
const species = forms.map((form) => speciesRow(source, form));

writeTable("species/pokedex.json", species);
