### Names, and what many screens share.
###
### Wherever a sentence is about a player, $name is what they are called and $who is one of:
### you, friend, computer, rival, or other for someone who gave a name.

app-name = Mancala
# The browser tab's title.
app-title = { $page } · Mancala

name-you = You
name-friend = Your friend
name-computer = Computer
name-rival = Rival

# Joins two whole sentences.
join-sentences = { $first } { $second }
# Joins two short facts in a list of games.
join-facts = { $first } · { $second }
# Joins the items of a series, such as the counts of a row of pits.
join-series = { $first }, { $second }

seeds =
    { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    }

button-home = Home
button-close = Close
button-cancel = Cancel
button-play = Play
button-play-a-game = Play a game
button-next = Next
button-try-again = Try again
button-show-me = Show me
button-rematch = Rematch
button-review = Review
button-share = Share
loading = Loading…

share-link = Link
share-copy = Copy link
share-copied = Link copied
share-selected = The link is selected: copy it from there
share-qr = QR code of the link

## The mark beside a claim.

proof-proven = Proven
proof-proven-about = The computer has checked every way that the game could go from here. This is certain, if both players make their best moves.
proof-estimate = Best guess
proof-estimate-about = There were too many ways for the game to go to check them all. This is the computer’s best guess, and it could be wrong.

## What two players at one screen can choose to be. A player with no name is called by their animal.

animal-fox = Fox
animal-owl = Owl
animal-frog = Frog
animal-cat = Cat
animal-bear = Bear
animal-rabbit = Rabbit
