use mancala_protocol::{Detail, MAX_NAME_CHARS, MAX_SEAT_CODES};

use crate::{msg, t};

/// The sentence for a refusal, unless its detail comes from a newer relay.
pub fn refusal(detail: Detail) -> Option<String> {
    let message = match detail {
        Detail::NoSuchRoom => msg!(refusal_no_such_room),
        Detail::Unreadable => msg!(refusal_unreadable),
        Detail::BadToken => msg!(refusal_bad_token),
        Detail::NoSuchRoute => msg!(refusal_no_such_route),
        Detail::MessageTooLarge => msg!(refusal_message_too_large),
        Detail::NameTooLong => return Some(t!(refusal_name_too_long, limit: MAX_NAME_CHARS)),
        Detail::ForeignOrigin => msg!(refusal_foreign_origin),
        Detail::NotJoined => msg!(refusal_not_joined),
        Detail::SlowToJoin => msg!(refusal_slow_to_join),
        Detail::AlreadyJoined => msg!(refusal_already_joined),
        Detail::Watching => msg!(refusal_watching),
        Detail::NotHost => msg!(refusal_not_host),
        Detail::PlayerMissing => msg!(refusal_player_missing),
        Detail::AlreadyStarted => msg!(refusal_already_started),
        Detail::NotStarted => msg!(refusal_not_started),
        Detail::GameOver => msg!(refusal_game_over),
        Detail::GameNotOver => msg!(refusal_game_not_over),
        Detail::AlreadySeated => msg!(refusal_already_seated),
        Detail::HolderPresent => msg!(refusal_holder_present),
        Detail::AnotherClaim => msg!(refusal_another_claim),
        Detail::NoSuchClaim => msg!(refusal_no_such_claim),
        Detail::NotYourTurn => msg!(refusal_not_your_turn),
        Detail::EmptyPit => msg!(refusal_empty_pit),
        Detail::NoSuchPit => msg!(refusal_no_such_pit),
        Detail::Stale => msg!(refusal_stale),
        Detail::TooManyMessages => msg!(refusal_too_many_messages),
        Detail::TooManyRoomsMade => msg!(refusal_too_many_rooms_made),
        Detail::TooManyWrongCodes => msg!(refusal_too_many_wrong_codes),
        Detail::TooManySockets => msg!(refusal_too_many_sockets),
        Detail::TooManyWatchers => msg!(refusal_too_many_watchers),
        Detail::TooManyTabs => msg!(refusal_too_many_tabs),
        Detail::RelayFull => msg!(refusal_relay_full),
        Detail::StoreDown => msg!(refusal_store_down),
        Detail::RoomUnreadable => msg!(refusal_room_unreadable),
        Detail::UpdateNeeded => msg!(refusal_update_needed),
        Detail::BadProtocol => msg!(refusal_bad_protocol),
        Detail::TooManyCodes => return Some(t!(refusal_too_many_codes, limit: MAX_SEAT_CODES)),
        Detail::ProxyMisconfigured => msg!(refusal_proxy_misconfigured),
        _ => return None,
    };
    Some(message.text())
}
