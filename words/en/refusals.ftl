### Why the relay said no. Each key is a refusal's `detail`. The relay sends the same sentence as its
### `message`, for programs and for apps that do not know the detail.

refusal-no-such-room = There is no room with that code. Check the digits, or ask your friend for a new one.
refusal-unreadable = The game server could not read that. Reload the page and try again.
refusal-bad-token = The game server could not tell who you are: the token must be a UUID.
refusal-no-such-route = The game server has nothing at this address. Check the link.
refusal-message-too-large = That was too long for the game server. Try something shorter.
refusal-name-too-long = That name is too long. Pick one with { $limit } letters or fewer.
refusal-foreign-origin = This website is not allowed to use that game server. Ask whoever runs it for the right link.
refusal-not-joined = Join the room first.
refusal-slow-to-join = It took too long to join the room. Please try again.
refusal-already-joined = You are already in this room.
refusal-watching = You are watching. Only the two players can do that.
refusal-not-host = Only the player who made the room can start the game.
refusal-player-missing = The game can start when both players are here.
refusal-already-started = The game has already started.
refusal-not-started = The game has not started yet. Wait for the host to start it.
refusal-game-over = This game is over. You can ask for a rematch.
refusal-game-not-over = You can ask for a rematch when this game is over.
refusal-already-seated = You already have a seat.
refusal-holder-present = That player is still here. You can ask for a seat only while its player is away.
refusal-another-claim = Someone else is asking for a seat. Try again when they have their answer.
refusal-no-such-claim = Nobody is waiting for your answer any more.
refusal-not-your-turn = It is not your turn yet.
refusal-empty-pit = That pit is empty. Pick one with seeds in it.
refusal-no-such-pit = There is no such pit. Pick one of your six.
refusal-must-feed = The other row is empty. Pick a pit whose seeds reach it.
refusal-stale = The game has moved on. Have another look at the board.
refusal-too-many-messages = That was too much at once. Wait a moment and try again.
refusal-too-many-rooms-made = Too many rooms have been made from your network. Try again in a minute.
refusal-too-many-wrong-codes = Too many wrong codes have been tried from your network. Try again in a minute.
refusal-too-many-sockets = Too many games are open on your network. Close some and try again.
refusal-too-many-watchers = This room has no space for more people to watch. Try again later.
refusal-too-many-tabs = You have this room open in too many places, so this one was closed. Carry on in one of the others.
refusal-relay-full = The game server is full just now. Please try again later.
refusal-store-down = The game server cannot save games just now. Please try again in a moment.
refusal-room-unreadable = The game server cannot read what it saved for this room. Please make a new one.
refusal-update-needed = This room needs a newer version of Mancala. Update the app, then open the room again.
refusal-bad-protocol = The protocol in that address must be a whole number from 1 up.
refusal-too-many-codes = Only { $limit } rooms can be looked up at once. Ask for fewer.
refusal-proxy-misconfigured = The game server is not set up right. Tell whoever runs it: its log says why.
refusal-wrong-pass = That code does not work. Each one works once, for a few minutes. Get a new one on your other device.
refusal-seat-fixed = That seat cannot be given up now.
refusal-alerts-off = This game server does not send alerts. Whoever runs it can turn them on.
refusal-bad-subscription = Your browser gave a key for alerts that does not work. Turn alerts off and on again.
refusal-foreign-endpoint = This game server cannot send alerts to your browser. Try another browser.
refusal-endpoint-too-long = Your browser's address for alerts is too long for the game server. Try another browser.

## The relay sends these in place of two of the above, for whoever is writing a client.

refusal-unreadable-because = That message could not be read: { $why }.
refusal-message-limit = A message can be at most { $limit } bytes long.
