### The other games’ lessons. Where a line is missing, the lesson has Kalah’s.

## Kalah with empty capture.

lesson-empty-lone = A lone seed
lesson-empty-lone-task = Land in an empty pit of yours, with nothing across from it.
lesson-empty-lone-praise = In this game even a lone seed goes to your store!
lesson-empty-lone-nudge = Which pit has just enough seeds to end in an empty one?

lesson-empty-finish = Every seed counts
lesson-empty-finish-task = They will end with 23. Get both of your seeds home now.
lesson-empty-finish-praise = An extra turn, then a lone capture. Every seed counts!
lesson-empty-finish-nudge = Go again first. Then land in an empty pit.

## Avalanche.

lesson-avalanche-sow-praise = The seeds drop one by one. An empty pit ends your turn.

lesson-avalanche-lift = Start an avalanche
lesson-avalanche-lift-task = Land your last seed in a pit that has seeds.
lesson-avalanche-lift-praise = You pick them all up, and carry on!
lesson-avalanche-lift-nudge = That pit was empty. Aim for the one with seeds in it.

lesson-avalanche-across = Use their seeds
lesson-avalanche-across-task = Land in one of their pits that has seeds.
lesson-avalanche-across-praise = You pick up their seeds too, and carry on!
lesson-avalanche-across-nudge = Which pile is big enough to reach their row?

lesson-avalanche-stop = No captures
lesson-avalanche-stop-task = Land in your empty pit, across from their 6.
lesson-avalanche-stop-praise = Your turn just ends. In Avalanche nothing is captured.
lesson-avalanche-stop-nudge = Which pit has just enough seeds to end there?

lesson-avalanche-return = Come back round
lesson-avalanche-return-task = Play your last seeds. Will your row stay empty?
lesson-avalanche-return-praise = They came back, so play goes on. Rows count only when you stop.

lesson-avalanche-big = A long avalanche
lesson-avalanche-big-task = Put 2 seeds in your store with one move.
lesson-avalanche-big-praise = Each time round, your store gets a seed.
lesson-avalanche-big-nudge = Find the pit that lands on seeds, and keeps going.

lesson-avalanche-chain-task = Go again three times. An avalanche can end in your store too.
lesson-avalanche-chain-praise = Long chains win this game. Look for them first!
lesson-avalanche-chain-nudge = Start with the seed that lands on your 2.

lesson-avalanche-block = Spoil their turn
lesson-avalanche-block-task = Their 3 would end in their store. Spoil it!
lesson-avalanche-block-praise = One more seed, and it no longer fits.
lesson-avalanche-block-nudge = Drop a seed on their 3 as you go past.

lesson-avalanche-finish-nudge = Land on your other seed first. Then get both home.

## Oware.

lesson-oware-sow-praise = Seeds go from pit to pit. Stores get none, and nobody goes again.

lesson-oware-lap = Go all the way round
lesson-oware-lap-task = Play your big pile. Does its own pit get a seed?
lesson-oware-lap-praise = No! The pit that you emptied is passed over.
lesson-oware-lap-nudge = That pile was small. Try the one with 12 seeds.

lesson-oware-capture = Capture 2 or 3
lesson-oware-capture-task = Make 2 or 3 in one of their pits with your last seed.
lesson-oware-capture-praise = You captured them! Seeds in your store are your score.
lesson-oware-capture-nudge = Their pit with 1 seed needs one more. Who can reach it?

lesson-oware-run = Capture a run
lesson-oware-run-task = Land on their far single seed. Watch the pits before it.
lesson-oware-run-praise = You also take each 2 or 3 just before it, back along their row.
lesson-oware-run-nudge = Go further, so that three pits in a row make 2 or 3.

lesson-oware-spare = Never take them all
lesson-oware-spare-task = Play your 3. It would capture every seed that they have.
lesson-oware-spare-praise = You may play it, but you take nothing. They keep their seeds.
lesson-oware-spare-nudge = Try the pit with 3 seeds, which reaches their row.

