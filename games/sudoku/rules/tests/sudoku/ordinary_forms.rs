//! The forms in which programs, solvers and messages hand a puzzle over.

use serde_json::{Value, json};
use sudoku::{Cell, Digit, Grade, Grid, Puzzle, ReadError};

use crate::cases;
use crate::reading::{read, rows, without};

fn puzzle(seed: u64) -> Puzzle {
    Puzzle::generate(Grade::Hard, seed)
}

fn nested(grid: &Grid) -> Value {
    grid.digits().chunks(9).collect()
}

fn dotted(grid: &Grid) -> String {
    rows(grid, ".", "").concat()
}

/// Each row with its label, which is made from its number.
fn labelled(rows: Vec<String>, label: impl Fn(u8) -> String) -> String {
    (1..).zip(rows).map(|(number, row)| format!("{}{row}\n", label(number))).collect()
}

fn letter(number: u8) -> char {
    char::from(b'A' + number - 1)
}

/// Checks the forms on puzzles with and without empty rows and columns.
#[track_caller]
fn assert_read<const N: usize>(forms: impl Fn(&Grid, &Grid) -> [String; N]) {
    for seed in 0..cases(4) {
        let Puzzle { givens, solution, .. } = puzzle(seed);
        let sparser = [0, 8].map(|line| without(givens, |cell| cell.row() == line || cell.column() == line));
        for givens in sparser.into_iter().chain([givens]) {
            for text in forms(&givens, &solution) {
                assert_eq!(read(&text), Ok(vec![givens]), "\n{text}");
            }
        }
    }
}

