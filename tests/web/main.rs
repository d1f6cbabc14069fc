//! The web app, at phone size and under a sub-path.

mod alone;
mod troubles;
mod two_devices;
mod versions;

use std::path::{Path, PathBuf};

use hahmo_tests::*;
use tempfile::TempDir;

/// The fields are dropped in this order.
struct Phone {
    page: Page,
    site: Site,
    profile: TempDir,
}

impl Phone {
    fn new(pokeapi: Option<&str>) -> Self {
        let (site, profile) = (Site::start(pokeapi), TempDir::new().unwrap());
        Self { page: site.open(profile.path(), Screen::Phone), site, profile }
    }

    fn restart_browser(self) -> Self {
        let Self { page, site, profile } = self;
        drop(page);
        Self { page: site.open(profile.path(), Screen::Phone), site, profile }
    }
}

fn add_race(page: &Page, name: &str) -> Result<Value, Value> {
    page.attempt("edit_rows", json!({ "add": { "kind": "race", "cells": { "name": name } } }))
}

fn races(page: &Page) -> Vec<String> {
    items(&page.call("list_rows", json!({ "kind": "race" }))).iter().map(|row| text(&row["name"]).to_owned()).collect()
}

/// The file that `press` makes the browser save.
fn download(page: &Page, folder: &Path, press: impl FnOnce()) -> PathBuf {
    let folder = tempfile::tempdir_in(folder).unwrap().keep();
    page.devtools("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder }));
    press();
    eventually(|| {
        let mut files = std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
        files
            .find(|file| file.extension().is_some_and(|it| it == "zip" || it == "pdf"))
            .ok_or("nothing was saved".into())
    })
}
