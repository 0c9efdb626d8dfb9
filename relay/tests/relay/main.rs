//! The relay's binary, driven from outside through real sockets, disks and Valkey servers.

mod addresses;
mod alerts;
mod durability;
mod games;
mod hand_over;
mod kills;
mod limits;
mod long_games;
mod lost_store;
mod many_relays;
mod operation;
mod origins;
mod own_rooms;
mod play;
mod protocols;
mod proxies;
mod seats;
mod slow_rooms;
mod support;
mod watching;
