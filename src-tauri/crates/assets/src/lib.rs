//! The frontend's files, for every host.

pub struct Asset {
    pub path: &'static str,
    pub mime: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! asset {
    (built $name:literal, $mime:literal) => {
        Asset { path: $name, mime: $mime, bytes: include_bytes!(concat!(env!("OUT_DIR"), "/", $name)) }
    };
    ($folder:literal $name:literal, $mime:literal) => {
        Asset { path: $name, mime: $mime, bytes: include_bytes!(concat!("../../../../", $folder, "/", $name)) }
    };
}

pub static ASSETS: [Asset; 12] = [
    asset!(built "index.html", "text/html; charset=utf-8"),
    asset!(built "style.css", "text/css"),
    asset!(built "hahmo_ui.js", "text/javascript"),
    asset!(built "hahmo_ui_bg.wasm", "application/wasm"),
    asset!("src-ui/static" "check.js", "text/javascript"),
    asset!("src-ui/static" "start.js", "text/javascript"),
    asset!("src-ui/static" "logo.svg", "image/svg+xml"),
    asset!("data/fonts" "Alegreya-Bold.ttf", "font/ttf"),
    asset!("data/fonts" "Alegreya-Italic.ttf", "font/ttf"),
    asset!("data/fonts" "AlegreyaSans-Regular.ttf", "font/ttf"),
    asset!("data/fonts" "AlegreyaSans-Bold.ttf", "font/ttf"),
    asset!("data/fonts" "DejaVuSans-Symbols.ttf", "font/ttf"),
];

pub fn find(path: &str) -> Option<&'static Asset> {
    let path = Some(path.trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    ASSETS.iter().find(|asset| asset.path == path)
}
