//! What surrounds every page.

mod day_is_spent;
mod footer;
mod header;
mod language_menu;
mod listener;
mod session_ended;
mod theme;

use yew::prelude::*;

use self::day_is_spent::DayIsSpent;
use self::footer::Footer;
use self::header::Header;
use self::listener::Listener;
use self::session_ended::SessionEnded;

#[kit::component]
pub fn Shell(props: &html::ChildrenProps) -> Html {
    let user = kit::session::use_user();
    html! {
        <>
            <Header />
            <main id="main" tabindex="-1">
                <SessionEnded />
                <DayIsSpent />
                { props.children.clone() }
            </main>
            <Footer />
            if let Some(user) = user {
                <Listener key={user.id.as_str()} user={user.clone()} />
            }
        </>
    }
}
