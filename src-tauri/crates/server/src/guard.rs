//! Who may talk to the server.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use hahmo_api::commands::{Command, GetPlayersView};
use hahmo_api::{Result, refuse};
use subtle::ConstantTimeEq;

use crate::addresses::own_addresses;

pub struct Guard {
    /// Only on the local network.
    token: Option<String>,
    /// It opens the players' view, and nothing else.
    pub players_token: String,
}

impl Guard {
    pub fn new(lan: bool) -> Self {
        let new_token = || format!("{:032x}", rand::random::<u128>());
        Self { token: lan.then(new_token), players_token: new_token() }
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// A web page can make a browser send requests here. They carry its own name as `Host` or as `Origin`.
    pub fn check_origin(&self, headers: &HeaderMap) -> Result<()> {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let same_origin = headers
            .get_all(header::ORIGIN)
            .iter()
            .all(|origin| origin.as_bytes() == format!("http://{host}").as_bytes());
        if same_origin && host.parse().is_ok_and(|authority| self.is_own(&authority)) {
            Ok(())
        } else {
            Err(refuse!("foreign-origin"))
        }
    }

    fn is_own(&self, authority: &Authority) -> bool {
        let own = match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || (self.token.is_some() && own_addresses().any(|own| own == address)),
            Err(_) => authority.host().eq_ignore_ascii_case("localhost"),
        };
        own && !authority.as_str().contains('@')
    }

    pub fn check_token(&self, headers: &HeaderMap, command: &str) -> Result<()> {
        let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let given =
            given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, token)| token.trim());
        let is = |token: &str| bool::from(given.as_bytes().ct_eq(token.as_bytes()));
        match &self.token {
            _ if is(&self.players_token) && command == GetPlayersView::NAME => Ok(()),
            _ if is(&self.players_token) => Err(refuse!("players-only")),
            Some(token) if !is(token) => Err(refuse!("token-needed")),
            _ => Ok(()),
        }
    }
}
