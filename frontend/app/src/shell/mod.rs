//! What surrounds every page.

mod footer;
mod header;
mod theme;

use yew::prelude::*;

use self::footer::Footer;
use self::header::Header;

#[component]
pub fn Shell(props: &html::ChildrenProps) -> Html {
    html! {
        <>
            <Header />
            <main id="main" tabindex="-1">{ props.children.clone() }</main>
            <Footer />
        </>
    }
}
