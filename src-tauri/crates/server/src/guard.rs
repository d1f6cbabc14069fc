//! Who may talk to the server.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use hahmo_api::{Result, refuse};
use subtle::ConstantTimeEq;

use crate::own_addresses;

pub struct Guard {
    /// Only on the local network.
    token: Option<String>,
}

impl Guard {
    pub fn new(lan: bool) -> Self {
        Self { token: lan.then(|| format!("{:032x}", rand::random::<u128>())) }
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

    pub fn check_token(&self, headers: &HeaderMap) -> Result<()> {
        let Some(token) = &self.token else { return Ok(()) };
        let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let valid = given.is_some_and(|(scheme, given)| {
            scheme.eq_ignore_ascii_case("bearer") && given.trim().as_bytes().ct_eq(token.as_bytes()).into()
        });
        if valid { Ok(()) } else { Err(refuse!("token-needed")) }
    }
}
