//! What the builder and its parts can do to a pack.

use match3_online::packs::PackRequest;

use super::draft::Entry;

pub enum Change {
    Title(String),
    Add(Vec<Entry>),
    /// These two name an entry by its draft's id, since a second click can come before the first is drawn.
    Remove(u64),
    Move(u64, isize),
    /// The site now has this.
    Published(PackRequest),
    /// The site no longer has it.
    Gone,
    /// Drops all that differs from this, which the site has.
    Revert(PackRequest),
    /// Another tab has changed the pack or one of its levels.
    CatchUp,
}
