//! The first load, and the step from one build to the next.

use hahmo_tests::mock::{Mock, Reply};
use hahmo_tests::*;

use crate::{Phone, add_race, races};

const IS_OFFLINE_BUILD: &str = "JSON.parse(document.querySelector('#web-app').textContent).offline";

fn fetch_update(page: &Page) -> Value {
    let outcome = "const registration = await (await navigator.serviceWorker.getRegistration()).update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!['activated', 'redundant'].includes(worker.state)) await new Promise((done) => worker.onstatechange = done);
        return worker.state;";
    page.script(outcome, [])
}

#[test]
fn the_first_load_shows_its_progress() {
    let site = Site::start(None);
    let link = Link::to(site.origin.rsplit_once(':').unwrap().1.parse().unwrap());
    link.set(Line::Slow);
    let page = Page::browser(&format!("{}games/hahmo/", link.url), Screen::Phone);
    page.until(
        "(bar => bar.value > 0 && bar.value < 1 && bar.checkVisibility())(document.querySelector('progress'))",
        true,
    );
    page.screenshot("web-loading");
    link.set(Line::Good);
    page.find(".welcome");
}

#[test]
fn a_new_version_is_fetched_whole_offered_outside_fights_and_keeps_the_data() {
    let (phone, mock) = (Phone::new(None), Mock::start(|_| Reply::not_found()));
    add_race(&phone.page, "Mossling").unwrap();
    phone.site.publish(Some(&mock.url));

    // A host that is half-way through its update.
    let style = phone.site.folder().join("style.css");
    let whole = std::fs::read(&style).unwrap();
    std::fs::write(&style, "body { display: none }").unwrap();
    assert_eq!(fetch_update(&phone.page), "redundant");
    phone.page.counts("#update", 0);
    std::fs::write(&style, whole).unwrap();
    // The browser may merge this check with one of its own that still saw the broken file.
    eventually(|| match fetch_update(&phone.page) {
        state if state == "activated" => Ok(()),
        state => Err(format!("the new worker is {state}")),
    });
    phone.page.find("#update");
    phone.page.screenshot("web-update");
    phone.page.go("fight");
    phone.page.counts("#update", 0);

    let mut phone = phone.restart_browser();
    phone.site.stop();
    let page = &phone.page;
    page.until(IS_OFFLINE_BUILD, true);
    add_race(page, "Quickling").unwrap();
    page.go("character");
    page.press("Update");
    page.find("#app:not(:has(#update)) .welcome");
    page.until(IS_OFFLINE_BUILD, false);
    assert!(["Mossling", "Quickling"].iter().all(|name| races(page).contains(&(*name).into())));
    assert_eq!(page.call("backups", json!("list"))["backups"][0]["reason"], "daily");
    page.until("(await caches.keys()).length", 2);
}

#[test]
fn caches_that_another_site_has_cleared_are_filled_again() {
    let phone = Phone::new(None);
    phone.page.script("for (const name of await caches.keys()) await caches.delete(name);", []);
    let mut phone = phone.restart_browser();
    phone.page.until("Boolean(await caches.match('update'))", true);
    phone.site.stop();
    phone.restart_browser().page.find(".welcome");
}
