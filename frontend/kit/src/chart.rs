//! A small line chart.

use std::ops::RangeInclusive;

use yew::prelude::*;

pub struct Chart {
    /// What the chart shows, for those who cannot see it.
    pub description: String,
    pub lines: Vec<Line>,
    /// The values at the bottom and the top, which must differ.
    pub range: RangeInclusive<i32>,
    /// The labels of the left and right ends.
    pub ends: [String; 2],
}

pub struct Line {
    /// A seat's or a game's, for the colour.
    pub class: &'static str,
    /// How far across, from 0 to 1, and the value there.
    pub points: Vec<(f64, f64)>,
}

impl Chart {
    pub fn view(self) -> Html {
        let (low, high) = self.range.into_inner();
        let plotted = |&(across, value): &(f64, f64)| {
            let down = (f64::from(high) - value) / f64::from(high - low);
            format!("{},{} ", (across * 1_000.0) as i32, (down * 1_000.0) as i32)
        };
        let scale = [high, low.midpoint(high), low].into_iter().enumerate();
        let scale = scale.map(|(index, value)| html! { <span key={index}>{ value }</span> });
        let [left, right] = self.ends;
        html! {
            <div class="chart" role="img" aria-label={self.description}>
                <div class="chart-scale">{ for scale }</div>
                <div class="chart-plot">
                    <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                        <path class="chart-grid" d="M0 0h1000M0 500h1000M0 1000h1000" />
                        for (index, line) in self.lines.iter().enumerate() {
                            <polyline key={index} class={classes!("chart-line", line.class)} points={line.points.iter().map(plotted).collect::<String>()} />
                        }
                    </svg>
                </div>
                <div class="chart-ends"><span>{ left }</span><span>{ right }</span></div>
            </div>
        }
    }
}