lesson-oware-feed = Feed them
lesson-oware-feed-task = Their row is empty. Give them some seeds.
lesson-oware-feed-praise = An empty row does not end the game. You must feed it if you can.

lesson-oware-half = More than half
lesson-oware-half-task = You have 22. Capture 3 more.
lesson-oware-half-praise = 25 is more than half, so you win! You each keep your own row.
lesson-oware-half-nudge = Make 3 in their pit with 2 seeds.

lesson-oware-starve = Nothing to give
lesson-oware-starve-task = They are about to run out. Keep your seeds too far back to feed them.
lesson-oware-starve-praise = You cannot feed them, so the game ends. Your row is yours.
lesson-oware-starve-nudge = Keep the pit by your store empty. Move your first seed.

lesson-oware-repeat = The same board twice
lesson-oware-repeat-task = These seeds have been all the way round. Bring back an old board.
lesson-oware-repeat-praise = The same board twice ends the game. You each keep your row.
lesson-oware-repeat-nudge = That board is new. Try your other seed.

lesson-oware-defend = Guard your 1s and 2s
lesson-oware-defend-task = They want to capture your 1 and your 2. Save them both!
lesson-oware-defend-praise = Safe! A pit with 3 or more cannot be captured.
lesson-oware-defend-nudge = Move the 1 onto the 2, to make 3.

lesson-oware-trap-task = Drop seeds in their empty pits. Then capture!
lesson-oware-trap-praise = A seed that you give them can be your next capture.
lesson-oware-trap-nudge = Put single seeds in two of their pits. They can move only one.

lesson-oware-big = A big pile
lesson-oware-big-task = Your big pile goes round twice. Capture 10!
lesson-oware-big-praise = The first lap fills their empty pits, and the second captures.
lesson-oware-big-nudge = Play the pile of 15.

## Mangala.

lesson-mangala-sow-praise = The first seed stays in its pit. The rest drop one by one.

lesson-mangala-single = A single seed
lesson-mangala-single-task = Play the pit that has just one seed.
lesson-mangala-single-praise = A single seed does not stay. It moves on one step.
lesson-mangala-single-nudge = That pit had more. Try the one with 1 seed.

lesson-mangala-pass-nudge = That pile was small. Try the one with 10 seeds.

lesson-mangala-again-nudge = Count the steps to your store. One seed stays behind.

lesson-mangala-even = Make it even
lesson-mangala-even-task = Make one of their pits even with your last seed.
lesson-mangala-even-praise = 5 and 1 make 6. You capture that pit, and only that one!
lesson-mangala-even-nudge = Their 5 needs one more. One of your seeds stays behind.

lesson-mangala-end = Empty your row
lesson-mangala-end-task = An empty row ends the game. Play your last seed.
lesson-mangala-end-praise = Your row emptied first, so you take their seeds too. You win!

lesson-mangala-careful = Leave them a seed
lesson-mangala-careful-task = Do not capture their last seed. Keep the game going.
lesson-mangala-careful-praise = Wise! If their row is empty, they take all of yours.
lesson-mangala-careful-nudge = That emptied their row, so they took yours. Try the other pit.

lesson-mangala-chain-praise = Five in a row! By your store, 1 seed or 2 will go again.

lesson-mangala-defend = Guard your odd pits
lesson-mangala-defend-task = They want to make your 7 even. Save it!
lesson-mangala-defend-praise = Safe! A big odd pile is always in danger.
lesson-mangala-defend-nudge = Move the pile before they reach it.

lesson-mangala-finish = Win the race
lesson-mangala-finish-task = Empty your row this turn, and take theirs.
lesson-mangala-finish-praise = That wins a game. A match is five, and you take turns to start.
lesson-mangala-finish-nudge = Go again first. Then capture with your last seed.
