//! What can be done from the move on show.

use leptos::prelude::*;
use mancala_model::route::LocalLink;
use mancala_words::t;

use super::reader::Reader;
use super::reading::Reading;
use crate::browser::address;
use crate::reactive::flag;
use crate::services::App;
use crate::table::level_choice;
use crate::ui::{Button, Dialog, Icon, ShareLink, when};

pub fn actions(reader: Reader) -> AnyView {
    let reading = reader.reading;
    let Reading { review, cursor, .. } = reading;
    let has_better = move || cursor.read().better(&review.read()).is_some();
    view! {
        {when(move || own_mistake(reading).is_some(), move || try_again(reading))}
        {when(has_better, move || better_line(reader))}
        {when(move || !cursor.read().is_on_game(), move || back_to_game(reader))}
        {play_on(reader)}
        {share(reading)}
    }
    .into_any()
}

/// Which of the reader's mistakes the move on show is, once they are all known.
fn own_mistake(reading: Reading) -> Option<usize> {
    reading.story.get()?;
    let review = reading.review.read();
    let ply = reading.cursor.read().verdict(&review)?.ply;
    let mistakes = reading.link.read_value().own_mistakes(&review);
    mistakes.iter().position(|mistake| mistake.ply == ply)
}

fn try_again(reading: Reading) -> AnyView {
    let on_press = move || reading.retrying.set(untrack(|| own_mistake(reading)));
    view! { <Button label=t!(button_try_again) icon=Icon::Undo class="primary" on_press /> }
        .into_any()
}

fn better_line(reader: Reader) -> AnyView {
    let Reading { review, cursor, .. } = reader.reading;
    let on_press = move || {
        let better = cursor.read_untracked().better(&review.read_untracked());
        if let Some(pit) = better {
            reader.go(|cursor| cursor.start_line(pit));
        }
    };
    view! { <Button label=t!(review_better_line) icon=Icon::Hint on_press /> }.into_any()
}

fn back_to_game(reader: Reader) -> AnyView {
    let on_press = move || reader.go(|cursor| cursor.go_to(cursor.ply()));
    view! { <Button label=t!(review_back_to_game) icon=Icon::Back class="primary" on_press /> }
        .into_any()
}

fn play_on(reader: Reader) -> AnyView {
    let App {
        prefs, navigation, ..
    } = App::get();
    let open = RwSignal::new(false);
    let position = move || reader.reading.cursor.read().shown().position();
    let play = move || {
        let mut link = LocalLink::new(Some(prefs.now().level), untrack(position));
        link.side = reader.seating().bottom;
        navigation.go(&link.href());
    };
    let has_past = move || !reader.reading.cursor.read().shown().past().is_empty();
    let afresh = || view! { <p class="small">{t!(review_play_on_afresh)}</p> }.into_any();
    let enabled = flag(move || !position().is_over());
    let on_press = move || open.set(true);
    view! {
        <Button label=t!(review_play_on) icon=Icon::Computer class="quiet" enabled on_press />
        <Dialog title=t!(review_play_on_title) open>
            {level_choice(untrack(position).rules())} {when(has_past, afresh)}
            <div class="dialog-foot">
                <Button label=t!(button_play) icon=Icon::Play class="primary large" on_press=play />
            </div>
        </Dialog>
    }
    .into_any()
}

/// The link has no place in it, so that whoever opens it starts at the moment that mattered.
fn share(reading: Reading) -> AnyView {
    let url = address::base_url() + &reading.link.read_value().href();
    let open = RwSignal::new(false);
    let on_press = move || open.set(true);
    view! {
        <Button label=t!(button_share) icon=Icon::Share class="quiet" on_press />
        <Dialog title=t!(review_share_title) open>
            <ShareLink url=url.clone() />
        </Dialog>
    }
    .into_any()
}
