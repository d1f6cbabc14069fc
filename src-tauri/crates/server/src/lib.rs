//! The commands and the frontend over HTTP.

mod addresses;
mod guard;
mod routes;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::thread::{self, JoinHandle};

use hahmo_api::host::Invitation;
use hahmo_service::Service;
use qrcode::QrCode;
use qrcode::render::{svg, unicode};
use tokio::sync::oneshot;

use addresses::lan_address;
use guard::Guard;

pub const USUAL_PORT: u16 = 4246;

/// More requests than this wait their turn.
const COMMANDS_AT_ONCE: usize = 16;

/// It serves until it is dropped.
pub struct Server {
    url: String,
    for_players: Invitation,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Server {
    /// On loopback; or with `lan` on every interface, behind a new random token. Port 0 picks a free one.
    pub fn start(service: Service, port: u16, lan: bool) -> io::Result<Self> {
        let listener = TcpListener::bind((if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port))?;
        listener.set_nonblocking(true)?;
        let guard = Guard::new(lan);
        let address = SocketAddr::new(
            lan.then(lan_address).flatten().unwrap_or(Ipv4Addr::LOCALHOST.into()),
            listener.local_addr()?.port(),
        );
        let url =
            format!("http://{address}/{}", guard.token().map(|token| format!("?token={token}")).unwrap_or_default());

        let for_players = invitation(format!("http://{address}/?players={}", guard.players_token));
        let router = routes::router(service, guard, &for_players);

        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(COMMANDS_AT_ONCE)
            .enable_all()
            .build()?;
        let (stop, stopped) = oneshot::channel();
        // Dropping the runtime closes open connections too, so a phone that is already connected is cut off.
        let thread = thread::spawn(move || {
            runtime.block_on(async {
                let serving = axum::serve(tokio::net::TcpListener::from_std(listener)?, router);
                tokio::select! {
                    ended = serving.into_future() => ended,
                    _ = stopped => Ok(()),
                }
            })
        });
        Ok(Self { url, for_players, stop: Some(stop), thread: Some(thread) })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn invitation(&self) -> Invitation {
        invitation(self.url.clone())
    }

    /// The read-only link to the players' screen.
    pub fn for_players(&self) -> &Invitation {
        &self.for_players
    }

    /// Light on dark, as most terminals are.
    pub fn qr_text(&self) -> String {
        let draw = |code: QrCode| {
            code.render().dark_color(unicode::Dense1x2::Light).light_color(unicode::Dense1x2::Dark).build()
        };
        QrCode::new(&self.url).map(draw).unwrap_or_default()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.take();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn invitation(url: String) -> Invitation {
    let qr_code = QrCode::new(&url).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    Invitation { on_network: !url.starts_with("http://127."), url, qr_code }
}
