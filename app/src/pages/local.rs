//! A game on this device, against the computer or a friend.

use leptos::prelude::*;
use mancala_engine::{Game, Level, Pit, Position};
use mancala_model::keys::Key;
use mancala_model::route::LocalLink;
use mancala_model::saves::{Games, History, Record};
use mancala_model::session::{Controller, Session};
use mancala_model::thinking::{Reply, Request};
use mancala_model::words::{coach, lists, play};

use crate::browser::{dom, storage, thinker};
use crate::shell::{App, replace_address};
use crate::table::{SetUpDialog, Stage, Table};
use crate::ui::{Button, Icon, Link, flag, text, when};

/// Ties a saved game to the board, the worker and storage.
#[derive(Clone, Copy)]
struct LocalGame {
    record: RwSignal<Record>,
    stage: Stage,
    /// The position for which a hint is being fetched.
    hinting: RwSignal<Option<Position>>,
}

impl LocalGame {
    fn open(link: &LocalLink) -> Self {
        let saved = storage::load::<Games>().find(link).cloned();
        let id = format!("{:08x}{:08x}", dom::random(), dom::random());
        let record = saved.unwrap_or_else(|| Record::new(id, link, dom::now_ms()));
        replace_address(&record.link().href());
        let stage = Stage::new(
            &record.game,
            record.seating(),
            record.session().local_sides(),
        );
        let game = Self {
            record: RwSignal::new(record),
            stage,
            hinting: RwSignal::new(None),
        };
        game.save();
        game.let_computer_play();
        game.fetch_hints();
        game.follow_other_tabs();
        game
    }

    fn session(self) -> Session {
        self.record.read().session()
    }

    fn save(self) {
        let record = self.record.get_untracked();
        if record.is_over() && record.game.ply() > 0 {
            storage::update(|history: &mut History| history.keep(record.clone()));
        }
        storage::update(|games: &mut Games| games.keep(record));
    }

    /// The game is saved before it is shown, so a reload in the middle of a sowing loses nothing.
    fn move_to(self, game: Game) {
        self.hinting.set(None);
        self.record
            .update(|record| (record.game, record.played) = (game.clone(), dom::now_ms()));
        self.save();
        self.stage.show(&game);
    }

    fn sow(self, by: Controller, pit: Pit) {
        if let Some(game) = untrack(|| self.session().sown(by, pit)) {
            self.move_to(game);
        }
    }

    fn undo(self) {
        if let Some(game) = self.session().undone() {
            self.record.write().undone = true;
            self.move_to(game.clone());
            self.stage.jump(&game);
            self.stage.say_only(play::TAKEN_BACK.into());
        }
    }

    /// Any change to the game runs this again, which cancels the search that was under way.
    fn let_computer_play(self) {
        dom::watch(move || {
            let record = self.record.read();
            if let Some(computer @ Controller::Computer(level)) = record.session().mover() {
                let request = Request::Choose {
                    position: record.game.position(),
                    level,
                    seed: record.choice_seed(),
                };
                dom::spawn(async move {
                    if let Reply::Choice(choice) = thinker::ask(request).await {
                        self.sow(computer, choice.pit);
                    }
                });
            }
        });
    }

    fn hint(self) {
        if self.session().awaits_local() {
            self.stage.skip();
            self.hinting.set(Some(self.record.read().game.position()));
        }
    }

    fn fetch_hints(self) {
        dom::watch(move || {
            let Some(position) = self.hinting.get() else {
                return;
            };
            dom::spawn(async move {
                if let Reply::Hint(hint) = thinker::ask(Request::Hint(position)).await {
                    self.record.write().hinted = true;
                    self.save();
                    self.stage.say(coach::hint(
                        &self.stage.board.seating.read_untracked(),
                        &position,
                        &hint,
                    ));
                    self.stage.board.suggested.set(Some(hint.pit));
                }
                self.hinting.set(None);
            });
        });
    }

    /// A tab left open on this game must not write its old moves over newer ones.
    fn follow_other_tabs(self) {
        dom::listen(&window(), "storage", move |_| {
            let shown = self.record.get_untracked();
            if let Some(saved) = storage::load::<Games>()
                .find(&shown.link())
                .filter(|saved| saved.game != shown.game)
            {
                self.hinting.set(None);
                self.record.set(saved.clone());
                self.stage.show(&saved.game);
            }
        });
    }
}

pub fn local(link: &LocalLink) -> AnyView {
    let navigation = App::get().navigation;
    let game = LocalGame::open(link);
    let LocalGame {
        record,
        stage,
        hinting,
    } = game;
    let level = record.read().level;
    if let Some(level) = level {
        thinker::prepare(level == Level::Master);
    }

    let may_sow = flag(move || game.session().awaits_local());
    let over = flag(move || stage.position().is_over());
    let won = flag(move || {
        stage
            .position()
            .winner()
            .is_some_and(|winner| game.session().is_local(winner))
            && record.read().game.ply() > 0
    });
    let thinking = flag(move || {
        hinting.read().is_some() || !(stage.busy.get() || may_sow.get() || over.get())
    });
    let on_key = Callback::new(move |key| {
        match key {
            Key::Undo => game.undo(),
            Key::Hint => game.hint(),
            _ => return false,
        }
        true
    });
    let setting_up = RwSignal::new(false);
    let hint = move || {
        view! { <Button label="Hint" icon=Icon::Hint enabled=may_sow on_press=move || game.hint() /> }.into_any()
    };
    let afterwards = move || {
        let rematch = move || navigation.go(&record.get().rematch().href());
        view! {
            <Button label="Rematch" icon=Icon::Rematch class="primary" on_press=rematch />
            <Link label="Review" icon=Icon::Graph href=record.get().review().href() />
        }
        .into_any()
    };
    view! {
        <Table
            title=lists::opponent(&record.read())
            stage
            may_sow
            on_sow=Callback::new(move |pit| game.sow(Controller::Local, pit))
            headline=text(move || play::state(&stage.board.seating.read(), &stage.position(), None))
            thinking
            celebrating=won
            on_key
        >
            <Button
                label="Undo"
                icon=Icon::Undo
                enabled=flag(move || game.session().undone().is_some())
                on_press=move || game.undo()
            />
            {when(move || !over.get(), hint)}
            {when(move || over.get(), afterwards)}
            <Button label="New game" icon=Icon::New on_press=move || setting_up.set(true) />
            <SetUpDialog open=setting_up against_computer=level.is_some() />
        </Table>
    }
    .into_any()
}
