### How to play the other games. Where a rule is the same as Kalah’s, so are its words.

## Empty capture.

help-empty-lone = Even a lone seed
help-empty-lone-text = If the pit opposite is empty too, your last seed still goes to your store. That is the only way in which this game differs from Kalah.

help-empty-every = Every seed counts
help-empty-every-text = Landing in any empty pit of yours earns a seed. It also ends your turn, so take your extra turns first.

help-empty-short = What are the rules, in short?
help-empty-short-text = Seeds go anticlockwise. End in your store to go again. End in your own empty pit to store that seed, and any opposite. When a row is empty, the fuller store wins.

## Avalanche.

help-avalanche-lift = The avalanche
help-avalanche-lift-text = If your last seed lands on other seeds, pick up that whole pit and carry on. It can be on either side, and it can happen many times in one move.

help-avalanche-stop = Stop in an empty pit
help-avalanche-stop-text = If your last seed lands in an empty pit, your turn is over. Nothing is ever captured.

help-avalanche-return = Wait until it stops
help-avalanche-return-text = A row may be empty for a moment in the middle of a move. Only the board at the end of the move counts.

help-avalanche-chain = Look for chains
help-avalanche-chain-text = An avalanche that ends in your store earns another move. Hold a pit, or point at it, to see where it would stop.

help-avalanche-big = Go round and round
help-avalanche-big-text = Your store gets a seed each time that you pass it. A long avalanche can pass it many times.

help-avalanche-block = Spoil their turn
help-avalanche-block-text = Before your turn ends, see which of their pits would end in their store. One more seed in it may spoil that.

help-avalanche-short = What are the rules, in short?
help-avalanche-short-text = Seeds go anticlockwise. End on other seeds, and you pick them up and carry on. End in your store to go again. When a row is empty, the fuller store wins.

help-avalanche-ever = Can an avalanche go on for ever?
help-avalanche-ever-text = No. Each lap leaves a seed in your store, so it has to stop. It can be long, so tap the board to skip ahead.

help-avalanche-first = Why does Avalanche use a fair start?
help-avalanche-first-text = From the usual board with 4 seeds or more, whoever goes first can store over half of the seeds in one turn. You can turn the fair start off when you set up a game.

## Oware.

help-oware-introduction = The six pits nearest you are yours, and so is the big store on your right. Take turns to move seeds round the board, and capture them from your rival’s row. Whoever captures more wins.

help-oware-sow = Drop the seeds
help-oware-sow-text = Pick one of your pits. Its seeds drop one by one, anticlockwise, into the pits. The stores get none, and nobody goes again.

help-oware-lap = All the way round
help-oware-lap-text = A pile of 12 or more goes right round the board. It passes over the pit that it came from, which stays empty.

help-oware-capture = Capture 2 or 3
help-oware-capture-text = If your last seed makes 2 or 3 in one of your rival’s pits, those seeds go to your store.

help-oware-run = Capture a run
help-oware-run-text = If the pit before that one has 2 or 3, you take it too. Keep going back along their row, until a pit has some other number.

help-oware-spare = Never take them all
help-oware-spare-text = You may play a move that would capture all of your rival’s seeds, but it captures nothing.

help-oware-feed = Feed an empty row
help-oware-feed-text = If your rival’s row is empty, you must play a pit that reaches it. An empty row does not end the game by itself.

help-oware-half = More than half wins
help-oware-half-text = The game ends as soon as a store has more than half of the seeds. That is 25 of the 48. At every ending, you each store what is left in your own row.

help-oware-repeat = Two more ways to end
help-oware-repeat-text = It also ends if you must feed your rival and cannot, or if the same board comes up twice with the same player to move. Then the fuller store wins.

help-oware-defend = Guard your 1s and 2s
help-oware-defend-text = One more seed makes them 2 or 3. Move them, or add to them, when your rival can reach them. Two side by side can be lost together.

help-oware-trap = Make two threats
help-oware-trap-text = Drop single seeds in your rival’s empty pits, and have a pit ready to land on each. They can move only one.

help-oware-big = Build a big pile
help-oware-big-text = Let a pit grow until it reaches their row twice. The first lap fills their empty pits, and the second captures them.

help-oware-starve = Keep your seeds at home
help-oware-starve-text = Late in the game, make small moves in your own row. If your rival runs out and you cannot feed them, your row is yours.

help-oware-short = What are the rules, in short?
help-oware-short-text = Seeds go anticlockwise, past the stores. Make 2 or 3 in your rival’s pits to capture. Feed an empty row. The first to 25 wins. Tournaments call these the abapa rules.

help-oware-closed = Why can I not play this pit?
help-oware-closed-text = Your rival’s row is empty, and that pit does not reach it. Choose one with a gold ring.

help-oware-same = What counts as the same board?
help-oware-same-text = Every pit and both stores hold what they did before, and the same player is to move. After a capture, no earlier board can come back.

help-oware-ever = Can a game go on for ever?
help-oware-ever-text = No. If nothing else has ended it, it stops after 4,096 moves, and you each store your own row. Real games are far shorter.

help-oware-draw = What if the stores are equal?
help-oware-draw-text = It is a draw, such as 24 to 24.

## Mangala.

help-mangala-sow = One seed stays
help-mangala-sow-text = Pick one of your pits. The first seed goes back into it, and the rest drop one by one, anticlockwise. Your store gets one, but your rival’s never does.

help-mangala-single = A single seed
help-mangala-single-text = A seed that is alone in its pit does not stay. It moves on one step.

help-mangala-even = Make it even
help-mangala-even-text = If your last seed makes an even number in one of your rival’s pits, you capture that pit, and no other.

help-mangala-end = Empty your row
help-mangala-end-text = As soon as a row is empty, the game ends. Its owner takes all the seeds in the other row, even if a capture emptied it. The fuller store wins.

help-mangala-chain = Count for extra turns
help-mangala-chain-text = One seed stays behind, so a pit needs one more than its steps to your store. The pit next to your store goes again with 1 seed or 2.

help-mangala-defend = Guard your odd pits
help-mangala-defend-text = One more seed makes an odd pile even. Move a big one before your rival can land on it.

help-mangala-race = Win the race
help-mangala-race-text = Do not save seeds for the end. Whoever empties their row first takes what the other has left.

help-mangala-careful = Leave them a seed
help-mangala-careful-text = If you capture your rival’s last seeds, their row is empty, and they take all of yours. Count first!

help-mangala-short = What are the rules, in short?
help-mangala-short-text = One seed stays, and the rest go anticlockwise. End in your store to go again. Capture from your own empty pit, or by making a rival’s pit even. Empty your row to take theirs.

help-mangala-match = How does a match work?
help-mangala-match-text = A match is five games, and you take turns to go first. A win is worth 1 point, and a draw half a point. Turn it on when you set up a game.
