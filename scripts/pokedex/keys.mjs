/**
 * PokeAPI's spelling: "King's Shield" is "kings-shield".
 * @param {string} name
 */
export function toKey(name) {
  const key = name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9 -]/g, "")
    .replaceAll(" ", "-");
  // PokeAPI keeps this move's older spelling.
  return key === "vise-grip" ? "vice-grip" : key;
}

/**
 * The package's spelling: "King's Shield" is "kingsshield".
 * @param {string} name
 */
export function toId(name) {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}

/**
 * Orders by code point, so that the output does not depend on the locale.
 * @param {string} a
 * @param {string} b
 */
export function compare(a, b) {
  return Number(a > b) - Number(a < b);
}
