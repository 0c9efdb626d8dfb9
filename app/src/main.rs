//! The page. It draws, listens and remembers; `mancala-model` decides.

mod board;
mod browser;
mod pages;
mod reactive;
mod root;
mod services;
mod table;
mod ui;

fn main() {
    // A release is trimmed of its panics' messages.
    #[cfg(not(parts))]
    console_error_panic_hook::set_once();
    services::language::choose();
    leptos::mount::mount_to_body(root::Root);
    pages::end_splash();
}
