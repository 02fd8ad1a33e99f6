use fastrand::Rng;
use sudoku::{Cell, Grade, Grid, Puzzle, ReadError, read_puzzles};

use crate::common::resaved;
use crate::{BEYOND, cases, grid};

pub fn rows(grid: &Grid, blank: &str, between: &str) -> Vec<String> {
    let write = |&digit: &u8| if digit == 0 { blank.to_owned() } else { digit.to_string() };
    grid.digits().chunks(9).map(|row| row.iter().map(write).collect::<Vec<_>>().join(between)).collect()
}

/// With the digits of the script whose `zero` this is.
fn in_script(zero: char, text: &str) -> String {
    let digit = |plain: char| char::from_u32(u32::from(zero) + plain.to_digit(10)?);
    text.chars().map(|plain| digit(plain).unwrap_or(plain)).collect()
}

fn layouts(grid: &Grid) -> Vec<String> {
    let in_boxes = |between: &str| -> Vec<String> {
        rows(grid, ".", "").iter().map(|row| [&row[..3], &row[3..6], &row[6..]].join(between)).collect()
    };
    let bands = |rows: Vec<String>, rule: &str| {
        rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(rule)
    };
    vec![
        grid.to_string(),
        format!("0a1b2c {grid} 4.2 # tricky"),
        rows(grid, ".", "").join(" "),
        rows(grid, "", ",").join(","),
        format!("[Puzzle]\n{}", rows(grid, ".", "").join("\n")),
        rows(grid, "0", " ").join("\n"),
        rows(grid, "_", " ").join("\n"),
        rows(grid, "x", "").join("\n"),
        rows(grid, "-", "").join("\n"),
        rows(grid, "", ",").join("\n"),
        format!("A,B,C,D,E,F,G,H,I\n\"{}\"", rows(grid, "", "\",\"").join("\"\n\"")),
        format!("[[{}]]", rows(grid, "0", ",").join("],\n[")),
        bands(in_boxes("|"), "\n---+---+---\n"),
        bands(in_boxes("│"), "\n───┼───┼───\n"),
        bands(in_boxes(" "), "\n\n"),
    ]
}

pub fn read(text: &str) -> Result<Vec<Grid>, ReadError> {
    read_puzzles(text.as_bytes())
}

pub fn without(mut grid: Grid, is_blank: impl Fn(Cell) -> bool) -> Grid {
    Cell::all().filter(|&cell| is_blank(cell)).for_each(|cell| grid.clear(cell));
    grid
}

