### What is kept on the device: the history, moving it, and trouble with storage.

history = History
history-record = Against the computer
history-level = Level
history-won = Won
history-drawn = Drawn
history-lost = Lost
history-under-way = Under way
history-discard = Discard
history-discarded = Discarded
history-bring-back = Bring back
history-finished = Finished games
history-none = Games that you finish will appear here, ready to review.
history-more = Show more

delete = Delete
delete-yes = Yes, delete
delete-game-question = Delete this game?
delete-game-warning = It will leave your history and your record, and cannot be brought back.
delete-title = Make space
delete-about = Export first, if you want to keep a copy of your games.
delete-older = Delete the older half
delete-all = Delete all finished games
delete-many-question = Delete finished games?
delete-many-warning =
    { $games ->
        [one] { $games } game will leave your history and your record. Only an exported file can bring it back.
       *[other] { $games } games will leave your history and your record. Only an exported file can bring them back.
    }
delete-unreadable = Delete unreadable saves
delete-unreadable-question = Delete unreadable saves?
delete-unreadable-warning = These could not be read, and were kept aside. They cannot be brought back.

## Moving to another device.

transfer-title = Move to another device
transfer-about = One file carries your games, history, lessons, puzzles and settings. It lists your online games too, but not your seats: on the other device, open each room and ask for yours.
transfer-export = Export
transfer-import = Import
transfer-incomplete = Some of what is saved here could not be read by this version of Mancala, and is not in the file.
transfer-cannot-export = This browser would not save the file.
import-done =
    { $new ->
        [one] Imported { $new } game. Already here: { $known }.
       *[other] Imported { $new } games. Already here: { $known }.
    }
import-also-progress = Your lessons and puzzles came too.
import-also-settings = Your settings came too.
import-also-rooms =
    { $rooms ->
        [one] Open your online room to ask for your seat.
       *[other] Open each of your { $rooms } online rooms to ask for your seat.
    }
import-rooms-left-out =
    { $rooms ->
        [one] A device lists { $limit } rooms at most, so { $rooms } more opens only by its link or code.
       *[other] A device lists { $limit } rooms at most, so { $rooms } more open only by their links or codes.
    }
# $why is one or two of the sentences below.
import-refused = That file was not imported. { $why } Nothing was changed.
import-cannot-open = It could not be opened.
import-too-large = It is larger than { $megabytes } MB.
import-newer = It comes from a newer version of Mancala, so update first.
import-not-ours = It is not a Mancala history.
import-cut-short = It is damaged: its end is missing. Export it again.
import-damaged = It is damaged. Export it again.
import-bad-finished-game = Its game { $number } is damaged.
import-bad-unfinished-game = Its unfinished game { $number } is damaged.
import-unfinished = It is damaged: game { $number } is not finished.
import-too-many-games = With it, more than { $limit } games would be under way. Discard some first.
import-no-space = This browser’s storage is full or blocked. Delete some finished games here, and try again.
import-protected = Some of what is saved here could not be read, and must not be written over. Update Mancala or make space, then reload.

## Trouble with storage.

storage-full = This browser’s storage is full or blocked, so nothing is being saved. You can keep playing, but a reload would lose this game. To make space, delete games in History.
storage-newer = What is saved here came from a newer version of Mancala, and will be left untouched. Reload to update.
storage-damaged-games = Your saved games could not be read.
storage-damaged-history = Your saved history could not be read.
storage-damaged-rooms = Your saved rooms could not be read.
storage-damaged-progress = Your saved lessons and puzzles could not be read.
storage-damaged-settings = Your saved settings could not be read.
storage-kept-aside = The data has been kept aside, and you can play on.
storage-some-games =
    { $games ->
        [one] One of your saved games could not be read, and has been kept aside. All the others are safe.
       *[other] { $games } of your saved games could not be read, and have been kept aside. All the others are safe.
    }
storage-some-rooms =
    { $rooms ->
        [one] One of your saved rooms could not be read, and has been kept aside. All the others are safe.
       *[other] { $rooms } of your saved rooms could not be read, and have been kept aside. All the others are safe.
    }

## On an iPhone or iPad.

ios-install = To keep Mancala on your home screen, tap Share and then Add to Home Screen.
ios-keep-saves = Safari deletes your games after seven days without a visit. To keep them, export them in History, tap Share and then Add to Home Screen, and import them there.
ios-bring-saves = Played in Safari before? Your games stayed there. Export them in its History, and import them in History here.
ios-keep-seat = Safari forgets your seat after seven days without a visit. Your friend can give it back: open the link and ask for it.
