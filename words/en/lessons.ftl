### The lessons. Each has a title, a task, praise and, if it can be missed, a nudge.

lessons = Lessons
lesson-place = Lesson { $number } of { $total }
lesson-link = Lesson { $number }: { $title }
lesson-link-done = Lesson { $number }: { $title }, done
lesson-solved = Well done!
lesson-missed = Not quite
lesson-skip = Skip
lesson-next-tips = Next: tips

lesson-sow = Sow
lesson-sow-task = The bottom row is yours. Choose any of your pits, and watch where its seeds go.
lesson-sow-praise = That is sowing: one seed in each hollow, round to the right. The big hollow on your right is your store.

lesson-pass = Pass their store
lesson-pass-task = Seeds in your store are your score. Sow your biggest pile, and see which store gets one.
lesson-pass-praise = Your store got a seed, and theirs was passed over. You never sow into the other store.
lesson-pass-nudge = That was a small pile. Look for the pit with 9 seeds.

lesson-again = Go again
lesson-again-task = If your last seed lands in your store, you go again. Count, and find the pit that does it.
lesson-again-praise = Three seeds, and three steps to the store. You would now move again.
lesson-again-nudge = Count the steps from each pit to your store. One pit has exactly that many seeds.

lesson-capture = Capture
lesson-capture-task = Land your last seed in your own empty pit, and you capture the seeds opposite. Take those 6.
lesson-capture-praise = Their 6 seeds and your 1 all went to your store.
lesson-capture-nudge = Which pit has just enough seeds to end in your empty pit?

lesson-end = End the game
lesson-end-task = The game ends as soon as either row is empty. Sow your last seeds.
lesson-end-praise = They keep what was left in their row, and the fuller store wins. You know all the rules!

lesson-chain = Chain extra turns
lesson-chain-task = You can go again five times in a row here. When several pits reach your store, play the nearest first.
lesson-chain-praise = Five seeds banked, and it is still your turn.
lesson-chain-nudge = That breaks the chain. After every sowing, look again at the pit next to your store.

lesson-trap = Set a trap
lesson-trap-task = Empty the pit opposite their big pile. If they overlook it, land a seed there on your next turn.
lesson-trap-praise = An empty pit opposite a big pile is a threat that they have to answer.
lesson-trap-nudge = First empty your pit across from the 8. Then find the pit that ends there.

lesson-defend = Answer a trap
lesson-defend-task = Their pit with 2 seeds can reach the empty pit opposite your 7. Save your pile.
lesson-defend-praise = There are two answers to a trap: move the pile, or fill the empty pit. You found one.
lesson-defend-nudge = They can still take it. Sow the pile itself, or drop a seed into their empty pit.

lesson-hoard = Hoard
lesson-hoard-task = You are behind, but they are about to run out. What is in your row at the end is yours. Win.
lesson-hoard-praise = Late in a game, keep your seeds piled near your store, and wait with small moves.
lesson-hoard-nudge = That hands them seeds. Leave the pile where it is, and make a small move.

lesson-finish = Count, then finish
lesson-finish-task = Their store and their row add up to 23. Empty your row so that you finish with more.
lesson-finish-praise = Before you empty your row, check that your store will beat their store plus their row.
lesson-finish-nudge = That way one of your seeds crosses to their row. Get all three into your store.
