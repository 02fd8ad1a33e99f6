//! The parts of the site that route their own pages, so that the main chunk need not know each address.

use kit::listing::Section;
use kit::routes;

use crate::{game_list, rivals, tournament};

static OWN_SECTIONS: [Section; 2] = [
    Section { paths: &["/t", "/tournaments"], pages: tournament::PAGES },
    Section { paths: &["/rivals", "/bots"], pages: rivals::PAGES },
];

/// The one with the longest path that covers `path`.
pub fn section_at(path: &str) -> Option<&'static Section> {
    let sections = OWN_SECTIONS.iter().chain(game_list::games().flat_map(|game| game.sections));
    let prefixes = sections.flat_map(|section| section.paths.iter().map(move |prefix| (prefix, section)));
    let covering = prefixes.filter(|(prefix, _)| routes::is_under(path, prefix));
    covering.max_by_key(|(prefix, _)| prefix.len()).map(|(_, section)| section)
}
