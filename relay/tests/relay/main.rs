//! The relay's binary, driven from outside through real sockets, disks and Valkey servers.

mod durability;
mod kills;
mod limits;
mod many_relays;
mod operation;
mod origins;
mod play;
mod seats;
mod support;
