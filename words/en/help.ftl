### How to play. Each topic has a title, and a text that goes under its picture.

help = How to play
help-games = Games
help-contents = On this page
help-rules = Rules
help-controls = Controls
help-tips = Tips
help-questions = FAQ
help-goal = Fill your store to win
help-introduction = The six pits nearest you are yours, and so is the big store on your right. Take turns to move seeds round the board. Whoever stores more wins.
help-wide-board = The board on a wide screen, with a store at each end
help-upright-board = The board on an upright phone, with trays above and below
help-layouts = On an upright phone the stores are trays, and yours is the one below.
help-learn = Learn by playing

## The rules.

help-rule-sow = Drop the seeds
help-rule-sow-text = Pick one of your pits. Its seeds drop one by one, anticlockwise. Your store gets one, but your rival’s never does.

help-rule-again = Go again
help-rule-again-text = If your last seed lands in your store, you get an extra turn.

help-rule-capture = Capture
help-rule-capture-text = If your last seed lands in an empty pit of yours, with seeds opposite, you store them and your own. Then your turn is over.

help-rule-end = The end
help-rule-end-text = As soon as either row is empty, the game ends. You each store what is left in your own row. The fuller store wins.

## The marks on the board.

help-mark-ring = Gold ring
help-mark-ring-text = You can play this pit.
help-mark-dashes = Dashed ring
help-mark-dashes-text = The last move began or ended here.
help-mark-stripes = Stripes
help-mark-stripes-text = These seeds are captured.
help-mark-arrow = Arrow and hand
help-mark-arrow-text = The arrow shows where the seeds would go. The hand shows a pit to try.

## Controls.

help-control-pointer = Tap to play
help-control-pointer-text = Tap or click a pit with a gold ring. Hold it, or point at it, to see its arrow first. Tap the board to skip ahead.

help-control-replay = Replay
help-control-replay-text = Missed something? Replay plays the last turn again, in any game.

help-control-friends = Two at one screen
help-control-friends-text = Pick your names and animals, who starts, and a head start. With a tablet lying flat, turn on face to face.

help-control-voice = The voice
help-control-voice-text = Turn it on in Settings to hear the seeds counted, and lessons and results read aloud. It needs a voice on your device.

help-control-themes = Themes
help-control-themes-text = Choose light, dark or high contrast in Settings. Speed and sound are there too.

help-control-proof = Proven, or a best guess?
help-control-proof-text = Hints and reviews have a small mark. This one means that the computer checked every way the game could go. A wavy one means a best guess. Tap a mark to find out more.

help-control-readers = Screen readers
help-control-readers-text = Each pit says whose it is and what it holds, and each move is announced. Both rows count from the left. Buttons after the board read it out and repeat the last move. Letter and number keys need focus mode.

## Tips.

help-tip-count = Count for extra turns
help-tip-count-text = The pit next to your store needs 1 seed, the next needs 2, and so on. If several are ready, play the one nearest your store first.

help-tip-traps = Set a trap
help-tip-traps-text = Keep a pit empty opposite a big pile, and land in it. Is the trap set for you? Move your pile, or drop a seed in the empty pit.

help-tip-hoard = Save seeds for the end
help-tip-hoard-text = What is left in your row is yours. Late in the game, pile seeds up near your store and wait with small moves.

help-tip-finish = Count before you finish
help-tip-finish-text = Emptying your row ends the game. That wins only if your store beats your rival’s store plus their row.

## Questions.

help-faq-play = How do I play?
help-faq-play-text = Choose a game on the home page, then tap a pit with a gold ring. The lessons teach the rest in a few minutes.

help-faq-rules = What are the rules, in short?
help-faq-rules-text = Seeds go anticlockwise. End in your store to go again, or in your own empty pit to capture. When a row is empty, the fuller store wins. These rules are called Kalah.

help-faq-draw = What if the stores are equal?
help-faq-draw-text = It is a draw, such as 24 to 24. Play goes on until a row is empty, even if one store has more than half.

help-faq-opposite = What if the pit opposite is empty too?
help-faq-opposite-text = Nothing is captured. Your seed stays where it fell.

help-faq-lap = What if a pit has 13 seeds or more?
help-faq-lap-text = They go all the way round, and into the pit they came from too.

help-faq-levels = How strong is each level?
help-faq-levels-text = Easy often moves without a plan. Medium looks five moves ahead, and Hard much further. Master is perfect with 3 or 4 seeds: to beat it, go first on the usual board and make no mistake. With 5 or 6 it can slip early on.

help-faq-strength = How strong is each level?
help-faq-strength-text = Easy often moves without a plan. Medium counts a few moves ahead. Hard can also tell a good board from a bad one. Master looks furthest of all.

help-faq-fair = What is a fair start?
help-faq-fair-text = It is a shuffled board, the same for both players, on which the best moves lead to a draw. So going first is no help. A rematch has the same board, and the other player starts.

help-faq-room = How do I get back into a room?
help-faq-room-text = Open its link again, or pick it on the home page. To move to another device, choose “Continue on another device” in the game’s Menu. If you cannot, open the link there and ask for your seat, and your friend lets you in. A room is kept for 30 days after it was last used.