#[test]
fn every_layout_reads_the_same_however_it_is_saved() {
    let givens = grid(BEYOND);
    let sparser = [0, 4, 8].map(|line| without(givens, |cell| cell.row() == line || cell.column() == line));
    for givens in sparser.into_iter().chain([givens]) {
        for bytes in layouts(&givens).iter().flat_map(|layout| resaved(layout)) {
            assert_eq!(read_puzzles(&bytes), Ok(vec![givens]), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

/// UTF-16 needs its byte-order mark here: these digits have no zero byte to give it away.
#[test]
fn arabic_and_persian_digits_are_read() {
    let givens = grid(BEYOND);
    let sheet = rows(&givens, "", "\u{60c}").join("\r\n");
    for text in [in_script('\u{660}', &givens.to_string()), in_script('\u{6f0}', &sheet)] {
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&text), Ok(vec![givens]));
        assert_eq!(read_puzzles(&utf16), Ok(vec![givens]));
    }
}

#[test]
fn several_puzzles_are_read_in_order() {
    let grids = [1, 2, 3].map(|seed| Puzzle::generate(Grade::Easy, seed).givens);
    let layouts = grids.map(|grid| layouts(&grid));
    for index in 0..layouts[0].len() {
        for between in ["\n\n", "\nGrid 02\n"] {
            let text = layouts.each_ref().map(|layouts| layouts[index].as_str()).join(between);
            assert_eq!(read(&text), Ok(grids.to_vec()), "{text}");
        }
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_not_another_puzzle() {
    let Puzzle { givens, solution, .. } = Puzzle::generate(Grade::Easy, 1);
    assert_eq!(read(&format!("quizzes,solutions\n{givens},{solution}")), Ok(vec![givens]));
}

#[test]
fn a_spreadsheet_may_have_margins_and_decimals() {
    let givens = Puzzle::generate(Grade::Easy, 1).givens;
    let padded =
        format!("Title,,,,,,,,,,\n,,,,,,,,,,\n,{},\n,,,,,,,,,,", rows(&givens, "", ",").join(",\n,"));
    let decimals = (1..=9)
        .fold(rows(&givens, "", ";").join("\n"), |text, n| text.replace(&n.to_string(), &format!("{n},0")));
    let table = format!("|{}|", rows(&givens, " ", "|").join("|\n|"));
    for text in [padded, decimals, table] {
        assert_eq!(read(&text), Ok(vec![givens]), "{text}");
    }
}

#[test]
fn margins_that_could_be_part_of_the_grid_are_refused() {
    let givens = Puzzle::generate(Grade::Easy, 1).givens;
    let no_top_row = rows(&without(givens, |cell| cell.row() == 0), "", ",").join("\n") + "\n,,,,,,,,";
    let no_left_column = rows(&without(givens, |cell| cell.column() == 0), "", ",").join(",\n") + ",";
    for text in [no_top_row, no_left_column] {
        assert_eq!(read(&text), Err(ReadError::AmbiguousBlanks { line: 1 }));
    }
}

#[test]
fn an_error_names_the_cause_and_the_line() {
    use ReadError::*;
    let with_row_4 = |between: &str, row: &str| {
        let mut rows = rows(&grid(BEYOND), "0", between);
        rows[3] = row.to_owned();
        rows.join("\n")
    };
    let cases = [
        (String::new(), NoPuzzle),
        ("Dear diary".to_owned(), NoPuzzle),
        ("PK\x03\x04\0\0zip".to_owned(), NotText),
        ("\n".repeat(2 << 20), TooLarge),
        (format!("{BEYOND}\n{}\n{BEYOND}", &BEYOND[1..]), WrongLength { line: 2, cells: 80 }),
        (format!("{BEYOND}\nO{}", &BEYOND[1..]), BadCharacter { line: 2, found: 'O' }),
        (format!("{BEYOND}\n{}", &BEYOND[..30]), WrongLength { line: 2, cells: 30 }),
        (with_row_4("", "12345678"), WrongLength { line: 4, cells: 8 }),
        (with_row_4("", "1234l6789"), BadCharacter { line: 4, found: 'l' }),
        (with_row_4(",", "12,,3,4,5,6,7,8,9"), BadField { line: 4 }),
        (with_row_4(",", "1,,,N/A,,,,,"), BadCharacter { line: 4, found: 'N' }),
        (with_row_4(",", ",#REF!,,1,,,,,"), BadCharacter { line: 4, found: '#' }),
        (with_row_4(",", "1,,,,,,,,,2"), WrongLength { line: 4, cells: 10 }),
        (with_row_4("", ""), MissingRows { line: 1, rows: 8 }),
        (format!("987654321\n{}", with_row_4("", "000000000")), ExtraRows { line: 1, rows: 10 }),
    ];
    for (text, error) in cases {
        assert_eq!(read(&text), Err(error));
    }
}

#[test]
fn a_short_grid_does_not_borrow_a_row_from_a_long_one() {
    let rows = rows(&grid(BEYOND), "0", "");
    let text = format!("{}\n\n{}\n{}", rows[..8].join("\n"), rows[8], rows.join("\n"));
    assert_eq!(read(&text), Err(ReadError::ExtraRows { line: 1, rows: 18 }));
}

#[test]
fn the_comma_after_a_bracket_is_not_a_blank_cell() {
    let rows = rows(&grid(BEYOND), "0", ",");
    let broken_after_one_cell = format!("[{}],", rows.join("],\n[")).replacen(',', ",\n", 1);
    assert_eq!(read(&broken_after_one_cell), Err(ReadError::WrongLength { line: 1, cells: 2 }));
}

#[test]
fn one_wrong_byte_never_shifts_cells() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..cases(30) {
        let givens = Puzzle::generate(Grade::Medium, seed).givens;
        for layout in layouts(&givens) {
            for _ in 0..60 {
                let mut bytes = layout.clone().into_bytes();
                let (at, stray) = (rng.usize(..bytes.len()), *rng.choice(b"05.,;|-\t\n\" #a\0\xff").unwrap());
                if rng.bool() {
                    bytes.insert(at, stray);
                } else {
                    bytes.remove(at);
                }
                for read in read_puzzles(&bytes).unwrap_or_default() {
                    let changed = Cell::all().filter(|&cell| read.get(cell) != givens.get(cell)).count();
                    assert!(changed <= 1, "{}", String::from_utf8_lossy(&bytes));
                }
            }
        }
    }
}

#[test]
fn any_text_gets_puzzles_or_an_error() {
    let pieces = [
        ",,,,,,,,",
        "1,2,,,,,,,",
        ",",
        "\n",
        "\n",
        "\n",
        "123456789",
        "---------",
        "|",
        "é",
        "5.0",
        "\t",
        "#",
        "[",
        "],",
        "{\"é\":",
        "\"",
        "+",
        "A ",
        "1 23  4 5",
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..cases(20_000) {
        let text: String = (0..rng.u8(..60)).map(|_| rng.choice(pieces).unwrap()).collect();
        assert_ne!(read(&text), Ok(Vec::new()));
    }
}
