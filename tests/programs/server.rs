//! Every request here goes to the test's own server, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use hahmo_api::commands::NAMES;
use hahmo_tests::*;

fn status(server: &Served, line: &str, headers: &str) -> u16 {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let headers = headers.replace("OWN", &format!("127.0.0.1:{}", server.port)).replace('\n', "\r\n");
    write!(stream, "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
    BufReader::new(stream).lines().next().unwrap().unwrap().split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn an_error_has_a_code_a_message_and_a_field() {
    let dir = home();
    let server = Served::start(dir.path());
    let (status, error) = server.post("roll_pokemon", &json!({ "species": "pichu", "level": 0 })).unwrap();
    assert_eq!((status, text(&error["code"]), text(&error["field"])), (400, "bad-level", "level"));
    assert!(text(&error["message"]).contains("100"));
    for (command, body, status) in
        [("roll_character", json!(7), 400), ("roll_party", json!({ "count": 51 }), 400), ("save_file", json!({}), 404)]
    {
        assert_eq!(server.post(command, &body).unwrap().0, status);
    }
}

#[test]
fn a_web_page_cannot_reach_it() {
    let dir = home();
    let server = Served::start(dir.path());
    for (line, headers, expected) in [
        ("POST /api/roll_character", "Host: OWN", 200),
        ("POST /api/roll_character", "Host: OWN\nOrigin: http://OWN", 200),
        ("POST /api/roll_character", "Host: OWN\nOrigin: http://other.example", 403),
        ("POST /api/roll_character", "Host: OWN\nOrigin: null", 403),
        ("POST /api/roll_character", "Host: other.example", 403),
        ("GET /", "Host: localhost.other.example", 403),
        ("GET /", "Host: localhost", 200),
        ("GET /api/roll_character", "Host: OWN", 405),
        ("GET /../hahmo.db", "Host: OWN", 404),
        ("POST /api/import_pack", "Host: OWN\nContent-Length: 999999999", 413),
    ] {
        assert_eq!(status(&server, line, headers), expected, "{line} {headers}");
    }
}

#[test]
fn on_the_local_network_nothing_works_without_the_token() {
    let dir = home();
    let [server, other] = [(); 2].map(|()| Served::by(&mut hahmo(dir.path(), &["serve", "--lan", "--port", "0"])));
    let token = server.token.as_deref().unwrap();
    assert!(token.len() >= 22 && token.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    for wrong in [None, Some(""), Some(&token[1..]), other.token.as_deref()] {
        assert_eq!(post(server.port, wrong, "list_library", &json!({})).unwrap().0, 401);
    }
    assert_eq!(server.call("list_library", json!({}))["total"], 0);
}

#[test]
fn the_players_token_opens_their_view_and_nothing_else() {
    let dir = home();
    let server = Served::start(dir.path());
    let link = server.call("invite_players", json!({}));
    let token = text(&link["url"]).split_once("/?players=").unwrap().1;
    server.call("fight", json!({ "act": { "join": { "name": "Aino" } } }));
    for &command in NAMES.iter().chain(&["invite_players"]).filter(|name| **name != "players_view") {
        let (status, error) = post(server.port, Some(token), command, &json!({})).unwrap();
        assert_eq!((status, text(&error["code"])), (401, "players-only"), "{command}");
    }
    let (status, view) = post(server.port, Some(token), "players_view", &json!({})).unwrap();
    assert_eq!((status, text(&view["fighters"][0]["name"])), (200, "Aino"));
}

#[test]
fn twenty_clients_for_thirty_seconds_meet_no_error_and_lose_no_write() {
    let dir = home();
    let (server, start) = (&Served::start(dir.path()), Instant::now());
    let client = |client: u8| {
        let mut names = Vec::new();
        while start.elapsed() < Duration::from_secs(30) {
            let name = names.push_mut(format!("Folk {client} {}", names.len())).clone();
            server.call("edit_rows", json!({ "add": { "kind": "race", "cells": { "name": name } } }));
            assert_eq!(server.call("generate", json!({ "pins": { "race": name } }))["character"]["race"]["name"], name);
            server.call("roll_encounter", json!({ "enemy": { "level": 9 }, "count": 3 }));
            server.call("change_settings", json!({ "change": { "set": { "feats.chance": client.to_string() } } }));
        }
        names
    };
    let written: Vec<_> = thread::scope(|scope| {
        let clients: Vec<_> = (0..20_u8).map(|number| scope.spawn(move || client(number))).collect();
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });
    let stored = json_lines(dir.path(), "tables list race");
    assert_eq!(stored.len(), 9 + written.len());
    assert!(written.iter().all(|name| stored.iter().any(|row| row["name"] == *name)));
}
