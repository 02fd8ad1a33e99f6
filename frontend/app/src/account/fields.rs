//! Fields that password managers recognise.

use catalogue::t;
use kit::widgets::Field;
use yew::Html;

pub fn username(label: &'static str, hint: Option<&'static str>) -> Html {
    Field { label, name: "username", autocomplete: "username", hint, ..Field::default() }.view()
}

pub fn email() -> Html {
    let field = Field {
        label: t!("field.email"),
        name: "email",
        kind: Some("email"),
        autocomplete: "email",
        hint: Some(t!("field.email_hint")),
        ..Field::default()
    };
    field.view()
}

pub fn current_password(label: &'static str, name: &'static str) -> Html {
    Field { label, name, kind: Some("password"), autocomplete: "current-password", ..Field::default() }.view()
}

pub fn new_password(label: &'static str) -> Html {
    let field = Field {
        label,
        name: "new-password",
        kind: Some("password"),
        autocomplete: "new-password",
        hint: Some(t!("field.password_hint")),
        ..Field::default()
    };
    field.view()
}

pub fn recovery_code() -> Html {
    let field = Field {
        label: t!("field.recovery_code"),
        name: "recovery-code",
        autocomplete: "off",
        hint: Some(t!("field.recovery_code_hint")),
        ..Field::default()
    };
    field.view()
}
