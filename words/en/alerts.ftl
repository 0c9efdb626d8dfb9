### Turn alerts.

alerts-switch = Tell me when it is my turn
alerts-invitation = Want to be told when it is your turn?
alerts-yes = Yes, tell me
alerts-no = Not now
alerts-on = Done! This device will tell you when it is your turn.

## Why they are not on.

alerts-not-offered = This game server does not send alerts. Home shows when it is your turn.
alerts-need-install = To be told when it is your turn, install Mancala first: tap Share, then Add to Home Screen. Then move this game there from its menu.
alerts-unsupported = This browser cannot show alerts. Home shows when it is your turn.
alerts-denied = Alerts are blocked. Allow notifications for Mancala in your browser’s or device’s settings, then come back here.
alerts-unanswered = To get alerts, try again and choose Allow.
alerts-no-subscription = Your browser could not set up alerts. Check your internet, then try again. They do not work in a private window.
alerts-unreachable = The game server cannot be reached. Check your internet, then try again.
alerts-refused = The alerts could not be changed.

## The alerts themselves. The service worker is given these when the app is built, so they choose no forms.
## $name is the rival's name, or name-friend, and so comes first.

page-alert-turn = Your turn
page-alert-turn-about = { $name } is waiting for your move.
page-alert-won = You won!
page-alert-lost = { $name } won
page-alert-draw = It is a draw
page-alert-over = The game is over
page-alert-over-about = { $name } finished the game. Come and see how it ended.
# For a rematch, and for the next game of a match.
page-alert-rematch = Another game?
page-alert-rematch-about = { $name } is ready to play.
# For an alert that cannot be read.
page-alert-other = Mancala
page-alert-other-about = Something has happened in one of your games.
