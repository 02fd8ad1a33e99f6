//! How a local game ended.

use catalogue::t;
use kit::page::{announce, focus};
use kit::review::local_review_button;
use kit::widgets::{Icon, icon};
use territory::{Outcome, Player, Position};
use yew::prelude::*;

use super::game::{Bot, LocalGame};

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub game: LocalGame,
    pub onstart: Callback<LocalGame>,
}

#[kit::component]
pub fn VerdictCard(VerdictProps { game, onstart }: &VerdictProps) -> Html {
    let position = game.scene().position;
    let tally = tally(&position);
    use_effect_with(tally.clone(), |tally| {
        focus("#verdict");
        announce(tally);
    });
    let Some(outcome) = position.outcome() else { return Html::default() };

    let is_celebrated = person_won(game, outcome);
    let (played, seat) = game.as_played();
    let bot = game.bot;
    let play_again = onstart.reform(move |_: MouseEvent| {
        let swapped = bot.map(|bot| Bot::new(bot.level, !bot.begins));
        LocalGame::new(swapped)
    });
    html! {
        <section
            class={classes!("card", "stack", "result", is_celebrated.then_some("won"))}
            aria-label={t!("result.label")}
        >
            <div class="stack tight result-head">
                { icon(if is_celebrated { Icon::TROPHY } else { Icon::FLAG }) }
                <h2 id="verdict" tabindex="-1">{ verdict(game, outcome) }</h2>
                <p class="muted">{ tally }</p>
            </div>
            <button class="button primary" onclick={play_again}>
                { if bot.is_some() { t!("result.swap_sides") } else { t!("result.play_again") } }
            </button>
            { local_review_button(played, seat) }
        </section>
    }
}

fn person_won(game: &LocalGame, outcome: Outcome) -> bool {
    match outcome {
        Outcome::Won(winner) => game.bot.is_none_or(|bot| bot.side() != winner),
        Outcome::Draw => false,
    }
}

fn verdict(game: &LocalGame, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(_) if game.bot.is_some() && person_won(game, outcome) => t!("result.you_win").to_owned(),
        Outcome::Won(winner) => t!("result.winner", name = game.name_of(winner)),
        Outcome::Draw => t!("result.draw").to_owned(),
    }
}

/// The scores, with the higher one first.
fn tally(position: &Position) -> String {
    let (first, second) = (position.score(Player::One), position.score(Player::Two));
    t!("result.tally", count = first.max(second), rival = first.min(second))
}

#[cfg(test)]
mod tests {
    use protocol::BotLevel;

    use super::*;
    use crate::scene::Scene;

    #[test]
    fn the_verdict_names_the_winner_and_celebrates_only_a_person() {
        let two_people = LocalGame::new(None);
        let against_bot = LocalGame::new(Some(Bot { level: BotLevel::Hard, begins: false, seed: 7 }));
        for (game, outcome, words, is_celebrated) in [
            (&two_people, Outcome::Won(Player::One), "Arch wins", true),
            (&two_people, Outcome::Won(Player::Two), "Ring wins", true),
            (&two_people, Outcome::Draw, "A draw", false),
            (&against_bot, Outcome::Won(Player::One), "You win!", true),
            (&against_bot, Outcome::Won(Player::Two), "Hard bot wins", false),
        ] {
            assert_eq!(verdict(game, outcome), words);
            assert_eq!(person_won(game, outcome), is_celebrated, "{words}");
        }
    }

    #[test]
    fn the_tally_begins_with_the_higher_score() {
        let ring_leads = Scene::after(&[0, 39, 80, 40, 8, 41]).unwrap();
        assert_eq!(tally(&ring_leads.position), "9 tiles to 0.");
    }
}
