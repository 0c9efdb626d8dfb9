//! Plain controls that know nothing of Mancala.

mod attributes;
mod badges;
mod button;
mod changing;
mod dialog;
mod fields;
mod icon;
mod page;
mod parts;
mod settling;
mod share;

pub use attributes::{aria, classes};
pub use badges::{Tone, badge, meter, proof_mark};
pub use button::{Button, Handler, Link};
pub use changing::{redraw, when};
pub use dialog::{Confirm, Dialog};
pub use fields::{Choice, Toggle};
pub use icon::Icon;
pub use page::{Entry, Page, TopBar, empty_state, set_title};
pub use parts::{Loaded, Part, from_part, keep_fetching, when_loaded};
pub use settling::Settling;
pub use share::{QrCode, ShareLink};
