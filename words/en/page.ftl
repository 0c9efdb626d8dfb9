### What is seen before the app has loaded, or outside it. These are filled in when the app is
### built, so each is plain text with no values.

## The browser's tab, and search results

page-title = Mancala
page-description = Play Mancala against the computer, with a friend on one screen, or online. Free, with no account and no ads.

## The preview of a link that is pasted into a chat

page-preview-title = Play Mancala
page-preview-description = Sow, capture and fill your store. Free, with no account and no ads.
page-preview-picture = A wooden Mancala board with coloured seeds

## While the app loads

page-load-failed = The game could not load. Check your connection and try again. If that does not help, update your browser.
page-reload = Reload
page-needs-javascript = Mancala needs JavaScript. Please turn it on and reload.

## The installed app

page-app-name = Mancala
# Under the icon, where about 12 letters fit.
page-app-short-name = Mancala
page-app-description = Play Mancala against the computer, with a friend on one screen, or online.
page-shortcut-computer = Play the computer
page-shortcut-friend = Play a friend here
page-shortcut-online = Play online
