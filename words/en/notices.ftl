### What went wrong outside a game, and what to do about it.

notices = Notices
notice-dismiss = Dismiss
notice-computer-missing = The computer could not start. It will keep trying: check your connection, or reload.

update = Update
update-later = Later
update-ready = A new version is ready. Updating keeps your game.
update-ready-unsaved = A new version is ready. Your game could not be saved, so finish it before you update.
update-fetching = Looking for the new version…
update-not-found = No newer version could be fetched. Check your connection, or try again later.

part-missing = This page could not load
part-missing-why = Check your connection, and reload. Your games are safe.
not-found = Page not found
not-found-why = There is no page at this address. It may have been mistyped, or cut short when it was copied.
type-a-code = Type a room code

## A link that cannot be read. The fault follows as a sentence of its own.

link-bad = Something is wrong with this link
link-cannot-open = This link cannot be opened.
link-too-long = It is longer than { $limit } characters.
link-has = It has { $parameter }={ $value }.
# The values are words that stand in a link, and are never translated.
link-one-of = That can be { $others } or { $last }.
link-seeds = A game starts with 3, 4, 5 or 6 seeds in each pit.
link-too-long-a-value = That is too long.
link-position-shape = A position is 3, 4, 5 or 6, or three parts joined by slashes, such as { $example }.
link-position-row = { $name } needs 7 numbers (six pits and a store), but has { $found }.
link-position-count = "{ $found }" on { $name }’s side is not a number of seeds.
link-position-too-many = A board holds at most { $limit } seeds.
link-position-mover = The side to move is { $south }, { $north } or -, not "{ $found }".
link-position-not-over = A dash marks a finished game, but both rows still hold seeds.
link-not-a-pit = A move is a pit from 1 to 6, but move { $number } is "{ $found }".

illegal-empty-pit = In this game, move { $number } (pit { $pit }) is illegal: { $name }'s pit { $pit } is empty.
illegal-game-over = In this game, move { $number } (pit { $pit }) is illegal: the game is already over.
