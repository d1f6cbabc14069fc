import start from "./hahmo_ui.js";

start();
// Left to itself, the browser would ask for each font only after a first layout without it.
for (const font of document.fonts) font.load();
