### Hints and reasons. A hand points at "this pit", and a mark says whether a claim is proven.
### A reason and a claim together must fit two lines of a small phone: about 70 letters.

## Why a pit is good. It may be either player's.

why-ends-drawn = This pit ends the game in a draw.
why-ends-ahead = This pit wins the game by { $margin }.
why-ends-behind = This pit ends the game, { $margin } behind.
why-only-move = This pit is the only move.
why-captures =
    { $seeds ->
        [one] This pit captures { $seeds } seed.
       *[other] This pit captures { $seeds } seeds.
    }
why-chain =
    { $turns ->
        [one] This pit earns { $turns } extra turn.
       *[other] This pit starts { $turns } extra turns in a row.
    }
why-extra-turn = This pit earns an extra turn.
why-saves =
    { $seeds ->
        [one] This pit saves { $seeds } seed from capture.
       *[other] This pit saves { $seeds } seeds from capture.
    }
why-sets-trap =
    { $seeds ->
        [one] This pit sets a trap for { $seeds } seed.
       *[other] This pit sets a trap for { $seeds } seeds.
    }
why-banks =
    { $seeds ->
        [one] This pit puts { $seeds } seed in the store.
       *[other] This pit puts { $seeds } seeds in the store.
    }
why-hoards = This pit keeps its seeds in the row.
why-moves-up = This pit moves seeds nearer the store.
why-repeats-drawn = This pit repeats an old board, for a draw.
why-repeats-ahead = This pit repeats an old board, and wins by { $margin }.
why-repeats-behind = This pit repeats an old board, { $margin } behind.
why-avalanche =
    { $seeds ->
        [one] This pit’s avalanche stores { $seeds } seed.
       *[other] This pit’s avalanche stores { $seeds } seeds.
    }
why-avalanche-again =
    { $seeds ->
        [one] This pit stores { $seeds } seed and goes again.
       *[other] This pit stores { $seeds } seeds and goes again.
    }
why-blocks = This pit leaves the rival no extra turn.
why-feeds = This pit feeds the empty row.
why-starves = This pit leaves the rival just one move.
why-builds-pit = This pit builds a big pile of { $seeds }.
why-crosses =
    { $seeds ->
        [one] This pit sends { $seeds } seed across.
       *[other] This pit sends { $seeds } seeds across.
    }
why-best-found = This pit is worth a try.

## What a hint's pit leads to. All but the last are proven.

hint-wins = It can win the game.
hint-draws = It can hold a draw.
hint-loses-least = It keeps the score closest.
hint-behind = You are behind for now.
hint-estimate = It looks best.

## Where a game is heading: proven, and then estimated.

outlook-draws = With good play it is a draw.
outlook-can-win =
    { $who ->
        [you] Now you can win.
        [computer] Now the computer can win.
        [friend] Now your friend can win.
        [rival] Now your rival can win.
       *[other] Now { $name } can win.
    }
outlook-about-even = It looks about even.
outlook-seems-ahead =
    { $who ->
        [you] You seem to be ahead.
        [computer] The computer seems to be ahead.
        [rival] Your rival seems to be ahead.
       *[other] { $name } seems to be ahead.
    }
