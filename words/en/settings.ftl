### Settings, the choices before a game, and the list of keys.

settings = Settings
settings-speed = Speed
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-sound = Sound
settings-vibration = Vibration
settings-preview = Preview where a sowing lands
settings-reactions = Show reactions online
settings-shortcuts = Number and letter keys
settings-name = Your name (optional)
settings-seeds = Seeds in each pit
settings-level = Level
settings-first = Who goes first

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-master = Master
level-easy-about = Often plays without a plan. A child who is learning to count can beat it.
level-medium-about = Looks five sowings ahead, and seldom wastes an extra turn.
level-hard-about = Looks far ahead, chains extra turns and guards its big pits.
level-master-about = With 3 or 4 seeds it proves every move: it never lets a win or a draw slip, and if it goes first it always wins. With 5 or 6 seeds it plays its strongest search until a proof is in reach, and can be wrong before then.

keys = Keys
keys-digits-do = Sow a pit, counting from the left
keys-arrows = Arrows
keys-arrows-do = Move between pits, or step through a review
keys-enter = Enter
keys-enter-does = Sow the pit that has the focus
keys-escape = Esc
keys-escape-does = Skip to the end of a sowing
keys-board-does = Read out the whole board
keys-repeat-does = Repeat the last move
keys-hint-does = Get a hint
keys-undo-does = Undo
keys-mute-does = Mute or unmute
keys-tab = Tab
keys-tab-does = Go to the next control
keys-help-does = List these keys
