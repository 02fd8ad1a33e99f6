//! A tournament as each viewer may see it.

use std::collections::{BTreeMap, BTreeSet};

use protocol::{LiveRound, MatchId, RoundScore, TournamentPlan, TournamentStanding, UserId};

use super::{
    round::{Phase, Round, Table},
    scoring::{Line, by_progress, pairing_outcome, placed, race_merit},
    state::Tournament,
};
use crate::{
    config::RoomConfig,
    report::SeatReport,
    time::{Millis, to_seconds},
};

const LEADERS_SHOWN: usize = 3;
const NEIGHBOURS_SHOWN: usize = 2;

/// Worked out once for all viewers, so that each further one costs the same however many have entered.
pub struct Overview {
    organisers: Vec<UserId>,
    /// With no standings, and nothing that is one viewer's own.
    common: protocol::Tournament,
    plan: TournamentPlan,
    standings: Vec<TournamentStanding>,
    /// Indices into `standings`: by how the running round stands, or else as they are.
    running_order: Vec<usize>,
    /// Each entrant's index in `running_order`, and their match.
    entrants: BTreeMap<UserId, (usize, Option<MatchId>)>,
}

impl Overview {
    pub fn lists(&self, user_id: &UserId) -> bool {
        self.entrants.contains_key(user_id)
    }

    /// With every entrant.
    pub fn whole(&self, viewer: Option<&UserId>) -> protocol::Tournament {
        self.view(viewer, self.standings.clone())
    }

    /// What the channel sends: for an entrant who does not organise, only the leaders and their nearest rivals.
    pub fn for_channel(&self, viewer: &UserId) -> protocol::Tournament {
        let own = self.entrants.get(viewer).filter(|_| !self.organisers.contains(viewer));
        let Some(&(own, _)) = own else { return self.whole(Some(viewer)) };
        let nearby = own.saturating_sub(NEIGHBOURS_SHOWN)..=own + NEIGHBOURS_SHOWN;
        let shown: BTreeSet<&usize> =
            (0..LEADERS_SHOWN).chain(nearby).filter_map(|index| self.running_order.get(index)).collect();
        self.view(Some(viewer), shown.into_iter().map(|&index| self.standings[index].clone()).collect())
    }

    fn view(&self, viewer: Option<&UserId>, standings: Vec<TournamentStanding>) -> protocol::Tournament {
        protocol::Tournament {
            standings,
            your_match_id: viewer.and_then(|viewer| self.entrants.get(viewer)?.1.clone()),
            plan: viewer.filter(|viewer| self.organisers.contains(viewer)).map(|_| self.plan.clone()),
            ..self.common.clone()
        }
    }
}

impl Round {
    fn tables_by_entrant(&self) -> BTreeMap<usize, &Table> {
        self.tables
            .iter()
            .flat_map(|table| table.entrants.iter().map(move |&position| (position, table)))
            .collect()
    }
}

impl Tournament {
    /// With the scores and matches of every round.
    pub fn detailed_overview(&self, config: RoomConfig, now: Millis) -> Overview {
        let tables: Vec<_> = self.past_rounds().map(Round::tables_by_entrant).collect();
        let scores = |line: &Line| {
            let score = |(round, (&points, tables)): (u8, (&u32, &BTreeMap<usize, &Table>))| {
                let played =
                    tables.get(&line.position).map(|table| table.match_ids[..table.results.len()].to_vec());
                RoundScore { round, points, match_ids: played.unwrap_or_default() }
            };
            (1..).zip(line.points_by_round.iter().zip(&tables)).map(score).collect()
        };
        self.overview_with(scores, config, now)
    }

    /// With only the latest round's points.
    pub fn brief_overview(&self, config: RoomConfig, now: Millis) -> Overview {
        let scores = |line: &Line| {
            let round = line.points_by_round.len() as u8;
            Vec::from_iter(line.points_by_round.last().map(|&points| RoundScore {
                round,
                points,
                match_ids: Vec::new(),
            }))
        };
        self.overview_with(scores, config, now)
    }

