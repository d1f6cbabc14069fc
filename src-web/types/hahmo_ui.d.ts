// wasm-bindgen writes this module from src-ui.
export default function start(): Promise<unknown>;
