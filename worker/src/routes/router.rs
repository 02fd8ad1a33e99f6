//! Matches a path against the routes of the API and the pages that have a preview.

use std::{collections::BTreeMap, sync::LazyLock};

use matchit::Router;
use protocol::Route;

use crate::http::PathParameters;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PreviewedPage {
    Invite,
    Replay,
    GhostRace,
}

/// A router for each method, since one path can fit a fixed route of one method and a parameter of another.
static API: LazyLock<Vec<Router<Route>>> = LazyLock::new(|| {
    let mut by_method: BTreeMap<&str, Vec<(&str, Route)>> = BTreeMap::new();
    for &route in Route::ALL {
        by_method.entry(route.method()).or_default().push((route.path(), route));
    }
    by_method.into_values().map(router).collect()
});

static PAGES: LazyLock<Router<PreviewedPage>> = LazyLock::new(|| {
    router([
        ("/lobby/{code}", PreviewedPage::Invite),
        ("/replay/{id}", PreviewedPage::Replay),
        ("/race/{id}", PreviewedPage::GhostRace),
    ])
});

/// The routes of every method that `path` fits, in the order of the table.
pub fn routes_at(path: &str) -> Vec<(Route, PathParameters)> {
    let mut routes: Vec<(Route, PathParameters)> =
        API.iter().filter_map(|router| find(router, path)).collect();
    routes.sort_by_key(|(route, _)| *route as usize);
    routes
}

pub fn previewed_page_at(path: &str) -> Option<(PreviewedPage, PathParameters)> {
    find(&PAGES, path)
}

fn router<T>(routes: impl IntoIterator<Item = (&'static str, T)>) -> Router<T> {
    let mut router = Router::new();
    for (path, target) in routes {
        router.insert(path, target).expect("no two routes have the same method and path");
    }
    router
}

/// A trailing slash is allowed, and an empty parameter is not.
fn find<T: Copy>(router: &Router<T>, path: &str) -> Option<(T, PathParameters)> {
    let found = router.at(path.strip_suffix('/').unwrap_or(path)).ok()?;
    if found.params.iter().any(|(_, value)| value.is_empty()) {
        return None;
    }
    let parameters = found.params.iter().map(|(name, value)| (name.to_owned(), value.to_owned()));
    Some((*found.value, parameters.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn routes(path: &str) -> Vec<Route> {
        routes_at(path).into_iter().map(|(route, _)| route).collect()
    }

    #[test]
    fn every_route_is_found_at_its_own_path() {
        for route in Route::ALL {
            assert!(routes(&route.path().replace(['{', '}'], "")).contains(route), "{route:?}");
        }
    }

    #[test]
    fn a_path_has_the_routes_of_all_its_methods() {
        assert_eq!(routes("/api/me/"), [Route::Me, Route::Rename, Route::DeleteAccount]);
        assert_eq!(routes("/api/puzzles/import"), [Route::ImportPuzzle, Route::Puzzle]);
        for path in ["/api", "/api/me//", "/api/lobbies//join", "/api/lobbies/CODE/join/more"] {
            assert_eq!(routes(path), [], "{path}");
        }
    }

    #[test]
    fn a_route_can_have_several_parameters() {
        let router = router([("/rounds/{round}/tables/{table}", ())]);
        let (_, parameters) = find(&router, "/rounds/2/tables/7").unwrap();
        assert_eq!(parameters, [("round".into(), "2".into()), ("table".into(), "7".into())]);
    }
}
