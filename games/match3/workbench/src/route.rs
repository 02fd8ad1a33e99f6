//! The addresses of the workbench's pages.

use kit::routes;
use yew_router::Routable;

#[derive(Clone, Debug, PartialEq, Routable)]
pub enum Route {
    #[at("/match3")]
    Levels,
    #[at("/match3/level/:id")]
    Level { id: String },
    /// The level is in the fragment.
    #[at("/match3/shared")]
    Shared,
    #[at("/match3/editor")]
    Editor,
    #[at("/match3/curve")]
    Curve,
    #[at("/match3/pack/:id")]
    Pack { id: String },
    /// `place` counts from 0.
    #[at("/match3/pack/:id/:place/:match_id")]
    PackMatch { id: String, place: u32, match_id: String },
    #[at("/match3/packs")]
    OwnPacks,
    /// Until it is published, a pack has an id that only this device knows.
    #[at("/match3/packs/:id")]
    Builder { id: String },
    #[at("/match3/packs/:id/report")]
    Report { id: String },
}

impl Route {
    pub fn current() -> Option<Self> {
        Self::recognize(&routes::path())
    }
}

pub fn level_path(id: &str) -> String {
    Route::Level { id: id.to_owned() }.to_path()
}

pub fn pack_path(id: &str) -> String {
    Route::Pack { id: id.to_owned() }.to_path()
}

pub fn builder_path(id: &str) -> String {
    Route::Builder { id: id.to_owned() }.to_path()
}

pub fn report_path(id: &str) -> String {
    Route::Report { id: id.to_owned() }.to_path()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_of_any_name_is_found_by_its_path() {
        for id in ["01-warm-up", "Été #1?", "50%/50%"] {
            assert_eq!(Route::recognize(&level_path(id)), Some(Route::Level { id: id.to_owned() }));
        }
    }

    #[test]
    fn a_path_may_end_in_a_slash_but_not_go_on() {
        assert_eq!(Route::recognize("/match3/"), Some(Route::Levels));
        assert_eq!(Route::recognize("/match3/editor/more"), None);
    }
}