#[test]
fn json_is_read_in_any_shape() {
    assert_read(|givens, solution| {
        let compact = nested(givens).to_string();
        [
            format!("{:#}", nested(givens)),
            format!("{:#}", nested(givens)).replace('0', "null"),
            format!("{:#}", json!(givens.digits().to_vec())),
            json!(givens.digits().map(f64::from).to_vec()).to_string(),
            json!(rows(givens, ".", "")).to_string(),
            json!(rows(givens, " ", "")).to_string(),
            format!(r#"[["{}"]]"#, rows(givens, "", r#"",""#).join(r#""],[""#)),
            json!({ "answer": nested(solution), "by": "Zoë's app", "data": { "grid": nested(givens) } })
                .to_string(),
            format!(
                "{:#}",
                json!({ "id": 20261225, "puzzle": dotted(givens), "solution": dotted(solution) })
            ),
            json!({ "text": rows(givens, "0", " ").join("\n") }).to_string(),
            format!("Try this [1]:\n```json\n{:#}\n```\n", nested(givens)),
            format!("{{'board': {}, 'solution': {}}}", compact.replace('0', "None"), nested(solution)),
            format!("const game = {{ board: {compact}, solution: {} }};", nested(solution)),
        ]
    });
}

#[test]
fn puzzles_in_json_come_in_the_order_written() {
    let [first, second, third] = [1, 2, 3].map(|seed| puzzle(seed).givens);
    let text = format!("{{\"z\":{},\"a\":\"{second}\"}}\n{third}\n{}", nested(&first), nested(&first));
    assert_eq!(read(&text), Ok(vec![first, second, third, first]));
}

#[test]
fn damaged_json_is_named_and_never_skipped() {
    use ReadError::*;
    let givens = puzzle(1).givens;
    let after_a_good_one = |change: fn(&mut Vec<Value>)| {
        let mut damaged: Vec<Value> = givens.digits().chunks(9).map(Value::from).collect();
        change(&mut damaged);
        format!("Title\n{:#}", json!([nested(&givens), damaged]))
    };
    let indented = format!("{:#}", nested(&givens));
    for (text, error) in [
        (after_a_good_one(|rows| rows[3][0] = json!(10)), BadJsonRow { line: 2, row: 4 }),
        (after_a_good_one(|rows| rows[8] = json!([1, 2])), BadJsonRow { line: 2, row: 9 }),
        (after_a_good_one(|rows| rows.truncate(8)), MissingRows { line: 2, rows: 8 }),
        (json!(givens.digits()[1..]).to_string(), WrongLength { line: 1, cells: 80 }),
        (format!("{:#}", json!([dotted(&givens), dotted(&givens)[1..]])), WrongLength { line: 3, cells: 80 }),
        (indented.lines().take(30).collect::<Vec<_>>().join("\n"), BrokenJson { line: 30 }),
        (indented.replacen(',', "", 1), BrokenJson { line: 4 }),
        ("[".repeat(100_000), NoPuzzle),
    ] {
        assert_eq!(read(&text), Err(error), "\n{text}");
    }
}

#[test]
fn a_fault_in_a_json_string_is_on_the_line_of_that_string() {
    let mut rows = rows(&puzzle(1).givens, ".", "");
    rows[7].pop();
    for line_end in [r"\n", r"\u000a"] {
        let text = format!("Title\n{{\n\"by\": \"a \\\" mark\",\n\"grid\": \"{}\"\n}}", rows.join(line_end));
        assert_eq!(read(&text), Err(ReadError::WrongLength { line: 4, cells: 8 }), "\n{text}");
    }
}

#[test]
fn source_code_is_read() {
    assert_read(|givens, _| {
        let list = |blank: &str, between: &str| rows(givens, blank, ", ").join(between);
        [
            format!("start = [[{}]]", list("0", "],\n  [")),
            format!("start = [[{}],\n]", list("None", "],  # a row\n  [")),
            format!("grid2 = np.array([[{}]], dtype=int)", list("0", "],\n  [")),
            format!("int grid[9][9] = {{{{{}}}}};", list("0", "}, // a row\n  {")),
            format!("rows = ['{}']", rows(givens, ".", "").join("',\n  '")),
            format!("M = [{}];", rows(givens, "0", " ").join(";\n  ")),
            format!("GRID = (({}))", list("0", "), (")),
            format!("board = [['{}']]", rows(givens, ".", "', '").join("'],\n ['")),
        ]
    });
}

#[test]
fn the_labels_of_a_sheet_are_not_cells() {
    assert_read(|givens, _| {
        let sheet = |label: fn(u8) -> String| labelled(rows(givens, "", ","), label);
        [
            format!(",A,B,C,D,E,F,G,H,I\n{}", sheet(|number| format!("{number},"))),
            format!(",0,1,2,3,4,5,6,7,8\n{}", sheet(|number| format!("{},", number - 1))),
            format!(",1,2,3,4,5,6,7,8,9\n{}", sheet(|number| format!("\"Row {number}\","))),
            sheet(|number| format!("{},", letter(number))).replace(',', ";"),
            format!("1,2,3,4,5,6,7,8,9\n{}", rows(givens, "NA", ",").join("\n")),
            format!(
                "  1 2 3 4 5 6 7 8 9\n{}",
                labelled(rows(givens, ".", " "), |number| format!("{number} "))
            ),
            labelled(rows(givens, ".", " "), |number| format!("{} | ", letter(number))),
        ]
    });
}

#[test]
fn a_sheet_may_quote_its_fields_or_its_rows() {
    assert_read(|givens, _| {
        let sheet = rows(givens, "", ",").join("\n");
        let with_decimal_commas = |c: char| if c.is_ascii_digit() { format!("\"{c},0\"") } else { c.into() };
        [sheet.chars().map(with_decimal_commas).collect(), format!("\"{}\"", sheet.replace('\n', "\"\n\""))]
    });
}

#[test]
fn a_heading_that_could_be_the_first_row_is_refused() {
    let givens = without(puzzle(1).givens, |cell| cell.row() == 8);
    let text = format!("1,2,3,4,5,6,7,8,9\n{}", rows(&givens, "", ",").join("\n"));
    assert_eq!(read(&text), Err(ReadError::AmbiguousBlanks { line: 1 }));
}

#[test]
fn placed_digits_and_pencil_marks_are_not_givens() {
    assert_read(|givens, solution| {
        let write = |blank: &dyn Fn(Cell) -> String, given: &dyn Fn(Digit) -> String| -> Vec<String> {
            Cell::all().map(|cell| givens.get(cell).map_or_else(|| blank(cell), given)).collect()
        };
        let place = |cell: Cell| match solution.get(cell) {
            Some(digit) if cell.index().is_multiple_of(4) => format!("+{digit}"),
            _ => ".".to_owned(),
        };
        let placed = write(&place, &|digit| digit.to_string());
        let marked = write(&|_| "1479".to_owned(), &|digit| digit.to_string());
        let in_rows = |cells: &[String], between: &str| -> Vec<String> {
            cells.chunks(9).map(|row| row.join(between)).collect()
        };
        [
            placed.concat(),
            format!(":0000:x:{}:::", placed.concat()),
            in_rows(&placed, "").join("\n"),
            format!(".-------.\n| {} |\n'-------'", in_rows(&marked, "  ").join(" |\n| ")),
            write(&|_| "1..4..7.9".to_owned(), &|digit| format!("{digit}........")).concat(),
        ]
    });
}

#[test]
fn a_plus_between_boxes_places_no_digit() {
    assert_read(|givens, _| {
        let in_boxes = |row: &String| [&row[..3], &row[3..6], &row[6..]].join("+");
        [rows(givens, ".", "").iter().map(in_boxes).collect::<Vec<_>>().join("\n")]
    });
}

#[test]
fn notes_links_and_solutions_around_a_puzzle_are_skipped() {
    assert_read(|givens, solution| {
        let [drawn, solved] = [givens, solution].map(|grid| rows(grid, ".", " ").join("\n"));
        [
            format!("{drawn}\n\n2026-12-25\nSE=7.1/1.2/1.2\n12:40\nA hard one."),
            format!("Puzzle\n{drawn}\n\nSolution\n{solved}"),
            format!("{solved}\n\n{drawn}"),
            format!("See https://example.com/play?bd={givens}. Have fun!"),
            format!("Seen <https://example.com/?{}>?", dotted(givens)),
            format!("It is at https://example.com/{}.", dotted(givens)),
            format!("Have you done *{givens}*?"),
        ]
    });
}

#[test]
fn a_grid_of_odd_lines_is_not_taken_for_notes() {
    let givens = puzzle(1).givens;
    let narrow: String = rows(&givens, "0", "").iter().map(|row| format!("{}\n", &row[1..])).collect();
    assert_eq!(read(&format!("{givens}\n{narrow}")), Err(ReadError::WrongLength { line: 2, cells: 8 }));
}

#[test]
fn a_blank_may_be_a_space() {
    assert_read(|givens, _| {
        let boxed = |between: &str, edge: &str| {
            let draw = |row: &String| {
                let cells: Vec<String> = row.chars().map(String::from).collect();
                let boxes = cells.chunks(3).map(|cells| format!("{edge}{}{edge}|", cells.join(between)));
                format!("|{}\n", boxes.collect::<String>())
            };
            rows(givens, " ", "").iter().map(draw).collect::<String>()
        };
        [format!("Monday\n{}\n", rows(givens, " ", "").join("\n")), boxed("", ""), boxed(" ", " ")]
    });
    let givens = Puzzle::generate(Grade::Easy, 1).givens;
    let trimmed: String = rows(&givens, " ", "").iter().map(|row| format!("{}\n", row.trim_end())).collect();
    assert_eq!(read(&trimmed), Ok(vec![givens]));
}

#[test]
fn spaces_that_were_lost_in_copying_are_not_guessed() {
    let givens = without(Puzzle::generate(Grade::Easy, 1).givens, |cell| cell.index() == 0);
    let spaced = rows(&givens, " ", "");
    for text in [spaced.join("\n").trim_start(), &spaced[1..].join("\n"), &"5 3 7\n".repeat(9)] {
        assert_eq!(read(text), Err(ReadError::AmbiguousBlanks { line: 1 }), "\n{text}");
    }
}
