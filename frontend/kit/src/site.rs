//! What the site's owner has set. It is kept on the device, so that pages have the name at once, and offline.

use catalogue::t;
use gloo::events::EventListener;
use gloo::utils::window;
use protocol::Site;
use web_sys::Event;
use yew::prelude::*;

use crate::storage::Slot;

const CHANGED: &str = "gridhall:site";

fn slot() -> Slot {
    Slot::device("site", 1)
}

pub fn stored() -> Site {
    slot().load().unwrap_or_default()
}

pub fn name() -> String {
    Some(stored().name).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("title.site").to_owned())
}

pub fn remember(site: &Site) {
    if *site != stored()
        && let Ok(event) = Event::new(CHANGED)
    {
        slot().save(site);
        let _ = window().dispatch_event(&event);
    }
}

/// Renders again when the settings change, also in another tab.
#[hook]
pub fn use_changes() {
    let update = use_force_update();
    use_memo((), move |()| {
        [CHANGED, "storage"].map(|event| {
            let update = update.clone();
            EventListener::new(&window(), event, move |_| update.force_update())
        })
    });
}
