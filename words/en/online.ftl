### Online rooms.

online-invite = Invite a friend
online-make = Make a room
online-have-code = Have a code?
online-code = Room code
online-join = Join
online-needs-connection = Online play needs a connection, and the server cannot be reached. Check your network and try again. Everything else works offline.
online-not-a-code = That is not a code.
online-no-such-room = There is no room { $code }. Check the digits with your friend; unused rooms also close after a while.

code-length = A room code has 6 to 10 digits, and this has { $digits }.
code-not-a-digit = A room code has only digits, and this has "{ $found }".
code-too-long = It is too long for a room code or a room’s link.

room-title = Room { $code }
room-joining = Joining…
room-reconnecting = Reconnecting… Your game is safe
room-relay-busy = The server is busy. Still trying…

## When a room cannot be shown.

room-missing = No such room
room-full = No place in this room
room-closed = The connection was closed
room-closed-why = The game server closed this connection. Your game is safe.
room-connect-again = Connect again
room-update = Update to join this room
room-update-why = This room needs a newer version of Mancala. Updating keeps your games and your seats.
room-unreadable = This room cannot be shown
room-unreadable-why = This version of Mancala cannot read what the game server sent. Your game is safe, and a newer version may be able to show it.

## The lobby.

lobby = Lobby
lobby-invitation = Read it aloud, or send the link.
# $flag is typed into a terminal, just as it is.
lobby-this-computer-only = This link works on this computer only. To play with a phone on your network, run the relay with { $flag } and open the address that it prints on both devices.
lobby-players = Players
lobby-seeds =
    { $seeds ->
        [one] · { $seeds } seed a pit
       *[other] · { $seeds } seeds a pit
    }
lobby-start = Start
lobby-second-tab = This tab is you, the host. Trying it out by yourself?
lobby-join-as-other = Join as the other player
lobby-ready = Your friend is here. Start when you are ready.
lobby-waiting-for-guest = Waiting for your friend to join…
lobby-waiting-for-start = You are in. Waiting for the host to start…
lobby-host-away = You are in, but the host is away.
lobby-watching = Both seats are taken, so you are watching.
lobby-seat-passing = The guest has left. Their seat passes on in a few seconds.
lobby-free-seat = Free seat
lobby-host = Host
lobby-guest = Guest
lobby-own-seat = { $player } (you)
lobby-seat-waiting = waiting
lobby-seat-here = here
lobby-seat-away = away

## During a game.

room-score = Games: { $near } { $near_games }, { $far } { $far_games }
room-watching = Watching
room-watchers =
    { $watchers ->
        [one] { $watchers } watcher
       *[other] { $watchers } watchers
    }
room-away = { $name } is away
room-wants-rematch = { $name } wants a rematch
room-waiting-for =
    { $who ->
        [friend] Waiting for your friend…
       *[other] Waiting for { $name }…
    }
room-resign = Resign
room-resign-question = Give this game up?
room-resign-no = Keep playing
room-resign-yes = Yes, give up

react = React
react-title = Say something
react-show = Show reactions
react-said = { $name }: { $reaction }
react-hello = Hello!
react-well-played = Well played!
react-wow = Wow!
react-oops = Oops!
react-thanks = Thanks!
react-good-game = Good game!

## Asking for the seat of a player who is away.

claim-ask = Ask for { $name }’s seat
claim-waiting = Waiting for { $name } to agree…
claim-turned-down = The other player said no
claim-title = Hand over a seat?
claim-from-named = Someone called { $asker } asks for your friend’s seat. Agree only if you know that it is your friend on another device.
claim-from-unnamed = Someone asks for your friend’s seat. Agree only if you know that it is your friend on another device.
claim-no = No
claim-yes = Agree
