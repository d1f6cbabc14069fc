// A plain script, so that the wasm is on its way before anything else is read. WebKit would fetch a preload twice,
// and is slower to compile a stream than the whole file.
{
  const compiled = fetch("hahmo_ui_bg.wasm")
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  import("./hahmo_ui.js").then(({ default: start }) => start({ module_or_path: compiled }));
}
