//! The edge: one browser API a file. It returns what went wrong, and tells the player nothing.

pub mod address;
pub mod badge;
pub mod clock;
pub mod connection;
pub mod device;
pub mod dom;
pub mod events;
mod fetch;
pub mod files;
pub mod focus;
pub mod fragment;
pub mod install;
mod js;
pub mod links;
pub mod presses;
pub mod push;
pub mod random;
pub mod relay;
pub mod service_worker;
pub mod sharing;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod timer;
pub mod title;
pub mod worker;
