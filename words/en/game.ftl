### A game as it is played. $pit is a pit's number from the left of the screen.

game-undo = Undo
game-hint = Hint
game-new = New game
game-mute = Mute
game-unmute = Unmute
game-thinking = thinking

## The headline.

game-turn =
    { $who ->
        [you] Your turn
       *[other] { $name }’s turn
    }
game-won =
    { $who ->
        [you] You win, { $more } to { $fewer }
       *[other] { $name } wins, { $more } to { $fewer }
    }
game-drawn = A draw, { $seeds } to { $seeds }
# For a game that was not decided by counting seeds.
game-won-plainly =
    { $who ->
        [you] You win
       *[other] { $name } wins
    }
game-drawn-plainly = A draw
# $result says who wins.
game-resigned =
    { $who ->
        [you] You resigned. { $result }
       *[other] { $name } resigned. { $result }
    }
# Said to the loser.
game-consolation = { $result }. Good game!

## What just happened.

game-sowed =
    { $seeds ->
        [one] { $name } sowed { $seeds } seed from pit { $pit }.
       *[other] { $name } sowed { $seeds } seeds from pit { $pit }.
    }
game-sowed-and-captured =
    { $seeds ->
        [one] { $name } sowed { $seeds } seed from pit { $pit } and captured { $captured }.
       *[other] { $name } sowed { $seeds } seeds from pit { $pit } and captured { $captured }.
    }
game-sowed-and-goes-again =
    { $who ->
        [you]
            { $seeds ->
                [one] You sowed { $seeds } seed from pit { $pit }, the last in your store: go again.
               *[other] You sowed { $seeds } seeds from pit { $pit }, the last in your store: go again.
            }
       *[other]
            { $seeds ->
                [one] { $name } sowed { $seeds } seed from pit { $pit }, the last in the store, and goes again.
               *[other] { $name } sowed { $seeds } seeds from pit { $pit }, the last in the store, and goes again.
            }
    }
game-banked =
    { $who ->
        [you] Game over: you bank the { $seeds } left.
        [friend] Game over: your friend banks the { $seeds } left.
       *[other] Game over: { $name } banks the { $seeds } left.
    }
game-taken-back = The move was taken back.
game-taken-back-after-end = The result stands. From here, this is a new game.
game-no-move-yet = Nobody has sown yet.

## Why a pit cannot be played.

blocked-empty = Pit { $pit } is empty. Choose a pit with seeds in it.
blocked-no-such-pit = There is no pit { $pit }. Choose one from 1 to 6.
blocked-other-row = That pit is in the other row. Choose one with a bright ring.
blocked-moving = Wait for the seeds to land.
blocked-not-your-turn = It is not your turn yet.
blocked-watching = You are watching, so you cannot move.
blocked-resigned = You have given this game up.
blocked-over = The game is over.
blocked-answered = You have given your answer. Use the buttons to go on.

## On the board.

board = Board
board-pit =
    { $who ->
        [you]
            { $seeds ->
                [0] Your pit { $pit }, empty
                [one] Your pit { $pit }, { $seeds } seed
               *[other] Your pit { $pit }, { $seeds } seeds
            }
       *[other]
            { $seeds ->
                [0] { $name }’s pit { $pit }, empty
                [one] { $name }’s pit { $pit }, { $seeds } seed
               *[other] { $name }’s pit { $pit }, { $seeds } seeds
            }
    }
board-store =
    { $who ->
        [you]
            { $seeds ->
                [0] Your store, empty
                [one] Your store, { $seeds } seed
               *[other] Your store, { $seeds } seeds
            }
       *[other]
            { $seeds ->
                [0] { $name }’s store, empty
                [one] { $name }’s store, { $seeds } seed
               *[other] { $name }’s store, { $seeds } seeds
            }
    }
board-will-capture = captures { $seeds }
board-will-go-again = extra turn
board-will-end = ends the game
board-last-seed = last seed
board-go-again = Go again
board-gained = +{ $seeds }

## Read aloud on request.

board-read = Read the board
board-repeat = Repeat the last move
board-half =
    { $who ->
        [you] Your pits, left to right: { $pits }. Your store: { $store }.
       *[other] { $name }’s pits, left to right: { $pits }. { $name }’s store: { $store }.
    }
# Closes a headline that has no stop of its own.
board-headline = { $headline }.
