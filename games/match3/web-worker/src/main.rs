fn main() {
    web_worker::serve::<match3_web_worker::Simulate>();
}
