### Finding a good pit: in a puzzle, or in place of a mistake.

drill-checking = Checking
drill-right = That’s it!
drill-wrong = Not that one
drill-slipped = That lets it slip.

retry-title = Try it again
retry-count = { $number } of { $total }
retry-played = { $name } played pit { $pit } at move { $move_number }.
retry-find-win = Find a pit that wins.
retry-find-draw = Find a pit that holds the draw.
retry-estimate = (That there is one is an estimate.)
retry-back = Back to review

puzzles = Puzzles
puzzles-all = All puzzles
puzzles-next = Next puzzle
puzzles-solved-of = { $solved } of { $total } solved
puzzles-count = { $solved } of { $total }
puzzle-daily = Today’s puzzle
puzzle-is-solved = solved
puzzle-title = Puzzle { $number }
puzzle-title-solved = Puzzle { $number }, solved
puzzle-task = It is your turn, and just one of your pits wins against best play. Which?
puzzle-praise = Proven: with best play you win, and no other pit does.
puzzle-chain = Chain
puzzle-capture = Capture
puzzle-defence = Defence
puzzle-endgame = Endgame
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard

import-too-much-progress = With it, there would be more than { $limit } lessons and puzzles to remember.
