### The five games, choosing one, and Mangala's match.

rules-kalah = Kalah
rules-empty-capture = Empty capture
rules-avalanche = Avalanche
rules-oware = Oware
rules-mangala = Mangala

## How each differs, in a line.

rules-kalah-about = The classic. End in an empty pit of yours to capture the seeds opposite.
rules-empty-capture-about = Like Kalah, but you keep that last seed even when the pit opposite is empty.
rules-avalanche-about = End in a pit with seeds, and you pick them all up and keep going.
rules-oware-about = From West Africa. Make 2 or 3 in your rival’s pits to capture them.
rules-mangala-about = From Turkey. One seed stays behind, and you capture by making a rival’s pit even.

## What the small board shows, for someone who cannot see it.

rules-kalah-shown = The last seed lands in an empty pit, and captures the 4 seeds opposite.
rules-empty-capture-shown = The last seed lands in an empty pit with nothing opposite, and goes to the store.
rules-avalanche-shown = The last seed lands on other seeds twice. Each time they are picked up, and the move ends in the store.
rules-oware-shown = The seeds pass over the store and make 2, 3 and 2 in the rival’s pits. All three pits are captured.
rules-mangala-shown = The first seed stays in its pit. The last makes 4 in a rival’s pit, and captures them.

## Choosing.

# Stands before the name of the chosen game, on the button that changes it.
chooser-game = Game:
chooser-title = Choose a game
chooser-chosen = Chosen
chooser-help = How to play { $game }
chooser-moving = Moving boards
chooser-fair = Fair start
chooser-fair-about = A shuffled board on which going first is no help. With the best moves, it is a draw.
chooser-match = Match of five games
chooser-match-about = Take turns to go first. A win is worth 1 point, and a draw half a point.

## A match.

match-game = Game { $number } of { $games }
match-points = { $near } { $near_points }, { $far } { $far_points }
match-half = ½
match-and-a-half = { $whole }½
match-led =
    { $who ->
        [you] You lead the match, { $more } to { $fewer }.
       *[other] { $name } leads the match, { $more } to { $fewer }.
    }
match-level = The match is level, { $points } each.
match-won =
    { $who ->
        [you] You win the match, { $more } to { $fewer }!
       *[other] { $name } wins the match, { $more } to { $fewer }!
    }
match-drawn = The match is a draw, { $points } each.
match-next = Next game
