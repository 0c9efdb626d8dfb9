### The lessons. Each has a title, a task, praise and, if it can be missed, a nudge.

lessons = Lessons
lessons-rules = The rules
lessons-tips = Tips for winning
lessons-start = Start
lessons-continue = Continue
lessons-done = { $done } of { $total } done
lessons-all-done = You know it all!
lesson-place = Lesson { $number } of { $total }
lesson-link = Lesson { $number }: { $title }
lesson-link-done = Lesson { $number }: { $title }, done
lesson-solved = Well done!
lesson-missed = Not quite
lesson-skip = Skip
lesson-next-tips = Next: tips

lesson-sow = Sow the seeds
lesson-sow-task = The bottom row is yours. Pick a pit!
lesson-sow-praise = The seeds drop one by one, towards your store.

lesson-pass = Pass their store
lesson-pass-task = Play your big pile. Which store gets a seed?
lesson-pass-praise = Only yours! Seeds in your store are your score.
lesson-pass-nudge = That pile was small. Try the one with 9 seeds.

lesson-again = Go again
lesson-again-task = Land your last seed in your store.
lesson-again-praise = Your last seed is in your store, so you go again!
lesson-again-nudge = Count the steps from each pit to your store.

lesson-capture = Capture
lesson-capture-task = Land your last seed in your empty pit.
lesson-capture-praise = You captured the seeds across from it!
lesson-capture-nudge = Which pit has just enough seeds to end there?

lesson-end = End the game
lesson-end-task = An empty row ends the game. Play your last seeds.
lesson-end-praise = They keep their row, and the fuller store wins. That’s you!

lesson-chain = Make a chain
lesson-chain-task = Go again five times. Start nearest your store.
lesson-chain-praise = Five seeds in your store, and it is still your turn!
lesson-chain-nudge = After each move, look again at the pit by your store.

lesson-trap = Set a trap
lesson-trap-task = Empty the pit across from their 8. Then capture!
lesson-trap-praise = An empty pit across from a big pile is a trap.
lesson-trap-nudge = First empty the pit across from the 8. Then land in it.

lesson-defend = Escape a trap
lesson-defend-task = They want to capture your 7. Save it!
lesson-defend-praise = Safe! You can move the pile, or fill their empty pit.
lesson-defend-nudge = Move the pile, or drop a seed in their empty pit.

lesson-hoard = Keep your seeds
lesson-hoard-task = They are about to run out. Keep your seeds, and win.
lesson-hoard-praise = What is left in your row at the end is yours.
lesson-hoard-nudge = That gives them seeds. Make a small move instead.

lesson-finish = Count, then finish
lesson-finish-task = They will end with 23. Finish with more.
lesson-finish-praise = Count their store and their row before you finish.
lesson-finish-nudge = One seed got away. Get all three into your store.
