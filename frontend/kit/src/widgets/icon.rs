use yew::prelude::*;

/// The path of a line drawing on a 24 by 24 grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BULB: Self = Self("M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z");
    pub const CHECK: Self = Self("M5 13l4 4L19 7");
    pub const CLOCK: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 2");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6-7zm3 4l6 6m0-6l-6 6");
    pub const EYE: Self = Self("M2 12q10-14 20 0-10 14-20 0zm10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4z");
    pub const FLAG: Self = Self("M5 21V4h13l-3 4.5L18 13H5");
    pub const LEAVE: Self = Self("M10 4H4v16h6M9 12h11m-4-4l4 4-4 4");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const PICTURE: Self = Self("M3 5h18v14H3zm0 11l6-5 5 4 3-2 4 3M16 9h.01");
    pub const PLAY: Self = Self("M7 4l13 8-13 8z");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const SPEECH: Self = Self("M4 5h16v11H11l-5 4v-4H4z");
    pub const QR: Self =
        Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v1M14 20h1M19 19h1v1h-1z");
    pub const REDO: Self = Self("M15 5l5 5-5 5m5-5H10a5 5 0 0 0 0 10h3");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub const TROPHY: Self = Self("M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 5 6m9-6h4q0 6-5 6m-4 3v5m-4 0h8");
    pub const UNDO: Self = Self("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
}

/// Decoration: whatever holds it needs a text or a label of its own.
pub fn icon(icon: Icon) -> Html {
    // These point along the line, so they turn round with it.
    let class = if [Icon::BACK, Icon::LEAVE, Icon::REDO, Icon::UNDO].contains(&icon) {
        "icon pointing"
    } else {
        "icon"
    };
    html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={icon.0} /></svg> }
}
