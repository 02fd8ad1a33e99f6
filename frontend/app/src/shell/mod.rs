//! What surrounds every page.

mod day_is_spent;
mod footer;
mod header;
mod session_ended;
mod theme;

use yew::prelude::*;

use self::day_is_spent::DayIsSpent;
use self::footer::Footer;
use self::header::Header;
use self::session_ended::SessionEnded;

#[component]
pub fn Shell(props: &html::ChildrenProps) -> Html {
    html! {
        <>
            <Header />
            <main id="main" tabindex="-1">
                <SessionEnded />
                <DayIsSpent />
                { props.children.clone() }
            </main>
            <Footer />
        </>
    }
}
