use hahmo_tests::*;

use crate::Visit;

pub const SALT_ROAD: &str = "Salt Road homebrew, third draft

## Gear
| Name | Cost | Weight | Notes |
|---|---|---|---|
| Salt mask | 2 gp | 1 | Stops dust |
| Sand sled | 15 gp | 40 | Seats two |
| Crowbar | 3 gp | | |

## Mutations
d100   Mutation    Effect
01-50  Scaly hide  +1 AC
51-90  Glass eyes  Sees heat
91-00  Long arm    10 ft reach

## Beasts
- Dune jackal: CR 1/4, AC 13, HP 9
- Mastiff: HP 9
camels?? ask on Thursday
";

#[test]
fn a_file_of_three_kinds_is_asked_about_corrected_and_undone_in_one_step() {
    let Visit { page, server, home } = &Visit::on(Screen::Desktop);
    let cells = |kind: &str, key: &str| server.call("open_row", json!({ "kind": kind, "key": key }))["cells"].take();
    let totals = || {
        ["item", "table", "monster"]
            .map(|kind| server.call("browse_rows", json!({ "kind": kind, "limit": 1 }))["total"].as_u64().unwrap())
    };
    let (before, mastiff) = (totals(), cells("monster", "mastiff"));
    let file = home.path().join("salt-road.md");
    std::fs::write(&file, SALT_ROAD).unwrap();
    page.go("import");
    page.upload(".import input[type=file]", &file);
    page.sees("#question", "What does Weight mean here?");
    page.sees(".change", "Cost 2 → 3");
    page.sees("#import", "Add 4");
    page.screenshot("import");
    page.press("How heavy it is");
    page.sees("#preview", "Pounds 40");

    page.choose(".column [aria-label=Notes]", "Leave unused");
    page.counts("#question", 0);
    page.sees(".column", "Notes → Leave unused");
    page.choose("[aria-label='Part 2'] .kind select", "Left out");
    page.sees("#import", "Add 3");
    page.choose("[aria-label='Part 2'] .kind select", "Free tables");
    page.sees("#import", "Add 4");
    page.press("Read it anyway");
    page.sees("#import", "Add 5");
    page.click("[aria-label='Part 3'] [role=switch]");
    page.sees("#import", "Add 5, replace 1");
    assert_eq!(totals(), before, "nothing is stored before the last button");

    page.click("#import");
    page.sees(".toast", "Added 5 and changed 1.");
    assert_eq!(totals(), [before[0] + 2, before[1] + 1, before[2] + 2]);
    let sled = cells("item", "sand-sled");
    assert_eq!([&sled["pounds"], &sled["description"]], ["40", ""]);
    assert_eq!(cells("item", "crowbar")["cost"], "2");
    assert_eq!(cells("monster", "mastiff")["hit_points"], "9");

    page.click(".toast .button");
    eventually(|| (totals() == before).then_some(()).ok_or("the rows are still there".into()));
    assert_eq!(cells("monster", "mastiff"), mastiff);
}
