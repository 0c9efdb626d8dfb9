//! The streak, and a day's result to pass on.

use leptos::prelude::*;
use mancala_model::calendar::Day;
use mancala_model::saves::Progress;
use mancala_model::words::puzzles::shared_result;
use mancala_words::t;

use crate::browser::{address, clock, sharing};
use crate::pages::practice::Saved;
use crate::reactive::spawn;
use crate::ui::{Button, Dialog, Icon, classes};

/// The last seven days, and the streak if there is one.
pub fn week(progress: &Progress, today: Day) -> AnyView {
    let days = [-6, -5, -4, -3, -2, -1, 0].map(|ago| today.plus(ago));
    let solved = days.iter().filter(|&&day| progress.has_daily(day)).count();
    let mark = |day: Day| {
        let is_solved = progress.has_daily(day);
        let class = classes(&[("medal", true), ("won", is_solved), ("today", day == today)]);
        view! { <span class=class>{is_solved.then(|| Icon::Star.view())}</span> }
    };
    let streak = match progress.streak(today) {
        0 => t!(daily_no_streak),
        days => t!(daily_streak, days),
    };
    view! {
        <div class="streak">
            <div class="week" role="img" aria-label=t!(daily_week, solved)>
                {Vec::from(days.map(mark))}
            </div>
            <p>{Icon::Flame.view()} <span>{streak}</span></p>
        </div>
    }
    .into_any()
}

pub fn share_button(saved: Saved, day: Day, is_main: bool) -> AnyView {
    let (open, class) = (RwSignal::new(false), if is_main { "primary" } else { "" });
    view! {
        <Button label=t!(button_share) icon=Icon::Share class on_press=move || open.set(true) />
        <Dialog title=t!(daily_result) open>
            {saved.with(|progress| result(progress, day))}
        </Dialog>
    }
    .into_any()
}

fn result(progress: &Progress, day: Day) -> AnyView {
    let (date, link) = (clock::date_of(day), address::base_url() + "puzzles/daily");
    let result = shared_result(progress.daily(day), &date, progress.streak(day), &link);
    let (result, outcome) = (StoredValue::new(result), RwSignal::new(String::new()));
    let copy = move || {
        spawn(async move {
            outcome.set(if sharing::copy_text(&result.get_value()).await {
                t!(daily_copied)
            } else {
                t!(daily_not_copied)
            });
        });
    };
    let send = sharing::can_share().then(|| {
        let on_press = move || spawn(sharing::share_text(result.get_value()));
        view! { <Button label=t!(daily_send) icon=Icon::Share class="primary" on_press /> }
    });
    let class = if send.is_some() { "" } else { "primary" };
    view! {
        {week(progress, day)}
        <p class="shared-result">{result.get_value()}</p>
        <p class="small" aria-live="polite" prop:textContent=move || outcome.get() />
        <div class="dialog-foot">
            <Button label=t!(daily_copy) icon=Icon::Copy class on_press=copy />
            {send}
        </div>
    }
    .into_any()
}
