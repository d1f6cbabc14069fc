// A plain script, so that the wasm is on its way before anything else is read. WebKit would fetch a preload twice.
{
  const compiled = WebAssembly.compileStreaming(fetch("hahmo_ui_bg.wasm"));
  import("./hahmo_ui.js").then(({ default: start }) => start({ module_or_path: compiled }));
}
