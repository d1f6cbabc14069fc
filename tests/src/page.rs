//! Chromium or the real window, driven through WebDriver. Every step waits until it can be taken.

use std::cell::Cell;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use fantoccini::actions::{InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::driver::Driver;
use crate::{PATIENCE, Process, eventually, program};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Screen {
    Desktop,
    Phone,
    Landscape,
}

/// The first element in sight that matches a selector and, if words are given, is labelled so.
const FIND: &str = "
    const [selector, words] = arguments;
    const labels = (it) => [it.ariaLabel, it.textContent, it.querySelector('strong')?.textContent];
    const within = words ? document.querySelector('dialog[open]') ?? document : document;
    const found = [...within.querySelectorAll(selector)].find(
        (it) => it.getClientRects().length && !it.disabled && (!words || labels(it).some((label) => label?.trim() === words)));
    found?.scrollIntoView({ block: 'center' });
    return found ?? null;";

/// The client would wait for ever on a driver that has stopped answering.
fn in_time<T>(runtime: &Runtime, call: impl Future<Output = T>) -> Option<T> {
    runtime.block_on(async { tokio::time::timeout(2 * PATIENCE, call).await.ok() })
}

pub struct Page {
    client: Client,
    runtime: Runtime,
    is_stuck: Cell<bool>,
    driver: Arc<Driver>,
    /// When the driver was asked to start the program.
    pub launched: Instant,
}

impl Page {
    pub fn browser(url: &str, screen: Screen) -> Self {
        let page = Self::chromium(Driver::chromium(), screen, None);
        page.load(url);
        page
    }

    /// A blank page in a browser that keeps its storage in the folder, and that [`Page::kill`] can end.
    pub fn with_profile(profile: &Path, screen: Screen) -> Self {
        Self::chromium(Driver::start(Command::new("chromedriver").process_group(0), None), screen, Some(profile))
    }

    /// Every process of the browser, with no chance to finish anything.
    pub fn kill(self) {
        self.is_stuck.set(true);
        assert!(
            Command::new("kill").args(["-KILL", "--", &format!("-{}", self.driver_id())]).status().unwrap().success()
        );
    }

    /// A command of Chromium's DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        let session = self.reply(self.client.session_id()).unwrap().unwrap();
        let url = format!("http://127.0.0.1:{}/session/{session}/goog/cdp/execute", self.driver.port);
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let mut response = agent.post(url).send(json!({ "cmd": command, "params": parameters }).to_string()).unwrap();
        serde_json::from_reader::<_, Value>(response.body_mut().as_reader()).unwrap()["value"].take()
    }

    /// Goes to the tab of that number from 0, and opens it if it is the next one.
    pub fn tab(&self, number: usize) {
        if self.reply(self.client.windows()).unwrap().len() == number {
            self.reply(self.client.new_window(true)).unwrap();
        }
        let tab = self.reply(self.client.windows()).unwrap().remove(number);
        self.reply(self.client.switch_to_window(tab)).unwrap();
    }

    /// Goes to the window that the page has opened, once it is there.
    #[track_caller]
    pub fn other_window(&self) {
        let own = self.reply(self.client.window()).unwrap();
        let other = eventually(|| {
            let windows = self.reply(self.client.windows()).unwrap();
            windows.into_iter().find(|window| *window != own).ok_or("there is no other window".into())
        });
        self.reply(self.client.switch_to_window(other)).unwrap();
    }

    fn chromium(driver: Arc<Driver>, screen: Screen, profile: Option<&Path>) -> Self {
        let profile = profile.map(|folder| format!("--user-data-dir={}", folder.display()));
        let mut flags = vec![
            "--headless=new",
            "--disable-dev-shm-usage",
            "--disable-gpu",
            "--lang=en-US",
            "--window-size=1280,900",
            // Chromium's own services must not leave loopback either.
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        // Chromium does not start as root with its sandbox on.
        if fs::metadata("/proc/self").is_ok_and(|own| own.uid() == 0) {
            flags.push("--no-sandbox");
        }
        flags.extend(profile.as_deref());
        let mut options = json!({ "args": flags });
        if screen != Screen::Desktop {
            let (width, height) = if screen == Screen::Phone { (360, 640) } else { (640, 360) };
            let metrics = json!({ "width": width, "height": height, "pixelRatio": 1, "touch": true });
            options["mobileEmulation"] = json!({ "deviceMetrics": metrics });
        }
        Self::connect(driver, json!({ "goog:chromeOptions": options }))
    }

    pub fn window(home: &Path) -> Self {
        Self::window_of("hahmo-desktop", home)
    }

    pub fn window_of(name: &str, home: &Path) -> Self {
        let (display, number) =
            Process::start(Command::new("Xvfb").args(["-displayfd", "1", "-screen", "0", "1400x1000x24"]));
        let mut driver = Command::new("WebKitWebDriver");
        driver.env("DISPLAY", format!(":{number}")).env("TAURI_WEBVIEW_AUTOMATION", "true").env("LANG", "C.UTF-8");
        driver.env("HAHMO_OFFLINE", "1").env("HAHMO_DATA_DIR", home).env("XDG_DATA_HOME", home);
        // The display has no graphics card, and emulating one is slower than drawing without.
        driver.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
        let capabilities = json!({ "webkitgtk:browserOptions": { "binary": program(name) } });
        Self::connect(Driver::start(&mut driver, Some(display)), capabilities)
    }

    fn connect(driver: Arc<Driver>, capabilities: Value) -> Self {
        let port = driver.port;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let mut launched = Instant::now();
        let client = eventually(|| {
            launched = Instant::now();
            let mut builder = ClientBuilder::new(HttpConnector::new());
            builder.capabilities(capabilities.as_object().unwrap().clone());
            let connected = in_time(&runtime, builder.connect(&format!("http://127.0.0.1:{port}")));
            connected.expect("the driver answers").map_err(|error| error.to_string())
        });
        Self { client, runtime, is_stuck: Cell::new(false), driver, launched }
    }

    #[track_caller]
    fn reply<T>(&self, call: impl Future<Output = T>) -> T {
        let reply = in_time(&self.runtime, call);
        self.is_stuck.set(reply.is_none());
        reply.expect("the driver answers")
    }

    pub fn driver_id(&self) -> u32 {
        self.driver.process.0.id()
    }

    pub fn load(&self, url: &str) {
        self.reply(self.client.goto(url)).unwrap();
    }

    pub fn reload(&self) {
        self.reply(self.client.refresh()).unwrap();
    }

    pub fn back(&self) {
        self.script("history.back()", []);
    }

    /// To a view's address, such as `settings/abilities`.
    pub fn go(&self, route: &str) {
        self.find("main");
        self.script("location.hash = arguments[0]", [json!(format!("#/{route}"))]);
    }

    /// The body of an async function.
    #[track_caller]
    pub fn script<const N: usize>(&self, body: &str, arguments: [Value; N]) -> Value {
        let wrapped = format!(
            "const done = arguments[arguments.length - 1];
             (async () => {{ {body} }})().then((value) => done({{ value }}), (error) => done({{ error: `${{error}}` }}));"
        );
        let mut outcome = self.reply(self.client.execute_async(&wrapped, arguments.into())).unwrap();
        assert!(outcome["error"].is_null(), "{outcome}");
        outcome["value"].take()
    }

    #[track_caller]
    fn on<T, E: ToString>(&self, selector: &str, label: &str, step: impl AsyncFn(Element) -> Result<T, E>) -> T {
        eventually(|| {
            let attempt = async {
                let found = self.client.execute(FIND, vec![json!(selector), json!(label)]).await;
                let found = found.map_err(|error| error.to_string())?;
                let id = found.as_object().and_then(|it| it.values().next()?.as_str()).ok_or("it is not shown")?;
                let element = Element::from_element_id(self.client.clone(), id.to_owned().into());
                step(element).await.map_err(|error| error.to_string())
            };
            self.reply(attempt).map_err(|error: String| format!("{selector} {label}: {error}"))
        })
    }

    #[track_caller]
    pub fn find(&self, selector: &str) {
        self.on(selector, "", async |_| Ok::<_, String>(()));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.on(selector, "", async |element| element.click().await);
    }

    /// The button or link with that label.
    #[track_caller]
    pub fn press(&self, label: &str) {
        self.on("button, a, summary", label, async |element| element.click().await);
    }

    /// Two clicks, as quick as a hand makes them, at the same place.
    #[track_caller]
    pub fn double_click(&self, selector: &str, label: &str) {
        self.on(selector, label, async |element| {
            let mut mouse = MouseActions::new("mouse".into()).then(PointerAction::MoveToElement {
                element,
                duration: None,
                x: 0.0,
                y: 0.0,
            });
            for pause in [120, 0] {
                mouse = mouse
                    .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
                    .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT })
                    .pause(Duration::from_millis(pause));
            }
            self.client.perform_actions(mouse).await
        });
    }

    /// Within one task of the page, so that no reply comes between the presses.
    #[track_caller]
    pub fn press_at_once(&self, labels: &[&str]) {
        let script = "const buttons = [...document.querySelectorAll('button')];
            const labelled = (label) => buttons.find((it) => (it.ariaLabel ?? it.textContent.trim()) == label);
            arguments[0].map(labelled).forEach((button) => button.click());";
        self.script(script, [json!(labels)]);
    }

    #[track_caller]
    pub fn hover(&self, selector: &str) {
        self.on(selector, "", async |element| {
            let onto = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
            self.client.perform_actions(MouseActions::new("mouse".into()).then(onto)).await
        });
    }

    /// Selects what the field has, and types over it.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.on(selector, "", async |element| {
            self.client.execute("arguments[0].focus(); arguments[0].select()", vec![json!(element)]).await?;
            self.client.active_element().await?.send_keys(text).await
        });
    }

    /// Types into whatever has the focus, and holds modifiers to the end. Keys sent to an element could fail when
    /// they take it off the page.
    pub fn keys(&self, keys: &str) {
        let is_held = |key: &char| [Key::Shift, Key::Control, Key::Alt].map(char::from).contains(key);
        let mut actions = KeyActions::new("keyboard".into());
        for value in keys.chars() {
            actions = actions.then(KeyAction::Down { value });
            if !is_held(&value) {
                actions = actions.then(KeyAction::Up { value });
            }
        }
        for value in keys.chars().filter(is_held) {
            actions = actions.then(KeyAction::Up { value });
        }
        self.reply(self.client.perform_actions(actions)).unwrap();
    }

    #[track_caller]
    pub fn upload(&self, selector: &str, file: &Path) {
        self.on(selector, "", async |element| element.send_keys(file.to_str().unwrap()).await);
    }

    #[track_caller]
    pub fn choose(&self, selector: &str, label: &str) {
        self.on(selector, "", async |element| element.select_by_label(label).await);
    }

    #[track_caller]
    pub fn property(&self, selector: &str, name: &str) -> String {
        self.on(selector, "", async |element| element.prop(name).await).unwrap_or_default()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.property(selector, "textContent")
    }

    /// Waits until a script gives the value.
    #[track_caller]
    pub fn until(&self, expression: &str, wanted: impl Into<Value>) {
        let wanted = wanted.into();
        eventually(|| match self.script(&format!("return {expression}"), []) {
            found if found == wanted => Ok(()),
            found => Err(format!("{expression} is {found}, not {wanted}")),
        });
    }

    /// Waits until some element that matches has the words.
    #[track_caller]
    pub fn sees(&self, selector: &str, words: &str) {
        let all = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent).join('\\n')";
        eventually(|| match self.script(all, [json!(selector)]) {
            Value::String(found) if found.contains(words) => Ok(()),
            found => Err(format!("{selector} has {found}, without {words:?}")),
        });
    }

    #[track_caller]
    pub fn counts(&self, selector: &str, count: usize) {
        self.until(&format!("document.querySelectorAll({}).length", json!(selector)), count);
    }

    /// Presses Generate, and returns the new sheet's seed.
    #[track_caller]
    pub fn generate(&self) -> String {
        let seed = format!("document.querySelector({})?.dataset.seed", json!(".sheet"));
        self.find(".sheet, .welcome");
        let before = self.script(&format!("return {seed} ?? ''"), []);
        self.click("#generate");
        self.until(&format!("({seed} ?? '') != {before}"), true);
        crate::text(&self.script(&format!("return {seed}"), [])).to_owned()
    }

    /// Only when `HAHMO_SCREENSHOTS` names a folder.
    pub fn screenshot(&self, name: &str) {
        let Some(file) = screenshot_file(name) else { return };
        self.script("await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 400))", []);
        fs::write(file, self.reply(self.client.screenshot()).unwrap()).unwrap();
    }
}

fn screenshot_file(name: &str) -> Option<PathBuf> {
    Some(Path::new(&env::var_os("HAHMO_SCREENSHOTS")?).join(format!("{name}.png")))
}

impl Drop for Page {
    fn drop(&mut self) {
        if self.is_stuck.get() {
            return;
        }
        // A second panic would abort every test, and leave their processes running.
        if thread::panicking()
            && let Some(file) = screenshot_file(&thread::current().name().unwrap_or("failure").replace(':', "-"))
            && let Some(Ok(png)) = in_time(&self.runtime, self.client.screenshot())
        {
            let _ = fs::write(file, png);
        }
        in_time(&self.runtime, self.client.clone().close());
    }
}
