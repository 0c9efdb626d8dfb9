### Hints, the review and puzzles. Every claim is either proven or called an estimate.

## Why a pit is good.

why-ends-drawn = Pit { $pit } ends the game in a draw.
why-ends-ahead = Pit { $pit } ends the game { $margin } ahead.
why-ends-behind = Pit { $pit } ends the game only { $margin } behind.
why-only-move = Pit { $pit } is the only move.
why-captures =
    { $seeds ->
        [one] Pit { $pit } captures { $seeds } seed.
       *[other] Pit { $pit } captures { $seeds } seeds.
    }
why-chain =
    { $turns ->
        [one] Pit { $pit } ends in your store, and you can go again once.
       *[other] Pit { $pit } ends in your store, and you can go again { $turns } times.
    }
why-extra-turn = Pit { $pit } ends in your store, so you go again.
why-saves =
    { $seeds ->
        [one] Pit { $pit } saves { $seeds } seed from capture.
       *[other] Pit { $pit } saves { $seeds } seeds from capture.
    }
why-sets-trap =
    { $seeds ->
        [one] Pit { $pit } sets a trap that could capture { $seeds } seed.
       *[other] Pit { $pit } sets a trap that could capture { $seeds } seeds.
    }
why-banks =
    { $seeds ->
        [one] Pit { $pit } puts { $seeds } seed in your store.
       *[other] Pit { $pit } puts { $seeds } seeds in your store.
    }
why-hoards = Pit { $pit } keeps all its seeds on your side.
why-best-found = Pit { $pit } is the best that was found.

hint-wins = It is proven to win with best play.
hint-draws = It is proven to hold a draw.
hint-loses-least = No move wins, but it is proven the best.
hint-estimate = That it is best is an estimate.

## Where a game is heading.

outlook-draws = Proven: best play draws.
outlook-wins-by =
    { $who ->
        [you] Proven: with best play you win by { $margin }.
       *[other] Proven: with best play { $name } wins by { $margin }.
    }
outlook-wins-by-at-least =
    { $who ->
        [you] Proven: with best play you win by at least { $margin }.
       *[other] Proven: with best play { $name } wins by at least { $margin }.
    }
outlook-about-even = Estimate: about even.
outlook-wins-by-about =
    { $who ->
        [you] Estimate: you win by about { $margin }.
       *[other] Estimate: { $name } wins by about { $margin }.
    }

## The review.

review = Review
review-place = Move { $move_number } of { $moves }
review-side-line = A side line from move { $move_number } of { $moves }
review-first = First move
review-previous = Previous move
review-next = Next move
review-last = Last move
review-analysis = Analysis
review-analysing = Analysing, from the end backwards…
review-stopped = The analysis is stopped. What it found so far is below.
review-resume = Resume
review-better-line = Better line
review-back-to-game = Back to the game
review-off-the-game = Off the game.
review-moves = Moves
review-move = { $name } · pit { $pit }
review-play-on = Play on
review-play-on-title = Play on from here
review-share-title = Share this game

grade-forced = Only move
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
# A grade or a margin that is not proven, in the list of moves.
grade-about = ≈{ $value }
verdict = Move { $move_number } · { $grade }.
verdict-estimate = Move { $move_number } · { $grade } (estimate).
verdict-better = Move { $move_number } · { $grade }: pit { $pit } was better.
verdict-better-estimate = Move { $move_number } · { $grade } (estimate): pit { $pit } was better.

## A review's headline.

summary-no-mistake = No move changed the result that best play leads to.
summary-no-mistake-estimate = Estimate: No move changed the result that best play leads to.
summary-undecided = The lead changed hands, but no mistake decided the game.
summary-undecided-estimate = Estimate: The lead changed hands, but no mistake decided the game.
summary-was-winning =
    { $who ->
        [you] You were winning until move { $move_number }.
       *[other] { $name } was winning until move { $move_number }.
    }
summary-was-drawing =
    { $who ->
        [you] You were holding a draw until move { $move_number }.
       *[other] { $name } was holding a draw until move { $move_number }.
    }
summary-was-ahead =
    { $who ->
        [you] Estimate: You were ahead until move { $move_number }.
       *[other] Estimate: { $name } was ahead until move { $move_number }.
    }
summary-was-level =
    { $who ->
        [you] Estimate: You were level until move { $move_number }.
       *[other] Estimate: { $name } was level until move { $move_number }.
    }
summary-wins-by = Pit { $pit } wins by { $margin }.
summary-wins-by-at-least = Pit { $pit } wins by at least { $margin }.
summary-draws = Pit { $pit } draws.
summary-looks-better = Pit { $pit } looks better.

## The graph, and the same in words.

graph = Graph of who is winning.
graph-ahead = { $name } ahead
graph-exact = Exact
graph-winner-proven = Winner proven
graph-estimate = Estimate ≈
graph-best-pit = Best pit found
graph-leads-proven =
    { $who ->
        [you] From move { $move_number } you lead (proven).
       *[other] From move { $move_number } { $name } leads (proven).
    }
graph-leads-estimate =
    { $who ->
        [you] From move { $move_number } you lead (estimate).
       *[other] From move { $move_number } { $name } leads (estimate).
    }
graph-level-proven = From move { $move_number } it is level (proven).
graph-level-estimate = From move { $move_number } it is level (estimate).
