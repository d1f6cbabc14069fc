/**
 * Reads lines of "key: text". Keys that share a text are separated by spaces.
 * @param {string} lines
 */
export function parseTable(lines) {
  /** @type {Map<string, string>} */
  const table = new Map();
  for (const line of lines.trim().split("\n")) {
    const colon = line.indexOf(": ");
    if (colon < 0) throw new Error(`No key in "${line}"`);
    for (const key of line.slice(0, colon).split(" ")) {
      if (table.has(key)) throw new Error(`${key} is listed twice`);
      table.set(key, line.slice(colon + 2));
    }
  }
  return table;
}
