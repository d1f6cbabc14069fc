// wasm-bindgen writes this module from src-web/worker.
export default function start(): Promise<unknown>;
export function open(setup: string): Promise<void>;
export function answer(name: string, body: unknown, write: string | null): Promise<unknown>;
