//! The level as it is dealt for a seed, ready to be played.

use std::rc::Rc;

use match3::{Level, Status};
use ui::format::count;
use yew::prelude::*;

use crate::page::number_field;
use crate::play::{Attempt, Table};

#[derive(Clone, Copy, PartialEq)]
pub struct Deal {
    pub seed: u64,
    pub is_bots: bool,
}

pub fn preview(level: &Rc<Level>, deal: Deal, ondeal: Callback<Deal>) -> Html {
    let start = match3::Game::new(level, deal.seed);
    let remark = match (start.status(), start.shuffles()) {
        (Status::Playing, 0) => {
            format!("This start board has {}.", count(start.legal_moves().len() as u32, "legal move"))
        }
        (Status::Playing, _) => "This start board had no move, and was shuffled.".to_owned(),
        _ => "This start board has no move, however it is shuffled.".to_owned(),
    };
    let reseed = ondeal.reform(|seed| Deal { seed, is_bots: false });
    let test = html! { <PlayTest key={format!("{} {} {level}", deal.seed, deal.is_bots)} level={level.clone()} {deal} /> };
    html! {
        <>
            <div class="row seed">
                { number_field("Seed", deal.seed, reseed.clone()) }
                <button class="button" onclick={reseed.reform(move |_| deal.seed.wrapping_add(1))}>{ "Next seed" }</button>
                <p class="small muted">{ remark }</p>
            </div>
            { test }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PlayTestProps {
    level: Rc<Level>,
    deal: Deal,
}

#[component]
fn PlayTest(PlayTestProps { level, deal }: &PlayTestProps) -> Html {
    let attempt = use_reducer(|| Attempt::new(level.clone(), deal.seed, deal.is_bots));
    html! { <Table {attempt} seed={deal.seed} /> }
}
