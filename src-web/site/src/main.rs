//! `hahmo-site build FOLDER` and `hahmo-site serve FOLDER PORT`, which `scripts/web` runs.

mod files;

use std::error::Error;
use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;

use axum::Router;
use tower_http::services::ServeDir;

fn build(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    for (name, bytes) in files::all() {
        fs::write(folder.join(name), bytes)?;
    }
    Ok(())
}

/// As a plain host does, with no header of Hahmo's.
async fn serve(folder: &str, port: u16) -> Result<(), Box<dyn Error>> {
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!("http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, Router::new().fallback_service(ServeDir::new(folder))).await?)
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [command, folder] if command == "build" => build(Path::new(folder)),
        [command, folder, port] if command == "serve" => serve(folder, port.parse()?).await,
        _ => Err("usage: hahmo-site build FOLDER | serve FOLDER PORT".into()),
    }
}
