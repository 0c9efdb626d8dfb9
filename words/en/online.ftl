### Online rooms.

online-step-make = Get a code
online-step-send = Send it to a friend
online-step-play = Play together
online-invite = Invite a friend
online-pace = When will you play?
online-pace-live = Play now
online-pace-live-about = You both play at the same time.
online-pace-slow = Take your time
online-pace-slow-about = You each move when you can.
online-pace-ignored = This game server is too old for “Take your time”. You can still choose “Play now”, or ask whoever runs it to update it.
online-game-ignored = This game server is too old for that game. You can still play Kalah without “Fair start”, or ask whoever runs it to update it.
online-make = Make a room
online-making = Making your room…
online-looking = Looking for the room…
online-slow-answer = The game server is slow to answer. Still trying…
online-have-code = Have a code?
online-code = Room code
online-join = Join
online-long-code = The long code from your other device works here too.
online-needs-connection = Online play needs a connection, and the game server cannot be reached. Check your internet, then try again. All other ways to play still work.
online-not-a-code = That is not a room code.
online-no-such-room = There is no room { $code }. Check the digits with your friend. If nobody has used it for a while, it has closed, and you can make a new one.

code-length = A room code has 6 to 10 digits, and this has { $digits }.
code-long-length = A room code has 6 to 10 digits, and a code from your other device has 14 to 18. This has { $digits }.
code-not-a-digit = A room code has only digits, and this has “{ $found }”.
code-too-long = It is too long to be a code or a room’s link.

room-title = Room { $code }
room-joining = Joining…
room-reconnecting = Reconnecting… Your game is safe
room-relay-busy = The game server is busy. Still trying…
room-relay-too-old = This game server is too old for that. Ask whoever runs it to update it.
room-unsent-move = Your move is not sent yet
room-unsent-resignation = You gave up. Not sent yet
room-unsent-rematch = Request not sent yet
room-unsent-why = It will go by itself when the game server can be reached.
room-back = Back to the room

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
lobby-fair = The board is shuffled, so that going first is no help.
lobby-match = You will play a match of five games.
lobby-start = Start
lobby-second-tab = You are the host in this tab too. Want to try both sides yourself?
lobby-join-as-other = Join as the other player
lobby-back-to-host = Go back to being the host
lobby-ready = Your friend is here. Ready?
lobby-waiting-for-guest = Waiting for your friend to join…
lobby-waiting-for-start = You are in! Waiting for { $name } to start…
lobby-host-away = You are in! Waiting for { $name } to come back…
lobby-started = The game has started! Finish your name first.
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

## A room in which the players take their time.

slow-move-first = Move, then invite a friend
slow-no-guest = Nobody has joined yet
slow-may-leave = Sent! Come back later
slow-rematch-asked = You asked for a rematch
slow-invite = Invite
slow-invite-title = Now invite a friend
slow-invite-why = Send them this code or link. Then you can leave. Your game waits on Home.
slow-done = Done

## A room's menu.

menu = Menu

## Giving up a seat, and losing one.

seat-leave = Give up my seat
seat-free = Free the guest’s seat
seat-moved = Your seat has moved
seat-moved-why = Your seat is on another device now. Carry on playing there.
seat-left = You gave up your seat
seat-left-why = Someone else can join this room now.
seat-passed-on = Your seat was freed
seat-passed-on-why = The seat that you had in this room was freed for someone else.
seat-gone = Your seat has moved to another device or player, so you are watching.
seat-watch = Watch the game
seat-join-again = Join again

## Carrying a seat to another device.

hand-over = Continue on another device
hand-over-how = Scan this with your other device. Or open Mancala there, choose Play Online and type this code.
hand-over-secret = Keep it to yourself: whoever uses it gets your seat.
hand-over-getting = Getting a code…
# $time is minutes and seconds, such as 4:59.
hand-over-time-left = Works once. Time left: { $time }
hand-over-expired = That code has run out.
hand-over-renew = Get a new code
hand-over-arrive = Continue on this device
hand-over-arrive-why = Bring your game in room { $code } here? You will play it on this device from now on.
hand-over-take = Continue here
hand-over-taking = Moving your seat…
hand-over-other-seat = This device already has the other seat in that room, and it cannot have both. Use another device or browser.
hand-over-open-room = Open the room
hand-over-type = Type a new code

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
room-wants-next-game = { $name } is ready for the next game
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
claim-waiting-away = { $name } is away, and must come back to agree
claim-cancel = Stop asking
claim-lapsed = No answer came. You can ask again
claim-holder-back = { $name } came back
claim-help = Is this your game?
claim-help-hand-over = The quick way: on the device that has your seat, open this game’s Menu and choose “Continue on another device”.
claim-help-ask = Or close the game on that device. Then you can ask for your seat here, and the other player lets you in.
claim-turned-down = The other player said no
claim-title = Is this your friend?
claim-from-named = Someone called { $asker } wants to take your friend’s seat. Say yes only if you know it is your friend, on another device.
claim-from-unnamed = Someone wants to take your friend’s seat. Say yes only if you know it is your friend, on another device.
claim-no = No
claim-yes = Yes, let them in
