use territory_web_worker::{ChooseMove, ReviewMoves};
use web_worker::Served;

fn main() {
    web_worker::serve(vec![Served::of::<ChooseMove>(), Served::of::<ReviewMoves>()]);
}
