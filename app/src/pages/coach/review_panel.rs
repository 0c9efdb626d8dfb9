//! Beside a review's board: the comment, the graph, the ways on and the moves.

use leptos::prelude::*;
use mancala_model::route::{LocalLink, ReviewLink};
use mancala_model::words;
use mancala_words::t;

use super::graph::graph;
use super::moves::moves;
use super::reader::Reader;
use crate::browser::address;
use crate::reactive::{flag, text};
use crate::services::App;
use crate::table::level_choice;
use crate::ui::{Button, Dialog, Icon, ShareLink, when};

pub fn panel(reader: Reader, link: &ReviewLink) -> AnyView {
    let Reader { review, cursor, .. } = reader;
    let comment =
        text(move || words::review::comment(&reader.seating(), &review.read(), &cursor.read()));
    view! {
        <p class="comment" aria-live="polite" prop:textContent=comment />
        {graph(reader)}
        <div class="row">
            {when(move || cursor.read().is_on_game(), move || better_line(reader))}
            {when(move || !cursor.read().is_on_game(), move || back_to_game(reader))}
            {play_on(reader)} {share(link)}
        </div>
        {moves(reader, &link.game)}
    }
    .into_any()
}

fn better_line(reader: Reader) -> AnyView {
    let slip = move || reader.cursor.read().last_slip(&reader.review.read());
    let show = move || _ = slip().map(|slip| reader.show_better_line(slip));
    let enabled = flag(move || slip().is_some());
    view! { <Button label=t!(review_better_line) icon=Icon::Hint enabled on_press=show /> }
        .into_any()
}

fn back_to_game(reader: Reader) -> AnyView {
    let back = move || reader.go(|cursor| cursor.go_to(cursor.ply()));
    view! { <Button label=t!(review_back_to_game) icon=Icon::Undo on_press=back /> }.into_any()
}

fn play_on(reader: Reader) -> AnyView {
    let App {
        prefs, navigation, ..
    } = App::get();
    let open = RwSignal::new(false);
    let position = move || reader.cursor.read().shown().position();
    let play = move || {
        let mut link = LocalLink::new(Some(prefs.now().level), position());
        link.side = reader.seating().bottom;
        navigation.go(&link.href());
    };
    let enabled = flag(move || !position().is_over());
    view! {
        <Button
            label=t!(review_play_on)
            icon=Icon::Computer
            enabled
            on_press=move || open.set(true)
        />
        <Dialog title=t!(review_play_on_title) open>
            {level_choice()}
            <Button label=t!(button_play) icon=Icon::Play class="primary large" on_press=play />
        </Dialog>
    }
    .into_any()
}

fn share(link: &ReviewLink) -> AnyView {
    let (open, url) = (RwSignal::new(false), address::base_url() + &link.href());
    view! {
        <Button label=t!(button_share) icon=Icon::Share on_press=move || open.set(true) />
        <Dialog title=t!(review_share_title) open>
            <ShareLink url=url.clone() />
        </Dialog>
    }
    .into_any()
}
