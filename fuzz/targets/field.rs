//! Short texts: a request's path, address and query, an account's fields, a setting, a flag and a catalogue's text.

#![no_main]

#[path = "../../worker/src/limits/address.rs"]
mod address;
#[path = "../../worker/src/auth/appearance.rs"]
mod appearance;
#[path = "../../lab/src/band.rs"]
mod band;
#[path = "../../worker/src/auth/fields.rs"]
mod fields;
#[path = "../../room/src/names.rs"]
mod names;
#[path = "../../worker/src/routes/router.rs"]
mod router;
#[expect(dead_code, reason = "the limits themselves are not parsed")]
#[path = "../../worker/src/limits/rule.rs"]
mod rule;
#[path = "../../catalogue/src/template.rs"]
mod template;

/// What the router needs of the Worker's module of this name.
mod http {
    pub type PathParameters = Vec<(String, String)>;
}

use libfuzzer_sys::fuzz_target;
use room::{input, time::SECOND};
use rule::Allowance;
use template::{Piece, Template};

fuzz_target!(|text: &str| {
    check_path(text);
    check_address(text);
    check_account_fields(text);
    check_numbers(text);
    check_template(text);
});

fn check_path(path: &str) {
    for (route, parameters) in router::routes_at(path) {
        let fill = |segment: &'static str| {
            let parameter = parameters.iter().find(|(name, _)| segment == format!("{{{name}}}"));
            parameter.map_or(segment, |(_, value)| value)
        };
        let segments = path.strip_suffix('/').unwrap_or(path).split('/');
        assert!(route.path().split('/').map(fill).eq(segments), "{route:?}");
    }
    if let Some((_, parameters)) = router::previewed_page_at(path) {
        assert!(matches!(&parameters[..], [(_, id)] if !id.is_empty() && !id.contains('/')));
    }
}

fn check_address(text: &str) {
    let network = address::network_of(Some(text));
    assert_eq!(address::network_of(Some(network.trim_end_matches("/64"))), network);
}

/// What is stored passes the same check again.
fn check_account_fields(text: &str) {
    if let Ok(name) = fields::username(text) {
        assert_eq!(fields::username(&name.to_uppercase()).map(str::len), Ok(name.len()));
        // Signing in takes either.
        assert!(fields::email(name).is_err());
    }
    if let Ok(email) = fields::email(text) {
        assert_eq!(fields::email(email), Ok(email));
    }
    if let Ok(title) = fields::title("name", text) {
        assert_eq!(fields::title("name", title), Ok(title));
    }
    if let Ok(note) = fields::note("note", text) {
        assert_eq!(fields::note("note", note), Ok(note));
    }
    if let Ok(password) = fields::password("password", text) {
        assert_eq!(password, text);
    }
    if let Ok(name) = fields::display_name("name", text) {
        assert_eq!(fields::display_name("name", name), Ok(name));
        assert!(!names::look_alike(name, ""));
        let twin = names::distinct(name, None, &[name]);
        assert_eq!(names::split(&twin), Some((name, 2)));
        assert_eq!(names::without_number(&twin), name);
    }
}

fn check_numbers(text: &str) {
    if let Some(integer) = input::number::<i32>(text) {
        assert_eq!(text.parse(), Ok(f64::from(integer)));
    }
    if let Some(Allowance { count, window }) = Allowance::parse(text) {
        assert!(count > 0 && window > 0);
        let again = Allowance::parse(&format!("{count}/{}", window / SECOND));
        assert!(again.is_some_and(|again| (again.count, again.window) == (count, window)));
    }
    if let Ok(range) = band::parse_band(text) {
        assert_eq!(band::parse_band(&format!("{}:{}", range.low, range.high)), Ok(range));
    }
}

fn check_template(text: &str) {
    let Ok(template) = Template::parse(text) else { return };
    let write = |piece: &Piece| match piece {
        Piece::Words(words) => (*words).to_owned(),
        Piece::Value(name) => format!("{{{{ {name} }}}}"),
    };
    assert!(template.value_names().all(|name| text.contains(name)));
    assert_eq!(Template::parse(&template.pieces.iter().map(write).collect::<String>()), Ok(template));
}
