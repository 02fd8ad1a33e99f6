//! The few steps in which a first game teaches itself.

use catalogue::t;
use protocol::GameId;
use yew::prelude::*;

use crate::hooks::use_tap_guard;
use crate::live::LiveMatch;
use crate::storage::Slot;

/// For each game that has been begun in one tap, the match that teaches it, until that lesson is over.
type Lessons = Vec<(GameId, Option<String>)>;

fn slot() -> Slot {
    Slot::device("lessons", 1)
}

/// Has that match teach its game, unless this device has been through the lesson.
pub fn teach_in(game: &GameId, match_id: &str) {
    slot().update(|lessons: &mut Lessons| match lessons.iter_mut().find(|(taught, _)| taught == game) {
        Some((_, lesson)) => *lesson = lesson.take().map(|_| match_id.to_owned()),
        None => lessons.push((game.clone(), Some(match_id.to_owned()))),
    });
}

fn end_lesson(match_id: &str) {
    slot().update(|lessons: &mut Lessons| {
        for (_, lesson) in lessons {
            lesson.take_if(|id| id == match_id);
        }
    });
}

/// A lesson that is under way.
pub struct Lesson {
    end: Callback<()>,
}

/// `None` unless this match teaches its game. It stops for good once the player `has_learnt` it.
#[hook]
pub fn use_lesson(live: &LiveMatch, has_learnt: bool) -> Option<Lesson> {
    let match_id = live.state.match_id.clone();
    let is_due = use_state_eq(|| {
        slot()
            .load::<Lessons>()
            .is_some_and(|lessons| lessons.iter().any(|(_, id)| id.as_ref() == Some(&match_id)))
    });
    let end = {
        let is_due = is_due.setter();
        Callback::from(move |()| {
            end_lesson(&match_id);
            is_due.set(false);
        })
    };
    use_effect_with(*is_due && has_learnt, {
        let end = end.clone();
        move |&is_over| {
            if is_over {
                end.emit(());
            }
        }
    });
    // The board moves up into the lesson's place.
    use_tap_guard(!*is_due || has_learnt);
    (*is_due && !has_learnt && live.is_playing()).then_some(Lesson { end })
}

impl Lesson {
    /// It goes at the top of `match-standings`. Steps count from 1.
    pub fn view(&self, step: usize, steps: usize, text: &str) -> Html {
        html! {
            <section class="lesson" aria-label={t!("lesson.label")}>
                <p role="status"><b>{ t!("lesson.step", step, steps) }</b>{ " " }{ text }</p>
                <button class="button quiet small" onclick={self.end.reform(drop)}>
                    { if step == steps { t!("lesson.done") } else { t!("lesson.skip") } }
                </button>
            </section>
        }
    }
}
