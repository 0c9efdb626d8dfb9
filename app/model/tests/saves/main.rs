//! What a release has stored must open in every later one. The fixtures never change.

mod backup;
mod device;
mod five_games;
mod formats;
mod games;
mod progress;
mod support;
