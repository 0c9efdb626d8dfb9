use leptos::prelude::*;
use mancala_engine::Side;
use mancala_model::online::{Visit, Wish};
use mancala_model::playback::Cue;
use mancala_model::route::ReviewLink;
use mancala_model::words::{online, play};
use mancala_protocol::ClientMessage;

use super::Client;
use crate::browser::dom;
use crate::shell::App;
use crate::table::{Stage, Table};
use crate::ui::{Button, Dialog, Icon, Link, Toggle, flag, text, when};

const REACTION_MS: u32 = 4000;

pub fn game(client: Client) -> AnyView {
    let Some(visit) = client.visit.get() else {
        return ().into_any();
    };
    let stage = Stage::new(
        &visit.session().game,
        visit.seating(),
        visit.session().local_sides(),
    );
    follow(client, stage);

    let title = online::room_title(&client.code());
    let may_sow = flag(move || client.read(Visit::may_sow));
    // A resignation waits for the seeds that are still in the air.
    let resigned = move || client.read(Visit::resigned).filter(|_| !stage.busy.get());
    let over = flag(move || stage.position().is_over() || resigned().is_some());
    let seated = flag(move || client.read(Visit::seat).is_some());
    let won = flag(move || {
        let winner = resigned().map(Side::rival).or(stage.position().winner());
        winner.is_some() && winner == client.read(Visit::seat)
    });
    call_to_move(client, stage, title.clone());

    let news = move || client.trouble().or_else(|| client.read(online::news));
    let review = text(move || {
        client.read(|visit| {
            let (game, side) = (visit.session().game, visit.seating().bottom);
            ReviewLink {
                game,
                side,
                neutral: visit.seat().is_none(),
                resigned: visit.resigned(),
            }
            .href()
        })
    });
    let afterwards = move || {
        dom::keep_focus();
        let href = over.get().then(|| review.get());
        href.map(|href| view! { <Link label="Review" icon=Icon::Graph href /> })
            .into_any()
    };
    let rematch = move || {
        let enabled = flag(move || !client.read(Visit::has_asked_for_rematch));
        let ask = move || client.act(|visit| visit.wish(Wish::Rematch));
        view! { <Button label="Rematch" icon=Icon::Rematch class="primary" enabled on_press=ask /> }
            .into_any()
    };
    view! {
        <Table
            title
            note=text(move || news().unwrap_or_else(|| client.read(online::score)))
            urgent=flag(move || news().is_some())
            stage
            may_sow
            on_sow=Callback::new(move |pit| client.act(|visit| visit.sow(pit)))
            headline=text(move || play::state(
                &stage.board.seating.read(),
                &stage.position(),
                resigned(),
            ))
            celebrating=won
        >
            {when(move || seated.get() && over.get(), rematch)}
            {afterwards}
            {when(move || seated.get(), move || reactions(client))}
            {when(move || seated.get() && !over.get(), move || resign(client))}
            {Side::BOTH.into_iter().map(|side| ask_for_seat(client, side)).collect_view()}
            {answer_claim(client)}
            {bubble(client, stage)}
        </Table>
    }
    .into_any()
}

/// Keeps the board in step with the room.
fn follow(client: Client, stage: Stage) {
    let mut number = None;
    dom::watch(move || {
        let Some(visit) = client.visit.get() else {
            return;
        };
        let (session, seating) = (visit.session(), visit.seating());
        untrack(|| {
            stage.local.set_value(session.local_sides());
            if seating != stage.board.seating.get() {
                stage.board.seating.set(seating);
            }
            if number
                .replace(visit.room().game)
                .is_some_and(|shown| shown != visit.room().game)
            {
                stage.jump(&session.game.until(0));
            }
            stage.show(&session.game);
        });
    });
}

