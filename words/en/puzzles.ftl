### Puzzles, the daily puzzle, and mistakes that are tried again.

## Finding a good move.

drill-checking = Let’s see
drill-right = That’s it!
drill-seen = That’s how it goes
drill-wrong = Not that one
drill-go-on = Good move! Keep going.
drill-good-move = Good move!
drill-follow = Follow the hand.
drill-this-pit = Play this pit.
drill-come-back = You have seen the answer. Solve it tomorrow, and it counts.
drill-loses =
    { $who ->
        [computer] Now the computer can win.
        [friend] Now your friend can win.
        [rival] Now your rival can win.
       *[other] Now { $name } can win.
    }
drill-lost = That loses the game.
drill-draws = That only gets a draw.
drill-looks-worse = That looks worse.
drill-too-slow = That does not win in time.
drill-try-another = Try another pit.
drill-wins = With that move you can win.
drill-saves-draw = That move saves the draw.
drill-looks-better = That looks better.
drill-skip = Skip

## A player's own mistakes.

retry-title = Second chance
retry-slipped =
    { $who ->
        [you] You slipped at move { $move_number }.
       *[other] { $name } slipped at move { $move_number }.
    }
retry-estimate = Move { $move_number } looks like a slip. Find a better one.
retry-find-win = Find a move that wins.
retry-find-draw = Find a move that saves the draw.
retry-back = Back to review

mistakes-title = Second chances
mistake-task = You slipped here once.
mistakes-waiting =
    { $count ->
        [one] { $count } move from your own games
       *[other] { $count } moves from your own games
    }
mistakes-none = Nothing to put right
mistakes-how = Review a game, and your slips come back here as puzzles.
mistakes-to-games = Your games

## The sets.

puzzles = Puzzles
puzzles-all = All puzzles
puzzles-more = More puzzles
puzzles-next = Next puzzle
puzzles-count = { $number } of { $total }
puzzles-solved-of = { $solved } of { $total } solved
puzzle-title = Puzzle { $number }
puzzle-title-solved = Puzzle { $number }, solved
puzzle-is-solved = Solved
puzzle-is-shown = Answer seen
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard

puzzle-chain = Chains
puzzle-chain-task = Go again, and again. Find the chain that wins.
puzzle-chain-done =
    { $moves ->
        [one] { $moves } good move!
       *[other] { $moves } moves in a row!
    }
puzzle-capture = Captures
puzzle-capture-task = Find the capture that wins.
puzzle-capture-done =
    { $seeds ->
        [one] You captured { $seeds } seed!
       *[other] You captured { $seeds } seeds!
    }
puzzle-defence = Defence
puzzle-defence-task = Your seeds are in danger. Save them to win.
puzzle-block-task = They are ready to go again. Spoil it to win.
puzzle-defence-done = Your defence held!
puzzle-endgame = Endgames
puzzle-endgame-task = Only a few seeds are left. Play on and win.
puzzle-limit =
    { $moves ->
        [one] Win in { $moves } move.
       *[other] Win in { $moves } moves.
    }
puzzle-limit-capture = Capture your way to 25 seeds.
puzzle-limit-defence = Start by keeping your seeds safe.
puzzle-limit-endgame = Only a few seeds are left.
puzzle-can-win = From here you can win.
puzzle-over-half = More than half the seeds are yours.
puzzle-won = You win, { $yours } to { $theirs }.

## The daily puzzle.

puzzle-daily = Today’s puzzle
daily-solve = Solve it
daily-again = Play again
daily-new = New puzzle
daily-tomorrow = Solved! A new one comes at midnight.
daily-seen = You have seen today’s answer. A new puzzle comes at midnight.
daily-no-streak = Start a streak
daily-streak =
    { $days ->
        [one] { $days } day
       *[other] { $days } days in a row
    }
daily-week = You solved { $solved } of the last seven.
daily-give-up = See the answer?
daily-give-up-warning = This is today’s puzzle. It will not count, and your streak will end.
daily-keep-trying = Keep trying
daily-result = Your result
daily-send = Send
daily-copy = Copy
daily-copied = Copied. Paste it to a friend!
daily-not-copied = That did not copy. Select the text, and copy it from there.
daily-shared-title = Mancala puzzle, { $date }
# $marks is one coloured dot for each try.
daily-shared-tries =
    { $tries ->
        [one] { $marks } Solved in { $tries } try
       *[other] { $marks } Solved in { $tries } tries
    }
daily-shared-streak =
    { $days ->
        [one] 🔥 { $days } day
       *[other] 🔥 { $days } days in a row
    }

import-too-much-progress = With it, there would be more than { $limit } lessons and puzzles to remember.
