//! The files of `levels/`, compiled in.

/// A level that ships with Gridhall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltinLevel {
    /// The file's name without `.txt`.
    pub id: &'static str,
    pub text: &'static str,
}

/// The built-in levels, ordered by id, which is from easy to hard.
pub fn builtin_levels() -> &'static [BuiltinLevel] {
    include!(concat!(env!("OUT_DIR"), "/levels.rs"))
}

pub fn builtin_level(id: &str) -> Option<&'static BuiltinLevel> {
    builtin_levels().iter().find(|level| level.id == id)
}
