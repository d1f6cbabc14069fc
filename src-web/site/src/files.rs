//! The site's files: the frontend that every host has, the backend's worker, and what installs them.

use std::collections::BTreeMap;

use serde_json::json;
use sha2::{Digest, Sha256};

const WEB_ONLY: [(&str, &[u8]); 6] = [
    ("hahmo_worker.js", include_bytes!(concat!(env!("OUT_DIR"), "/hahmo_worker.js"))),
    ("hahmo_worker_bg.wasm", include_bytes!(concat!(env!("OUT_DIR"), "/hahmo_worker_bg.wasm"))),
    ("icon.png", include_bytes!("../../../src-tauri/icons/icon.png")),
    ("install.js", include_bytes!("../../static/install.js")),
    ("manifest.webmanifest", include_bytes!("../../static/manifest.webmanifest")),
    ("worker.js", include_bytes!("../../static/worker.js")),
];
const SERVICE_WORKER: &str = include_str!("../../static/sw.js");
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
                      img-src 'self' data: blob:; form-action 'none'; base-uri 'none'";

fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// A page has no environment, so it is told what the other hosts read from theirs.
fn settings() -> String {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let offline = variable("HAHMO_OFFLINE").is_some_and(|value| value != "0" && value != "false");
    json!({ "offline": offline, "pokeapi_url": variable("HAHMO_POKEAPI_URL") }).to_string().replace('<', r"\u003c")
}

/// `install.js` starts the frontend, once the service worker has all of it.
fn page(usual: &str) -> String {
    let (head, rest) = usual.split_once("<!-- start -->").expect("the page marks its start");
    let (_, tail) = rest.split_once("<!-- /start -->").expect("and the end of that");
    format!(
        r##"{head}<meta http-equiv="Content-Security-Policy" content="{POLICY}" />
    <meta name="theme-color" content="#19151d" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon.png" />
    <script type="application/json" id="web-app">{}</script>
    <script type="module" src="install.js"></script>{tail}"##,
        settings()
    )
}

pub fn all() -> BTreeMap<&'static str, Vec<u8>> {
    let shared = hahmo_assets::ASSETS.iter().map(|asset| (asset.path, asset.bytes));
    let mut files: BTreeMap<_, _> = shared.chain(WEB_ONLY).map(|(name, bytes)| (name, bytes.to_vec())).collect();
    files.insert("index.html", page(&String::from_utf8_lossy(&files["index.html"])).into());

    let listed =
        |(name, bytes): (&&str, &Vec<u8>)| json!({ "name": name, "bytes": bytes.len(), "sha256": sha256(bytes) });
    let list = json!(files.iter().map(listed).collect::<Vec<_>>());
    let build = json!({ "version": sha256(list.to_string().as_bytes())[..16], "files": list });
    files.insert("sw.js", format!("const BUILD = {build};\n{SERVICE_WORKER}").into());
    files
}
