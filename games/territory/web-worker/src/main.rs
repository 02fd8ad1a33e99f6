fn main() {
    web_worker::serve::<territory_web_worker::ChooseMove>();
}
