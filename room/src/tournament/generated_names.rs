//! Names that are fit for any classroom's wall.

const QUALITIES: [&str; 25] = [
    "Amber", "Bold", "Brave", "Bright", "Calm", "Clever", "Cosmic", "Daring", "Eager", "Gentle", "Golden",
    "Happy", "Jolly", "Keen", "Kind", "Lucky", "Merry", "Mighty", "Nimble", "Noble", "Quick", "Silver",
    "Sunny", "Swift", "Wise",
];
const ANIMALS: [&str; 41] = [
    "Alpaca", "Badger", "Bison", "Cheetah", "Condor", "Crane", "Dolphin", "Eagle", "Falcon", "Finch",
    "Gazelle", "Gecko", "Hare", "Hawk", "Hedgehog", "Heron", "Ibis", "Jaguar", "Kestrel", "Koala", "Lark",
    "Lemur", "Leopard", "Lion", "Llama", "Lynx", "Marten", "Narwhal", "Ocelot", "Orca", "Otter", "Owl",
    "Panda", "Penguin", "Puffin", "Raven", "Robin", "Tiger", "Toucan", "Wombat", "Zebra",
];

/// The lists' lengths share no factor, so any 1,025 numbers in a row get different names.
pub(super) fn generated_name(number: usize) -> String {
    format!("{} {}", QUALITIES[number % QUALITIES.len()], ANIMALS[number % ANIMALS.len()])
}
