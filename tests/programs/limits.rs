//! Small files that stand for huge ones are refused by a process that may take 512 MB.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use hahmo_api::Bytes;
use hahmo_tests::*;

fn capped(home: &Path, arguments: &[&str]) -> Command {
    let mut shell = Command::new("bash");
    shell.args(["-c", r#"ulimit -d 524288; exec "$0" "$@""#]).arg(program("hahmo")).args(arguments);
    shell.env("HAHMO_DATA_DIR", home).env("HAHMO_OFFLINE", "1").current_dir(home);
    shell
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: u32, columns: u32, text: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="A">
        <table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}"
        office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row>
        </table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    let mime = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", mime), ("META-INF/manifest.xml", "<manifest:manifest/>"), ("content.xml", &content)])
}

fn xlsx(shared: &str, cells: &str) -> Vec<u8> {
    let relation = |target: &str, kind: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="rId1" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zipped(&[
        ("_rels/.rels", &relation("xl/workbook.xml", "officeDocument")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" sheetId="1" r:id="rId1"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &relation("worksheets/sheet1.xml", "worksheet")),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData>{cells}</sheetData></worksheet>")),
    ])
}

#[test]
fn tables_and_packs() {
    let dir = home();
    let shared_row = r#"<row><c t="s"><v>0</v></c></row>"#;
    let far_corner = format!(r#"{shared_row}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#);
    let pack = format!(r#"{{"format":"hahmo-pack","version":1,"rows":{{"feat":[{}{{}}]}}}}"#, "{},".repeat(4_000_000));
    let (table, long) = (&["tables", "import", "feat", "file"][..], "a".repeat(30_000));
    for (command, file, cause) in [
        (table, ods(1_000_000, 16_000, "a"), "cells"),
        (table, ods(50_000, 10, &long), "MB of text"),
        (table, ods(1, 1, r#"<text:s text:c="2000000000"/>"#), "MB of text"),
        (table, xlsx(&long, &shared_row.repeat(90_000)), "MB of text"),
        (table, xlsx("a", &far_corner), "more than"),
        (table, ",".repeat(19_000_000).into(), "cells"),
        (table, "\n".repeat(19_000_000).into(), ""),
        (&["pack", "import", "file"], pack.into(), "more than"),
    ] {
        std::fs::write(dir.path().join("file"), file).unwrap();
        let output = capped(dir.path(), command).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{cause}: {}: {said}", output.status);
    }
}

#[test]
fn a_picture_of_256_megapixels() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 16_000, 16_000);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(&vec![0; 16_000 * 2000]).unwrap();
    let dir = home();
    let server = Served::by(&mut capped(dir.path(), &["serve", "--port", "0"]));
    let id = server.call("generate", json!({}))["history"]["id"].take();
    let (_, error) = server.post("set_picture", &json!({ "history_id": id, "picture": Bytes(file) })).unwrap();
    assert_eq!(error["code"], "picture-too-large");
}