/// A chime and the tab's title tell a player who is looking elsewhere that it is their turn.
fn call_to_move(client: Client, stage: Stage, title: String) {
    let prefs = App::get().prefs;
    let called = flag(move || client.read(Visit::may_sow) && !stage.busy.get());
    dom::watch(move || {
        let called = called.get();
        dom::set_title(if called { "Your turn" } else { &title });
        let last_sown = stage.board.scene.read_untracked().from;
        if called && last_sown.is_none_or(|pit| !stage.local.get_value()[pit.owner()]) {
            prefs.cue(Cue::YourTurn);
        }
    });
}

fn resign(client: Client) -> AnyView {
    let open = RwSignal::new(false);
    let resign = move || {
        open.set(false);
        client.act(|visit| visit.wish(Wish::Resign));
    };
    view! {
        <Button label="Resign" icon=Icon::Flag on_press=move || open.set(true) />
        <Dialog title="Give this game up?" open>
            <div class="row">
                <Button label="Keep playing" on_press=move || open.set(false) />
                <Button label="Yes, give up" class="primary" on_press=resign />
            </div>
        </Dialog>
    }
    .into_any()
}

fn reactions(client: Client) -> AnyView {
    let open = RwSignal::new(false);
    let choice = move |(reaction, label): (_, &'static str)| {
        let react = move || {
            open.set(false);
            client.connection.send(&ClientMessage::React { reaction });
        };
        view! { <Button label on_press=react /> }
    };
    view! {
        <Button
            label="React"
            icon=Icon::Smile
            enabled=flag(move || !client.connection.lost.get())
            on_press=move || open.set(true)
        />
        <Dialog title="Say something" open>
            <div class="reactions">{online::REACTIONS.into_iter().map(choice).collect_view()}</div>
            <Toggle label="Show reactions" setting=|prefs| &mut prefs.reactions />
        </Dialog>
    }
    .into_any()
}

fn bubble(client: Client, stage: Stage) -> AnyView {
    let prefs = App::get().prefs;
    dom::watch(move || {
        if client.reaction.read().is_some() {
            dom::keep(dom::timeout(REACTION_MS, move || client.reaction.set(None)));
        }
    });
    let words = text(move || {
        let heard = client.reaction.get().filter(|_| prefs.get().reactions);
        heard
            .and_then(|(from, reaction)| {
                online::reaction(&stage.board.seating.read(), from, reaction)
            })
            .unwrap_or_default()
    });
    let said = move || view! { <p>{move || words.get()}</p> }.into_any();
    view! {
        <div class="bubble" aria-live="polite">
            {when(move || !words.read().is_empty(), said)}
        </div>
    }
    .into_any()
}

/// For a watcher who is really a player on another device.
fn ask_for_seat(client: Client, side: Side) -> AnyView {
    let button = move || {
        let enabled = flag(move || {
            !client.connection.lost.get() && client.read(Visit::claimed) != Some(side)
        });
        let label =
            client.read(|visit| format!("Ask for {}’s seat", play::name(&visit.seating(), side)));
        let ask = move || client.connection.send(&ClientMessage::Claim { side });
        view! { <Button label class="primary" enabled on_press=ask /> }.into_any()
    };
    when(
        move || client.read(|visit| visit.seat().is_none() && !visit.is_online(side)),
        button,
    )
}

fn answer_claim(client: Client) -> AnyView {
    let question = text(move || {
        client.read(|visit| {
            visit
                .claim_to_answer()
                .map(online::claim)
                .unwrap_or_default()
        })
    });
    let open = RwSignal::new(false);
    let answer = move |grant| client.act(|visit| visit.answer_claim(grant));
    let mut was_open = false;
    dom::watch(move || open.set(!question.read().is_empty()));
    // Closing the dialog is a no, so that the asker is not left waiting.
    dom::watch(move || {
        if std::mem::replace(&mut was_open, open.get()) && !was_open {
            untrack(|| answer(false));
        }
    });
    view! {
        <Dialog title="Hand over a seat?" open>
            <p>{move || question.get()}</p>
            <div class="row">
                <Button label="No" on_press=move || open.set(false) />
                <Button label="Agree" class="primary" on_press=move || answer(true) />
            </div>
        </Dialog>
    }
    .into_any()
}
