//! A connection between a page and the test's own server, on loopback, that can be made bad.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Line {
    Good,
    /// Each reply takes most of a second.
    Slow,
    /// Requests arrive, and their replies are lost.
    OneWay,
    Cut,
}

pub struct Link {
    pub url: String,
    line: Arc<Mutex<Line>>,
}

impl Link {
    pub fn to(port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let line = Arc::new(Mutex::new(Line::Good));
        let shared = line.clone();
        thread::spawn(move || {
            for page in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(("127.0.0.1", port)) else { continue };
                relay(&page, &server, shared.clone(), false);
                relay(&server, &page, shared.clone(), true);
            }
        });
        Self { url, line }
    }

    pub fn set(&self, line: Line) {
        *self.line.lock().unwrap() = line;
    }
}

fn relay(from: &TcpStream, to: &TcpStream, line: Arc<Mutex<Line>>, is_reply: bool) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 20];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let line = *line.lock().unwrap();
            match (line, is_reply) {
                (Line::Cut, _) | (Line::OneWay, true) => break,
                (Line::Slow, true) => thread::sleep(Duration::from_millis(700)),
                _ => {}
            }
            if to.write_all(&buffer[..count]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
