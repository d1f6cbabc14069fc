//! A stand-in for PokeAPI on loopback. It writes HTTP by hand, so that it can also write it wrongly.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

pub enum Reply {
    Body(u16, Vec<u8>),
    RetryAfter(u32),
    /// Half of the body that the header promises.
    CutOff(Vec<u8>),
    Silence,
    /// With an ETag, in gzip, and only to a client that asks for gzip.
    Tagged(&'static str, Vec<u8>),
    /// In four pieces, with this pause after each.
    Trickle(Duration, Vec<u8>),
}

impl Reply {
    pub fn json(value: serde_json::Value) -> Self {
        Self::Body(200, value.to_string().into())
    }

    pub fn not_found() -> Self {
        Self::Body(404, "Not Found".into())
    }
}

#[derive(Clone)]
pub struct Request {
    pub path: String,
    pub user_agent: String,
    pub takes_gzip: bool,
    pub if_none_match: String,
    /// The mock's own address, for replies that hold URLs.
    pub base: String,
    /// How many requests for this path came before.
    pub repeats: usize,
}

#[derive(Default)]
struct Log {
    requests: Mutex<Vec<Request>>,
    open: AtomicUsize,
    most_open: AtomicUsize,
}

pub struct Mock {
    pub url: String,
    log: Arc<Log>,
}

impl Mock {
    pub fn start(answer: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self { url: format!("http://{}", listener.local_addr().unwrap()), log: Arc::default() };
        let (log, answer) = (mock.log.clone(), Arc::new(answer));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (log, answer) = (log.clone(), answer.clone());
                thread::spawn(move || serve(stream, &log, &*answer));
            }
        });
        mock
    }

    pub fn requests(&self) -> Vec<Request> {
        self.log.requests.lock().unwrap().clone()
    }

    pub fn paths(&self) -> Vec<String> {
        self.requests().into_iter().map(|request| request.path).collect()
    }

    pub fn most_at_once(&self) -> usize {
        self.log.most_open.load(SeqCst)
    }
}

fn serve(mut stream: TcpStream, log: &Log, answer: &dyn Fn(&Request) -> Reply) -> Option<()> {
    let head: Vec<_> = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
    let path = head.first()?.split(' ').nth(1)?.to_owned();
    let header = |name: &str| {
        let mut headers = head.iter().filter_map(|line| line.split_once(": "));
        headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).unwrap_or_default().1.to_owned()
    };
    let (user_agent, if_none_match) = (header("user-agent"), header("if-none-match"));
    let takes_gzip = header("accept-encoding").contains("gzip");
    let request = {
        let mut requests = log.requests.lock().unwrap();
        let repeats = requests.iter().filter(|earlier| earlier.path == path).count();
        requests
            .push_mut(Request {
                path,
                user_agent,
                takes_gzip,
                if_none_match,
                base: format!("http://{}", stream.local_addr().ok()?),
                repeats,
            })
            .clone()
    };
    log.most_open.fetch_max(log.open.fetch_add(1, SeqCst) + 1, SeqCst);
    let reply = answer(&request);
    log.open.fetch_sub(1, SeqCst);
    let pause = if let Reply::Trickle(pause, _) = reply { pause } else { Duration::ZERO };
    let (status, extra, length, body) = match reply {
        Reply::Trickle(_, body) => (200, String::new(), body.len(), body),
        Reply::Tagged(..) if !request.takes_gzip => (406, String::new(), 0, Vec::new()),
        Reply::Tagged(etag, _) if request.if_none_match == etag => (304, format!("ETag: {etag}\r\n"), 0, Vec::new()),
        Reply::Tagged(etag, body) => {
            let mut packed = Vec::new();
            flate2::read::GzEncoder::new(&body[..], Default::default()).read_to_end(&mut packed).ok()?;
            (200, format!("ETag: {etag}\r\nContent-Encoding: gzip\r\n"), packed.len(), packed)
        }
        Reply::Body(status, body) => (status, String::new(), body.len(), body),
        Reply::RetryAfter(seconds) => (429, format!("Retry-After: {seconds}\r\n"), 0, Vec::new()),
        Reply::CutOff(body) => (200, String::new(), body.len(), body[..body.len() / 2].to_vec()),
        Reply::Silence => {
            thread::sleep(Duration::from_secs(30));
            return None;
        }
    };
    let extra = extra + "Access-Control-Allow-Origin: *\r\n";
    let head = format!("HTTP/1.1 {status} Mock\r\nConnection: close\r\nContent-Length: {length}\r\n{extra}\r\n");
    stream.write_all(head.as_bytes()).ok()?;
    for piece in body.chunks(body.len() / 4 + 1) {
        stream.write_all(piece).ok()?;
        thread::sleep(pause);
    }
    Some(())
}
