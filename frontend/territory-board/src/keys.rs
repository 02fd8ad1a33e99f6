use territory::Cell;

/// Where a navigation key leads from `cell`. The edges stop it.
pub fn step(cell: Cell, key: &str) -> Option<Cell> {
    let (row, column) = (cell.row(), cell.column());
    let (row, column) = match key {
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "Home" => (row, 0),
        "End" => (row, 8),
        "PageUp" => (0, column),
        "PageDown" => (8, column),
        _ => return None,
    };
    Cell::new(row.min(8) * 9 + column.min(8))
}