    fn overview_with(
        &self,
        scores: impl Fn(&Line) -> Vec<RoundScore>,
        config: RoomConfig,
        now: Millis,
    ) -> Overview {
        let plan = &self.head.plan;
        let game = config.games.find(plan.settings.game()).ok();
        let is_race = game.is_some_and(|game| game.is_race());
        let running = self.shown_rounds().last().filter(|round| round.phase != Phase::Over);
        let mut live = running.map(|round| self.live_round(round)).unwrap_or_default();
        let tables = running.map(Round::tables_by_entrant).unwrap_or_default();

        let lines = self.lines();
        let standing = |line: &Line| TournamentStanding {
            user_id: self.entrants[line.position].user.id.clone(),
            name: self.name_at(line.position),
            points: line.total.points,
            place: line.place,
            time_ms: is_race.then_some(line.total.tie_break.unsigned_abs()),
            margin: (!is_race).then_some(line.total.tie_break),
            live: live.remove(&line.position),
            scores: scores(line),
        };
        let standings: Vec<TournamentStanding> = lines.iter().map(standing).collect();
        let mut running_order: Vec<usize> = (0..standings.len()).collect();
        running_order
            .sort_by_key(|&index| standings[index].live.as_ref().map_or(usize::MAX, |live| live.place));
        let entrants = running_order.iter().enumerate().map(|(order, &index)| {
            let position = lines[index].position;
            (
                self.entrants[position].user.id.clone(),
                (order, tables.get(&position).and_then(|table| table.latest_match().cloned())),
            )
        });

        let common = protocol::Tournament {
            code: self.head.code.clone(),
            name: plan.name.clone(),
            game: plan.settings.game().clone(),
            status: self.status(),
            round: self.shown_rounds().len() as u8,
            rounds: plan.rounds,
            locked: plan.locked,
            generated_names: plan.generated_names,
            starts_at: running.map(|round| round.starts_at).or(self.head.next_start_at).map(to_seconds),
            deadline: running.map(|round| to_seconds(round.deadline)),
            server_time: to_seconds(now),
            entrant_count: standings.len(),
            still_playing: standings
                .iter()
                .filter(|standing| standing.live.as_ref().is_some_and(|live| !live.is_done))
                .count(),
            bye_id: running
                .and_then(|round| round.bye)
                .map(|position| self.entrants[position].user.id.clone()),
            your_match_id: None,
            standings: Vec::new(),
            plan: None,
        };
        let plan = TournamentPlan {
            settings: plan.settings.chosen.settings.fields.clone(),
            rising: plan.rising,
            disguised: game.filter(|game| game.has_disguises()).map(|_| plan.disguised),
            break_s: plan.break_s,
            pairing_limit_min: plan.pairing_limit_min,
            own_rounds: plan.own_rounds.keys().copied().collect(),
        };
        Overview {
            organisers: self.head.organisers.clone(),
            common,
            plan,
            entrants: entrants.collect(),
            standings,
            running_order,
        }
    }

    /// By position among the entrants.
    fn live_round(&self, round: &Round) -> BTreeMap<usize, LiveRound> {
        let latest = |table: &Table| {
            let report = table.running_match().and_then(|match_id| self.live.get(match_id));
            table.in_table_order(report.map(|report| report.seats.clone()).unwrap_or_default())
        };
        if round.is_race {
            let racer = |table: &Table| {
                table.results_of(0).next().cloned().unwrap_or_else(|| latest(table).remove(0))
            };
            let remaining = round.tables.iter().filter(|table| !self.entrants[table.entrants[0]].is_removed);
            let racers: Vec<(&Table, SeatReport)> = remaining.map(|table| (table, racer(table))).collect();
            let entry = |(place, (table, racer)): (usize, (&Table, SeatReport))| {
                let SeatReport { score, solve_time_ms, .. } = racer;
                let percent = by_progress(&racer, 100) as u8;
                let is_done = table.is_done();
                (
                    table.entrants[0],
                    LiveRound { place, percent, score, is_done, solve_time_ms, ..LiveRound::default() },
                )
            };
            return placed(racers, |(_, racer)| race_merit(racer)).into_iter().map(entry).collect();
        }
        let mut live = BTreeMap::new();
        for (place, table) in (1..).zip(&round.tables) {
            let running = latest(table);
            let totals = [0, 1].map(|side| {
                table.results_of(side).chain([&running[side]]).map(|game| game.score).sum::<u32>()
            });
            for (side, score) in totals.into_iter().enumerate() {
                let entry = LiveRound {
                    place,
                    percent: (100 * score).checked_div(totals[0] + totals[1]).unwrap_or(0) as u8,
                    score,
                    is_done: table.is_done(),
                    solve_time_ms: None,
                    outcome: table.is_done().then(|| pairing_outcome(table, side)),
                    has_forfeited: table.forfeiter() == Some(side),
                };
                live.insert(table.entrants[side], entry);
            }
        }
        live
    }
}
