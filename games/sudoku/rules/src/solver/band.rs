//! One digit's places within a band: three rows of the grid, as 27 bits.
//!
//! In octal, each digit of such a mask is a *triad*: the three cells that a row shares with a box. The
//! digit must take one triad in each row and one in each box, which can be done in only six ways. Tables
//! over the 512 sets of triads, and of columns, turn that into a few look-ups.

pub(super) type Band = u32;

pub(super) const ALL: Band = 0o777_777_777;
const ROW: Band = 0o777;
const COLUMN: Band = 0o001_001_001;

/// The six ways to choose a triad in each row and each box, a bit for each triad.
const ARRANGEMENTS: [usize; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];

macro_rules! table {
    ($entry:ident) => {{
        let mut table = [$entry(0); 512];
        let mut index = 1;
        while index < 512 {
            table[index] = $entry(index);
            index += 1;
        }
        table
    }};
}

static TRIADS_OF_ROW: [u8; 512] = table!(triads_of_row);
static POSSIBLE: [Band; 512] = table!(possible);
static CERTAIN: [Band; 512] = table!(certain);
static LOCKED_COLUMNS: [Band; 512] = table!(locked_columns);

/// What follows from one digit's places in a band.
pub(super) struct Narrowed {
    /// The places that fit some arrangement. None means a contradiction.
    pub places: Band,
    /// The cells that must hold the digit.
    pub solved: Band,
    /// The columns in which the digit must lie in this band, and so in no other.
    pub columns: Band,
}

#[inline(always)]
pub(super) fn narrow(places: Band) -> Narrowed {
    let triads_in = |row: u32| usize::from(TRIADS_OF_ROW[(places >> (9 * row) & ROW) as usize]) << (3 * row);
    let triads = (triads_in(0) | triads_in(1) | triads_in(2)) % 512;
    let places = places & POSSIBLE[triads];
    let columns = LOCKED_COLUMNS[((places | places >> 9 | places >> 18) & ROW) as usize];
    Narrowed { places, solved: places & CERTAIN[triads] & columns, columns }
}

/// The cells of the row that holds the cell at `offset`.
pub(super) const fn row_of(offset: u32) -> Band {
    ROW << (offset / 9 * 9)
}

/// The cells that a digit in `cells` rules out along their rows. Of two in one row the second is ruled out,
/// which leaves that cell with no candidate and so exposes the clash.
#[inline(always)]
pub(super) fn rest_of_rows(cells: Band) -> Band {
    const FIRST_EIGHT: Band = 0o377_377_377;
    // All three rows at once: the sum carries into a row's last bit if any of its first eight is set.
    let last_bits = (((cells & FIRST_EIGHT) + FIRST_EIGHT) | cells) & !FIRST_EIGHT;
    let first_bits = last_bits >> 8;
    let rows = (last_bits << 1) - first_bits;
    let leftmost = cells & !(cells - first_bits);
    rows & !leftmost
}

const fn triads_of_row(row: usize) -> u8 {
    (row & 0o007 != 0) as u8 | ((row & 0o070 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
}

/// The cells of the triads that some arrangement within `triads` uses.
const fn possible(triads: usize) -> Band {
    let (mut cells, mut index) = (0, 0);
    while index < ARRANGEMENTS.len() {
        if ARRANGEMENTS[index] & !triads == 0 {
            cells |= cells_of(ARRANGEMENTS[index]);
        }
        index += 1;
    }
    cells
}

/// The cells of the triads that every arrangement within `triads` uses.
const fn certain(triads: usize) -> Band {
    let (mut cells, mut triad) = (0, 0);
    while triad < 9 {
        if possible(triads & !(1 << triad)) == 0 {
            cells |= cells_of(1 << triad);
        }
        triad += 1;
    }
    cells
}

/// The cells of each of `columns` that is the only one in its box.
const fn locked_columns(columns: usize) -> Band {
    let (mut cells, mut block) = (0, 0);
    while block < 3 {
        let in_box = columns as Band & 0o7 << (3 * block);
        if in_box.is_power_of_two() {
            cells |= in_box * COLUMN;
        }
        block += 1;
    }
    cells
}

const fn cells_of(triads: usize) -> Band {
    let (mut cells, mut triad) = (0, 0);
    while triad < 9 {
        if triads >> triad & 1 != 0 {
            cells |= 0o7 << (3 * triad);
        }
        triad += 1;
    }
    cells
}
