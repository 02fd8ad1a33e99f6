use catalogue::t;
use yew::prelude::*;

/// A row of a [`ranking`].
pub struct Ranked {
    pub rank: u32,
    pub player: Html,
    pub is_me: bool,
    pub figures: Vec<String>,
}

/// A table of players. The first of the `columns` is what ranks them, and the only one that a phone shows.
pub fn ranking(columns: &[&'static str], rows: impl IntoIterator<Item = Ranked>) -> Html {
    let class = |column: usize| if column == 0 { "number decisive" } else { "number optional" };
    html! {
        <table>
            <thead>
                <tr>
                    <th>{ t!("ranking.rank") }</th>
                    <th class="wide">{ t!("ranking.player") }</th>
                    for (column, &heading) in columns.iter().enumerate() {
                        <th key={column} class={class(column)}>{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (row, Ranked { rank, player, is_me, figures }) in rows.into_iter().enumerate() {
                    <tr key={row} class={is_me.then_some("mine")}>
                        <td><span class={classes!("rank", (rank <= 3).then_some("podium"))}>{ rank }</span></td>
                        <th scope="row" class="wide">{ player }</th>
                        for (column, figure) in figures.into_iter().enumerate() {
                            <td key={column} class={class(column)}>{ figure }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
