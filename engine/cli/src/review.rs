use mancala_engine::{Computer, Game, Grade, Outcome, Pit, Review, Side, Verdict};
use serde::Serialize;

#[derive(Serialize)]
struct ReviewLine {
    ply: usize,
    side: Side,
    pit: Pit,
    best: Pit,
    proven: bool,
    before: Outcome,
    after: Outcome,
    grade: Grade,
    grade_proven: bool,
    margin_before: i8,
    margin_after: i8,
    margins_proven: bool,
    turning_point: bool,
}

pub fn answer(computer: &mut Computer, game: &Game) -> String {
    let mut review = Review::new(game);
    while let Some(question) = review.next_question() {
        review.learn(&computer.answer_in(game, &question));
    }
    let line = |verdict: Verdict| ReviewLine {
        ply: verdict.ply,
        side: verdict.side,
        pit: verdict.pit,
        best: verdict.best,
        proven: verdict.is_proven(),
        before: verdict.before.outcome(),
        after: verdict.after.outcome(),
        grade: verdict.grade(),
        grade_proven: verdict.grade_is_proven(),
        margin_before: verdict.before.margin(),
        margin_after: verdict.after.margin(),
        margins_proven: verdict.before.margin_is_proven() && verdict.after.margin_is_proven(),
        turning_point: review.turning_point(verdict.side) == Some(verdict),
    };
    let json = |line| serde_json::to_string(&line).expect("plain fields always serialise");
    let lines: Vec<_> = review.verdicts().map(line).map(json).collect();
    lines.join("\n")
}
