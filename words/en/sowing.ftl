### What a move does in the games other than Kalah. A caption has two lines of a small phone.

## What just happened.

# $lifts is 2 or more.
game-lifted =
    { $stored ->
        [0] { $name } picked up { $lifts } times.
        [one] { $name } picked up { $lifts } times, and stored { $stored }.
       *[other] { $name } picked up { $lifts } times, and stored { $stored }.
    }
game-lifted-and-goes-again =
    { $who ->
        [you] You picked up { $lifts } times, stored { $stored }, and go again!
       *[other] { $name } picked up { $lifts } times, stored { $stored }, and goes again.
    }
game-took-pit = { $name } made a pit of { $seeds }, and captured it.
# $pits is 2 or more.
game-took-run = { $name } captured { $seeds } from { $pits } pits in a row.
game-took-lone-seed = { $name } landed in an empty pit, and stored that seed.
game-spared =
    { $who ->
        [you] You may not take a whole row, so you capture nothing.
       *[other] { $name } may not take a whole row, so captures nothing.
    }
# $seeds is 12 or more.
game-passed-over = { $name } moved { $seeds } seeds, and passed over the starting pit.
game-left-one = { $name } left 1 seed behind, and moved { $seeds }.

## Why the game has ended. Each follows a caption, and is on the result too.

game-repeated = The board has repeated, so each side keeps its row.
game-too-long = The moves have run out, so each side keeps its row.
game-over-half =
    { $who ->
        [you] You have over half the seeds.
       *[other] { $name } has over half the seeds.
    }
game-cannot-feed =
    { $who ->
        [you] You can’t give any seeds, and so keep the rest.
       *[other] { $name } can’t give any seeds, and so keeps the rest.
    }
game-claimed =
    { $who ->
        [you] Your row is empty, which wins the last { $seeds }.
       *[other] { $name }’s row is empty, which wins the last { $seeds }.
    }

## Before a move.

game-would-repeat = Careful! A marked pit brings back an earlier board, and that ends the game.
game-last-move = This game is very long. The next move is its last.
blocked-must-feed = The other row is empty. Choose a pit that gives it seeds.

## On the board.

board-will-store = Store { $seeds }
board-will-repeat = Repeats, and ends the game
board-will-claim = Take the last { $seeds }
board-will-give-away = Give away { $seeds }
board-no-capture = No capture
board-passed-over = Passed over
