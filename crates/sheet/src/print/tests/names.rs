use std::process::Command;

use resvg::usvg::roxmltree::Document;

use super::*;

const NAME: &str = r#"<Zoë> & "d'Été""#;

/// The name is the title's, a side's, a unit's and a place's.
fn awkward() -> Pack {
    let names = ["The Guns of Umm Sidra", "River Column", "Naval Gatlings", "The Date Groves"]
        .map(|name| format!("\"{name}\""));
    let typed = [1, 2, 3, 4].map(|number| format!("'''{NAME} {number}'''"));
    let changes: Vec<_> = names.iter().zip(&typed).map(|(name, typed)| (&**name, &**typed)).collect();
    pack(Source::Scenario(&altered("umm-sidra", &changes, "")), None, &[Section::Map])
}

#[track_caller]
fn assert_has_the_names(text: &str) {
    (1..=4).for_each(|number| assert_says(text, &[&format!("{NAME} {number}")]));
}

#[test]
fn a_name_is_in_the_svg_as_it_was_typed() {
    let svg = awkward().pages()[0].svg();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
    assert_has_the_names(&texts.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_name_is_in_the_pdf_as_it_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let files = awkward().write(&folder.path().join("pack.pdf")).unwrap();
    let read =
        Command::new("pdftotext").arg("-raw").arg(&files[0]).arg("-").output().expect("poppler-utils is installed");
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    assert_has_the_names(&String::from_utf8(read.stdout).unwrap());
}

#[test]
fn letters_that_xml_forbids_or_no_font_has_spoil_no_file() {
    let scenario = altered("umm-sidra", &[("River Column", r"Bell \uFFFF 将軍 e\u0301")], "");
    let pack = pack(Source::Scenario(&scenario), None, &[Section::Rosters]);
    assert!(Document::parse(&pack.pages()[0].svg()).is_ok());
    assert_says(&text(pack.pages()), &["Bell 将軍 e\u{301}"]);
    assert!(pack.pdf().unwrap().starts_with(b"%PDF"));
}
