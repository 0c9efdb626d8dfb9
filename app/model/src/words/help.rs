//! The help page.

/// A paragraph with a heading, and perhaps a board: a position and the sowings played from it.
pub struct Topic {
    pub title: &'static str,
    pub text: &'static str,
    pub picture: Option<(&'static str, &'static str)>,
}

const fn plain(title: &'static str, text: &'static str) -> Topic {
    Topic {
        title,
        text,
        picture: None,
    }
}

const fn pictured(
    title: &'static str,
    text: &'static str,
    start: &'static str,
    moves: &'static str,
) -> Topic {
    Topic {
        title,
        text,
        picture: Some((start, moves)),
    }
}

pub const INTRODUCTION: &str = "Mancala is a counting game for two, played here by the rules known as Kalah. \
     The six pits nearest you are yours, and so is the store on your right. Take turns to sow seeds round \
     the board. Whoever ends with more in their store wins.";
pub const LAYOUTS: &str = "On a wide screen the stores are at the ends. On an upright phone they are trays: \
     yours below, your rival’s above. Seeds go the same way round on both.";

pub static RULES: [Topic; 4] = [
    pictured(
        "Sow",
        "Pick up all the seeds in one of your pits, and drop one in each hollow anticlockwise. Your store gets \
         one as you pass; your rival’s never does. Thirteen or more go right round, and into the pit that they left.",
        "4",
        "5",
    ),
    pictured(
        "Go again",
        "When your last seed falls in your store, take another turn.",
        "4",
        "3",
    ),
    pictured(
        "Capture",
        "When your last seed falls in an empty pit of yours, and the pit opposite has seeds, your store gets \
         those seeds and your one. Then it is your rival’s turn.",
        "1,3,1,2,0,3,5/2,6,2,1,3,2,5/s",
        "2",
    ),
    pictured(
        "The end",
        "The moment either row is empty the game stops, even if someone was due to go again. Each player puts \
         what is left in their own row into their store, and the fuller store wins.",
        "0,0,0,0,0,2,20/1,0,2,0,0,1,10/s",
        "6",
    ),
];

pub static CONTROLS: [Topic; 3] = [
    plain(
        "Touch and mouse",
        "The pits that you can play have a bright ring. Tap or click one to sow it. Hold it, or point at it, to \
         see where its last seed would land; letting go of a hold does not sow. Tap the board to skip to the end \
         of a sowing.",
    ),
    plain(
        "The last move",
        "A dashed ring marks the pit that was sown, and a solid ring the hollow where its last seed fell. Speed \
         and sound are in the settings, at the top of every game.",
    ),
    plain(
        "Screen readers",
        "Each pit is a button that says whose it is and what it holds, and each sowing is announced. Pits are \
         numbered from the left of the screen in both rows, so pits with the same number face each other. \
         Buttons after the board read out the position and repeat the last move. The letter and number keys need focus mode.",
    ),
];

pub static KEYS: [(&str, &str); 11] = [
    ("1–6", "Sow a pit, counting from the left"),
    ("Arrows", "Move between pits, or step through a review"),
    ("Enter", "Sow the pit that has the focus"),
    ("Esc", "Skip to the end of a sowing"),
    ("B", "Read out the whole board"),
    ("R", "Repeat the last move"),
    ("H", "Get a hint"),
    ("U", "Undo"),
    ("M", "Mute or unmute"),
    ("Tab", "Go to the next control"),
    ("?", "List these keys"),
];

pub static TIPS: [Topic; 4] = [
    pictured(
        "Count for extra turns",
        "The pit next to your store needs 1 seed, the next needs 2, and so on. When several are ready, play the \
         one nearest the store first, so that you do not spoil the others. This row goes again five times.",
        "2,0,0,3,2,1,6/3,2,2,3,4,2,6/s",
        "",
    ),
    pictured(
        "Set traps, and answer them",
        "An empty pit opposite a big pile is a trap: here the first pit threatens the 8. When one is set for \
         you, sow the pile away, or drop a seed into the empty pit.",
        "2,0,0,3,1,2,6/0,2,2,8,1,3,6/s",
        "",
    ),
    pictured(
        "Hoard late in the game",
        "What is in your row at the end is yours. Let seeds pile up near your store, and wait with small moves \
         while your rival runs out.",
        "0,1,0,0,0,7,17/0,0,0,0,0,1,22/s",
        "",
    ),
    pictured(
        "Count before you finish",
        "Emptying your row ends the game, but your rival then banks theirs. Do it only if your store will beat \
         their store and their row together.",
        "0,0,0,0,2,1,22/3,2,0,1,0,0,17/s",
        "",
    ),
];

pub static QUESTIONS: [Topic; 7] = [
    plain(
        "How do I play?",
        "Choose a mode on the home page, then tap one of the ringed pits in your row. The lessons teach the rest in three minutes.",
    ),
    plain(
        "What are the rules, in brief?",
        "Sow anticlockwise. End in your store to go again, or in your own empty pit to capture. When a row is empty, the fuller store wins.",
    ),
    plain(
        "What if the stores are equal?",
        "It is a draw: with 4 seeds a pit, that is 24 to 24. Play always goes on until a row is empty, even when one store has more than half.",
    ),
    plain(
        "What if the pit opposite is empty too?",
        "Then nothing is captured, and your seed stays where it fell.",
    ),
    plain(
        "How strong is each level?",
        "Easy is for learning, and often moves at random. Medium looks five sowings ahead. Hard looks much \
         further. Master plays perfectly with 3 or 4 seeds, so you can beat it only by going first and making no \
         mistake; with 5 or 6 it is very strong but can err early on.",
    ),
    plain(
        "How do I get back into a room?",
        "Open its link again, or pick it on the home page. On another device, open the link and ask for your \
         seat: it is yours once your friend agrees. A room is kept for 30 days after it was last used.",
    ),
    plain(
        "What does “proven” mean?",
        "The computer has checked every way that the game could go. Where it has not, the coach says “estimate”, \
         or shows the sign ≈.",
    ),
];
