//! A stand-in for PokeAPI on loopback. It writes HTTP by hand, so that it can also write it wrongly.

use std::io::{BufRead, BufReader, Write};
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
    let user_agent = head.iter().find_map(|line| line.strip_prefix("user-agent: ")).unwrap_or_default().to_owned();
    let request = {
        let mut requests = log.requests.lock().unwrap();
        let repeats = requests.iter().filter(|earlier| earlier.path == path).count();
        requests
            .push_mut(Request { path, user_agent, base: format!("http://{}", stream.local_addr().ok()?), repeats })
            .clone()
    };
    log.most_open.fetch_max(log.open.fetch_add(1, SeqCst) + 1, SeqCst);
    let reply = answer(&request);
    log.open.fetch_sub(1, SeqCst);
    let (status, extra, length, body) = match reply {
        Reply::Body(status, body) => (status, String::new(), body.len(), body),
        Reply::RetryAfter(seconds) => (429, format!("Retry-After: {seconds}\r\n"), 0, Vec::new()),
        Reply::CutOff(body) => (200, String::new(), body.len(), body[..body.len() / 2].to_vec()),
        Reply::Silence => {
            thread::sleep(Duration::from_secs(30));
            return None;
        }
    };
    let head = format!("HTTP/1.1 {status} Mock\r\nConnection: close\r\nContent-Length: {length}\r\n{extra}\r\n");
    stream.write_all(&[head.as_bytes(), &body].concat()).ok()
}
