### How to play.

help = How to play
help-contents = On this page
help-rules = Rules
help-controls = Controls
help-tips = Tips
help-questions = FAQ
help-introduction = Mancala is a counting game for two, played here by the rules known as Kalah. The six pits nearest you are yours, and so is the store on your right. Take turns to sow seeds round the board. Whoever ends with more in their store wins.
help-wide-board = The board on a wide screen, with a store at each end
help-upright-board = The board on an upright phone, with trays above and below
help-layouts = On a wide screen the stores are at the ends. On an upright phone they are trays: yours below, your rival’s above. Seeds go the same way round on both.
help-learn = Learn by doing

help-rule-sow = Sow
help-rule-sow-text = Pick up all the seeds in one of your pits, and drop one in each hollow anticlockwise. Your store gets one as you pass; your rival’s never does. Thirteen or more go right round, and into the pit that they left.

help-rule-again = Go again
help-rule-again-text = When your last seed falls in your store, take another turn.

help-rule-capture = Capture
help-rule-capture-text = When your last seed falls in an empty pit of yours, and the pit opposite has seeds, your store gets those seeds and your one. Then it is your rival’s turn.

help-rule-end = The end
help-rule-end-text = The moment either row is empty the game stops, even if someone was due to go again. Each player puts what is left in their own row into their store, and the fuller store wins.

help-control-pointer = Touch and mouse
help-control-pointer-text = The pits that you can play have a bright ring. Tap or click one to sow it. Hold it, or point at it, to see where its last seed would land; letting go of a hold does not sow. Tap the board to skip to the end of a sowing.

help-control-marks = The last move
help-control-marks-text = A dashed ring marks the pit that was sown, and a solid ring the hollow where its last seed fell. Speed and sound are in the settings, at the top of every game.

help-control-readers = Screen readers
help-control-readers-text = Each pit is a button that says whose it is and what it holds, and each sowing is announced. Pits are numbered from the left of the screen in both rows, so pits with the same number face each other. Buttons after the board read out the position and repeat the last move. The letter and number keys need focus mode.

help-tip-count = Count for extra turns
help-tip-count-text = The pit next to your store needs 1 seed, the next needs 2, and so on. When several are ready, play the one nearest the store first, so that you do not spoil the others. This row goes again five times.

help-tip-traps = Set traps, and answer them
help-tip-traps-text = An empty pit opposite a big pile is a trap: here the first pit threatens the 8. When one is set for you, sow the pile away, or drop a seed into the empty pit.

help-tip-hoard = Hoard late in the game
help-tip-hoard-text = What is in your row at the end is yours. Let seeds pile up near your store, and wait with small moves while your rival runs out.

help-tip-finish = Count before you finish
help-tip-finish-text = Emptying your row ends the game, but your rival then banks theirs. Do it only if your store will beat their store and their row together.

help-faq-play = How do I play?
help-faq-play-text = Choose a mode on the home page, then tap one of the ringed pits in your row. The lessons teach the rest in three minutes.

help-faq-rules = What are the rules, in brief?
help-faq-rules-text = Sow anticlockwise. End in your store to go again, or in your own empty pit to capture. When a row is empty, the fuller store wins.

help-faq-draw = What if the stores are equal?
help-faq-draw-text = It is a draw: with 4 seeds a pit, that is 24 to 24. Play always goes on until a row is empty, even when one store has more than half.

help-faq-opposite = What if the pit opposite is empty too?
help-faq-opposite-text = Then nothing is captured, and your seed stays where it fell.

help-faq-levels = How strong is each level?
help-faq-levels-text = Easy is for learning, and often moves at random. Medium looks five sowings ahead. Hard looks much further. Master plays perfectly with 3 or 4 seeds, so you can beat it only by going first and making no mistake; with 5 or 6 it is very strong but can err early on.

help-faq-room = How do I get back into a room?
help-faq-room-text = Open its link again, or pick it on the home page. On another device, open the link and ask for your seat: it is yours once your friend agrees. A room is kept for 30 days after it was last used.

help-faq-proven = What does “proven” mean?
help-faq-proven-text = The computer has checked every way that the game could go. Where it has not, the coach says “estimate”, or shows the sign ≈.
