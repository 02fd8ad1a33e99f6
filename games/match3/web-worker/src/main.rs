use match3_web_worker::{FitBot, ReviewMoves, Simulate};
use web_worker::Served;

fn main() {
    web_worker::serve(vec![Served::of::<Simulate>(), Served::of::<ReviewMoves>(), Served::of::<FitBot>()]);
}
