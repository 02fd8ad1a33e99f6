//! What can be painted onto a tile.

use catalogue::t;
use match3::{Draft, Fill, MAX_COLORS, Piece, Pos, Tile};
use match3_board::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Erase,
    Fill(Fill),
    Grass(u8),
    Ice(u8),
    Box(u8),
    Hole,
}

impl Brush {
    pub fn all(colors: u8) -> impl Iterator<Item = Self> {
        let layers = [Self::Grass, Self::Ice, Self::Box].into_iter().flat_map(|layer| [layer(1), layer(2)]);
        let fills = (0..colors.min(MAX_COLORS)).map(Fill::Color).chain([Fill::Random, Fill::Empty]);
        layers.chain([Self::Hole, Self::Erase]).chain(fills.map(Self::Fill))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Erase => t!("brush.eraser"),
            Self::Fill(Fill::Random) => t!("brush.random_piece"),
            Self::Fill(Fill::Empty) => t!("brush.no_piece"),
            Self::Fill(Fill::Color(color)) => words::piece(Piece::Plain(color)),
            Self::Grass(1) => t!("brush.grass"),
            Self::Grass(_) => t!("brush.thick_grass"),
            Self::Ice(1) => t!("brush.ice"),
            Self::Ice(_) => t!("brush.thick_ice"),
            Self::Box(1) => t!("brush.box"),
            Self::Box(_) => t!("brush.strong_box"),
            Self::Hole => t!("brush.hole"),
        }
    }

    /// The tile after a stroke. A piece, grass and ice are layers, and each leaves the others alone.
    pub fn on(self, tile: Tile) -> Tile {
        let (fill, grass, ice) = match tile {
            Tile::Open { fill, grass, ice } => (fill, grass, ice),
            Tile::Hole | Tile::Box(_) => (Fill::Random, 0, 0),
        };
        match self {
            Self::Erase => Tile::BARE,
            Self::Hole => Tile::Hole,
            Self::Box(points) => Tile::Box(points),
            Self::Fill(fill) => Tile::Open { fill, grass, ice },
            Self::Grass(grass) => Tile::Open { fill, grass, ice },
            Self::Ice(ice) => Tile::Open { fill, grass, ice },
        }
    }

    /// What a stroke that begins on `tile` paints with: on the brush's own mark, it takes that off again.
    pub fn starting_on(self, tile: Tile) -> Self {
        match self {
            _ if self.on(tile) != tile => self,
            Self::Grass(_) => Self::Grass(0),
            Self::Ice(_) => Self::Ice(0),
            Self::Fill(_) => Self::Fill(Fill::Random),
            Self::Erase | Self::Box(_) | Self::Hole => Self::Erase,
        }
    }

    pub fn paint(self, draft: &mut Draft, [x, y]: Pos) {
        let row = draft.grid.get_mut(usize::from(y));
        if let Some(tile) = row.and_then(|row| row.get_mut(usize::from(x))) {
            *tile = self.on(*tile);
        }
    }
}

pub fn tile_at(draft: &Draft, [x, y]: Pos) -> Option<Tile> {
    draft.grid.get(usize::from(y))?.get(usize::from(x)).copied()
}

/// The squares after `from` up to `to`, since a quick pointer skips some.
pub fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
    let between = move |step: u8, axis: usize| {
        let (from, to) = (f32::from(from[axis]), f32::from(to[axis]));
        (from + (to - from) * f32::from(step) / f32::from(steps)).round() as u8
    };
    (1..=steps).map(move |step| [between(step, 0), between(step, 1)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_stroke_takes_off_its_own_layer_only() {
        let tile: Tile = "2gI".parse().unwrap();
        let stroke = |brush: Brush| brush.starting_on(tile).on(tile).to_string();
        assert_eq!([Brush::Grass(1), Brush::Grass(2), Brush::Ice(2)].map(stroke), ["2I", "2GI", "2g"]);
    }
}
