//! Who has entered, under which name.

use protocol::{ApiError, ErrorCode, User, UserId};

use super::{
    generated_names::generated_name,
    state::{Entrant, Part, Tournament},
};
use crate::names;

impl Tournament {
    pub(super) fn position_of(&self, user_id: &UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.user.id == *user_id)
    }

    /// The positions of those who have not been removed.
    pub(super) fn remaining(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&position| !self.entrants[position].is_removed)
    }

    pub(super) fn entrant_mut(&mut self, position: usize) -> &mut Entrant {
        self.unsaved.insert(Part::Entrant(position));
        &mut self.entrants[position]
    }

    pub(super) fn name_at(&self, position: usize) -> String {
        let Entrant { user, alias, .. } = &self.entrants[position];
        match alias {
            Some(alias) => alias.clone(),
            None if self.head.plan.generated_names => {
                generated_name(usize::from(self.head.name_seed) + position)
            }
            None => user.display_name.clone(),
        }
    }

    pub fn name_of(&self, user_id: &UserId) -> Option<String> {
        self.position_of(user_id).map(|position| self.name_at(position))
    }

    /// Whether they have a place here, as opposed to watching.
    pub fn has_place_for(&self, user_id: &UserId) -> bool {
        self.is_organiser(user_id) || self.has_entered(user_id)
    }

    pub fn has_entered(&self, user_id: &UserId) -> bool {
        self.position_of(user_id).is_some()
    }

    /// The entrants' ids and the organisers'.
    pub fn user_ids(&self) -> Vec<UserId> {
        self.entrants.iter().map(|entrant| &entrant.user.id).chain(&self.head.organisers).cloned().collect()
    }

    pub fn refuse_removed(&self, user_id: &UserId) -> Result<(), ApiError> {
        let is_removed = self.position_of(user_id).is_some_and(|position| self.entrants[position].is_removed);
        if is_removed && !self.is_organiser(user_id) {
            return Err(ApiError::new(
                ErrorCode::Kicked,
                "The organiser has removed you from this tournament.",
            ));
        }
        Ok(())
    }

    /// Joining twice is harmless, even once the door is locked. A newcomer plays from the next round on.
    pub fn join(&mut self, user: User, most_entrants: usize) -> Result<(), ApiError> {
        self.refuse_removed(&user.id)?;
        if let Some(position) = self.position_of(&user.id) {
            if self.entrants[position].is_removed {
                self.entrant_mut(position).is_removed = false;
            }
            self.note_present(&user.id);
            return Ok(());
        }
        self.refuse_when_finished()?;
        if self.head.plan.locked && !self.is_organiser(&user.id) {
            return Err(ApiError::new(ErrorCode::Locked, "The organiser has locked this tournament's door."));
        }
        // Those who were removed are kept too, so they have a bound.
        if self.remaining().count() >= most_entrants || self.entrants.len() >= 2 * most_entrants {
            return Err(ApiError::new(
                ErrorCode::LobbyFull,
                format!("This tournament is full: it takes {most_entrants}."),
            ));
        }
        self.unsaved.insert(Part::Entrant(self.entrants.len()));
        self.entrants.push(Entrant {
            user: self.told_apart(user, None),
            alias: None,
            is_removed: false,
            is_away: false,
        });
        Ok(())
    }

    fn told_apart(&self, user: User, own_position: Option<usize>) -> User {
        let others = self
            .remaining()
            .filter(|&position| Some(position) != own_position)
            .map(|position| &self.entrants[position]);
        let others: Vec<&str> =
            others.map(|other| other.alias.as_deref().unwrap_or(&other.user.display_name)).collect();
        let shown = own_position.map(|position| self.entrants[position].user.display_name.as_str());
        User { display_name: names::distinct(&user.display_name, shown, &others), ..user }
    }

    pub fn note_present(&mut self, user_id: &UserId) {
        if let Some(position) = self.position_of(user_id) {
            self.set_away(position, false);
        }
    }

    pub(super) fn set_away(&mut self, position: usize, is_away: bool) {
        if self.entrants[position].is_away != is_away && !self.head.is_archived {
            self.entrant_mut(position).is_away = is_away;
        }
    }

    fn require_entrant(&self, user_id: &UserId) -> Result<usize, ApiError> {
        let missing = || ApiError::new(ErrorCode::NotFound, "That user has not entered this tournament.");
        self.position_of(user_id).ok_or_else(|| missing().in_field("user_id"))
    }

    /// They cannot come back. A pairing that they are in goes to their opponent.
    pub fn remove(&mut self, user_id: &UserId) -> Result<(), ApiError> {
        let position = self.require_entrant(user_id)?;
        self.entrant_mut(position).is_removed = true;
        Ok(())
    }

    pub fn rename(&mut self, user_id: &UserId, name: &str) -> Result<(), ApiError> {
        let position = self.require_entrant(user_id)?;
        let others: Vec<String> =
            self.remaining().filter(|&other| other != position).map(|other| self.name_at(other)).collect();
        let others: Vec<&str> = others.iter().map(String::as_str).collect();
        self.entrant_mut(position).alias = Some(names::distinct(name, None, &others));
        Ok(())
    }

    /// Gives `user` the place of `former_id`, which is their own id unless a guest has signed in to an account.
    /// Nobody gets two places.
    pub fn follow_account(&mut self, former_id: &UserId, user: User) {
        if self.is_organiser(former_id) && !self.is_organiser(&user.id) {
            let organisers = self.head_mut().organisers.iter_mut();
            organisers.filter(|id| *id == former_id).for_each(|id| id.clone_from(&user.id));
        }
        let Some(position) = self.position_of(former_id) else { return };
        if self.position_of(&user.id).is_none_or(|own| own == position) {
            self.entrant_mut(position).user = self.told_apart(user, Some(position));
        }
    }
}
