//! The cards that bring news to whatever page is open.

use catalogue::t;
use gloo::timers::callback::Timeout;
use js_sys::Date;
use kit::format;
use kit::hooks::use_tap_guard;
use kit::live::spread_news;
use kit::page::{TitleNews, is_visible};
use kit::routes;
use kit::routes::use_path;
use kit::storage::Slot;
use kit::task::{PageScope, Task};
use kit::widgets::{Icon, icon};
use protocol::{GameData, UserId};
use yew::prelude::*;

use super::awaiting;
use super::challenge_row::ChallengeCard;
use super::news::{Digest, Item};
use crate::notices;

/// The rest come as these are dealt with.
const MOST_SHOWN: usize = 2;
const MOST_PUT_AWAY: usize = 200;

#[derive(PartialEq, Properties)]
pub struct InboxProps {
    pub user_id: UserId,
    pub feed: Vec<GameData>,
}

#[kit::component]
pub fn Inbox(InboxProps { user_id, feed }: &InboxProps) -> Html {
    use_memo(user_id.clone(), |user_id| Task::spawn(notices::renew(user_id.clone())));
    use_effect_with(feed.len(), |_| spread_news());
    let digest = Digest::of(user_id, feed.iter().filter_map(|news| news.read().ok()));
    use_effect_with(digest.latest_live_code(), |code| {
        code.iter().for_each(|code| awaiting::go_if_awaited(code))
    });

    let path = use_path();
    let redraw = use_force_update();
    let put_away: Vec<String> = put_away_slot().load().unwrap_or_default();
    let is_due =
        |item: &&Item| !is_on_page(item, &path) && !put_away.contains(&item.key()) && ms_left(item) > 0.0;
    let mut shown: Vec<&Item> = digest.items.iter().rev().filter(is_due).collect();
    shown.sort_by_key(|item| item.can_wait());
    shown.truncate(MOST_SHOWN);
    use_tap_guard(!shown.is_empty());
    let keys: Vec<String> = shown.iter().map(|item| item.key()).collect();
    let next_expiry = shown.iter().map(|item| ms_left(item)).fold(f64::from(i32::MAX), f64::min);
    use_memo(keys, |keys| {
        let redraw = redraw.clone();
        let title = (!keys.is_empty() && !is_visible()).then(|| TitleNews::show(t!("inbox.title")));
        (title, Timeout::new(next_expiry as u32 + 1, move || redraw.force_update()))
    });

    let card = |item: &Item| {
        let (key, redraw) = (item.key(), redraw.clone());
        let close = move |_| {
            put_away_slot().update(|keys: &mut Vec<String>| {
                keys.insert(0, key.clone());
                keys.truncate(MOST_PUT_AWAY);
            });
            redraw.force_update();
        };
        html! {
            <div key={item.key()} class={classes!("card", "toast", item.can_wait().then_some("can-wait"))}>
                { content(item, user_id) }
                <button class="button quiet small square" aria-label={t!("inbox.put_away")} onclick={close}>
                    { icon(Icon::CLOSE) }
                </button>
            </div>
        }
    };
    // A card can go before the reply to its button comes, so the work belongs to the scope around it.
    html! {
        <PageScope>
            <aside class="toasts" aria-label={t!("inbox.label")} aria-live="polite">{ for shown.into_iter().map(card) }</aside>
        </PageScope>
    }
}

fn put_away_slot() -> Slot {
    Slot::tab("put-away", 1)
}

/// Whether the page at `path` shows it already.
fn is_on_page(item: &Item, path: &str) -> bool {
    match item {
        Item::Challenge(_) => path == "/rivals",
        Item::Game(game) => {
            (game.is_slow && path == "/")
                || game.code.as_ref().is_some_and(|code| routes::lobby(code).eq_ignore_ascii_case(path))
        }
        Item::Declined(_) | Item::Race(_) => false,
    }
}

fn ms_left(item: &Item) -> f64 {
    match item {
        Item::Challenge(challenge) => Date::parse(&challenge.expires_at) - Date::now(),
        _ => f64::INFINITY,
    }
}

fn content(item: &Item, user_id: &UserId) -> Html {
    let (text, link) = match item {
        Item::Challenge(challenge) => {
            return html! { <ChallengeCard challenge={challenge.clone()} user_id={user_id.clone()} /> };
        }
        Item::Declined(challenge) => {
            (t!("inbox.declined", name = format::name(&challenge.to.display_name)), None)
        }
        Item::Game(game) => {
            let name = format::names(&game.opponents);
            let text = if game.is_slow { t!("inbox.your_turn", name) } else { t!("inbox.game_is_on", name) };
            (text, game.code.as_ref().map(|code| (routes::lobby(code), t!("inbox.play"))))
        }
        Item::Race(race) => {
            let name = format::name(&race.racer.display_name);
            let text =
                if race.is_beaten { t!("inbox.time_beaten", name) } else { t!("inbox.time_stood", name) };
            (text, Some((routes::replay(&race.match_id), t!("inbox.watch"))))
        }
    };
    html! {
        <div class="row grow">
            <b class="grow">{ text }</b>
            if let Some((href, label)) = link {
                <a class="button primary small" {href}>{ label }</a>
            }
        </div>
    }
}
