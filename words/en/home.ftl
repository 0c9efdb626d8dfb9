### Home, and the lists of games and rooms.

home-motto = Sow, capture, and fill your store.
home-picture = A wooden Mancala board, with a game under way
home-computer = Play vs Computer
home-computer-you-first =
    { $seeds ->
        [one] { $level } · { $seeds } seed · you go first
       *[other] { $level } · { $seeds } seeds · you go first
    }
home-computer-it-first =
    { $seeds ->
        [one] { $level } · { $seeds } seed · it goes first
       *[other] { $level } · { $seeds } seeds · it goes first
    }
home-level = Level
home-friend = Play with Friend
home-friend-choices =
    { $seeds ->
        [one] On one screen · { $seeds } seed
       *[other] On one screen · { $seeds } seeds
    }
home-seeds = Seeds
home-online = Play Online
home-online-how = With a room code or a link
home-online-offline = Needs a connection
home-continue = Continue
home-welcome = New to Mancala?
home-welcome-detail = Learn by doing, in three minutes
home-more = More
home-install = Install

## A game in a list.

list-computer = Computer · { $level }
list-friend = With a friend
list-online = Online · { $name }
list-score = { $own } to { $other }
list-set-position = from a set position
list-hinted = with hints
list-undone = with undo

## A room in a list.

list-room-unnamed = Online
list-room-with = With { $rival }
list-room-lobby = In the lobby
list-room-your-turn = Your turn
list-room-their-turn = Their turn
list-room-over = Finished
list-room-closed = Closed
list-room-elsewhere = Open it to ask for your seat
