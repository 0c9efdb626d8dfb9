//! The edge: everything that touches a browser API, one API a file.

pub mod connection;
pub mod dom;
pub mod files;
pub mod install;
pub mod relay;
pub mod sharing;
pub mod sound;
pub mod storage;
pub mod thinker;
