### Online rooms.

online-step-make = Get a code
online-step-send = Send it to a friend
online-step-play = Play together
online-invite = Invite a friend
online-make = Make a room
online-have-code = Have a code?
online-code = Room code
online-join = Join
online-needs-connection = Online play needs a connection, and the game server cannot be reached. Check your internet, then try again. All other ways to play still work.
online-not-a-code = That is not a room code.
online-no-such-room = There is no room { $code }. Check the digits with your friend. If nobody has used it for a while, it has closed, and you can make a new one.

code-length = A room code has 6 to 10 digits, and this has { $digits }.
code-not-a-digit = A room code has only digits, and this has “{ $found }”.
code-too-long = It is too long to be a code or a room’s link.

room-title = Room { $code }
room-joining = Joining…
room-reconnecting = Reconnecting… Your game is safe
room-relay-busy = The game server is busy. Still trying…

## When a room cannot be shown.

room-missing = Room not found
room-full = No space in this room
room-closed = You were disconnected
room-closed-why = The game server closed your connection. Your game is safe, so come on back in.
room-connect-again = Connect again
room-update = Update to join this room
room-update-why = This room needs a newer version of Mancala. You will keep all your games and your seats.
room-unreadable = This room cannot be shown
room-unreadable-why = The game server sent something that this version of Mancala cannot read. Your game is safe. Try updating.

## The lobby.

lobby = Lobby
lobby-invitation = Tell your friend this code, or send them the link.
# $flag is typed into a terminal, just as it is.
lobby-this-computer-only = This link works on this computer only. To play with a phone on your network, start the game server with { $flag }, then open the address that it shows on both devices.
lobby-players = Players
lobby-seeds =
    { $seeds ->
        [one] { $seeds } seed in each pit
       *[other] { $seeds } seeds in each pit
    }
lobby-start = Start
lobby-second-tab = You are the host in this tab too. Want to try both sides yourself?
lobby-join-as-other = Join as the other player
lobby-ready = Your friend is here. Ready?
lobby-waiting-for-guest = Waiting for your friend to join…
lobby-waiting-for-start = You are in! Waiting for { $name } to start…
lobby-host-away = You are in! Waiting for { $name } to come back…
lobby-watching = Both seats are taken, so you are watching.
lobby-seat-passing = The guest has left. Their seat will be free in a few seconds.
lobby-free-seat = Free seat
# What someone who gave no name is called, in the lobby and by whoever watches.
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
        [one] { $watchers } person watching
       *[other] { $watchers } people watching
    }
room-away = { $name } is away
room-wants-rematch = { $name } wants a rematch
room-waiting-for =
    { $who ->
        [friend] Waiting for your friend…
       *[other] Waiting for { $name }…
    }
room-resign = Give up
room-resign-question = Give up this game?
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
claim-title = Is this your friend?
claim-from-named = Someone called { $asker } wants to take your friend’s seat. Say yes only if you know it is your friend, on another device.
claim-from-unnamed = Someone wants to take your friend’s seat. Say yes only if you know it is your friend, on another device.
claim-no = No
claim-yes = Yes, let them in
