//! The examples in the README and the docs work as they are written.

use std::fs;
use std::process::Command;

use hahmo_tests::*;

#[test]
fn every_example_runs() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for path in docs.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([root().join("README.md")]) {
        let (dir, page) = (home(), fs::read_to_string(&path).unwrap().replace("\\\n", ""));
        let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        for line in
            blocks.flat_map(str::lines).filter(|line| line.starts_with("hahmo ") && !line.starts_with("hahmo serve"))
        {
            let search = format!("{}:{}", program("hahmo").parent().unwrap().display(), std::env::var("PATH").unwrap());
            let mut shell = Command::new("bash");
            shell.args(["-o", "pipefail", "-c", line]).current_dir(&dir).env("PATH", search).env("HOME", dir.path());
            let output = shell.env("HAHMO_DATA_DIR", dir.path()).env("HAHMO_OFFLINE", "1").output().unwrap();
            assert!(output.status.success(), "{}: {line}: {}", path.display(), String::from_utf8_lossy(&output.stderr));
            count += 1;
        }
    }
    assert!(count >= 10);
}
