//! The bots' win rates on a report's levels, measured on this device as the page is read.

use std::collections::HashMap;
use std::rc::Rc;

use kit::task::Task;
use match3::{BotKind, Level};
use match3_online::packs::{LevelReport, PackReport};
use web_worker::Broken;
use yew::prelude::*;

use crate::simulator::{Games, Simulator, use_simulator};

/// The expert takes about a hundred times as long over a game.
const EXPERT_GAMES: u64 = 100;

#[derive(Clone, Default)]
pub struct BotRates {
    /// By version.
    rates: HashMap<(String, BotKind), f64>,
    pub is_measuring: bool,
}

impl BotRates {
    pub fn rate(&self, level: &LevelReport, bot: BotKind) -> Option<f64> {
        self.rates.get(&(level.version.clone(), bot)).copied()
    }

    /// In the order of `BotKind::ALL`.
    pub fn of(&self, level: &LevelReport) -> [Option<f64>; 3] {
        BotKind::ALL.map(|bot| self.rate(level, bot))
    }
}

/// If the workers break, the rest stay unknown.
#[hook]
pub fn use_bot_rates(report: Rc<PackReport>) -> BotRates {
    let simulator = use_simulator();
    let shown = use_state(|| BotRates { is_measuring: true, ..BotRates::default() });
    let setter = shown.setter();
    use_effect_with(report, move |report| {
        let report = report.clone();
        let task = Task::spawn(async move {
            let mut known = BotRates { is_measuring: true, ..BotRates::default() };
            measure(&report, &simulator, &mut known, &setter).await.ok();
            setter.set(BotRates { is_measuring: false, ..known });
        });
        move || drop(task)
    });
    BotRates::clone(&shown)
}

async fn measure(
    report: &PackReport,
    simulator: &Simulator,
    known: &mut BotRates,
    show: &UseStateSetter<BotRates>,
) -> Result<(), Broken> {
    for bot in [BotKind::Greedy, BotKind::Random, BotKind::Expert] {
        let usual = Games::check(bot.into());
        let games = if bot == BotKind::Expert { Games { count: EXPERT_GAMES, ..usual } } else { usual };
        for LevelReport { version, text, .. } in report.levels.iter().chain(&report.earlier) {
            let Ok(level) = Level::parse(text) else { continue };
            known
                .rates
                .insert((version.clone(), bot), simulator.measure(&level, games, drop).await?.win_rate());
            show.set(known.clone());
        }
    }
    Ok(())
}
