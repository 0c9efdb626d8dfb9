use mancala_engine::Puzzle;
use mancala_model::calendar::Day;
use mancala_model::saves::{Backup, BadImport, Mistake, Progress, Save, read};

use crate::support::{Browser, fixture};

fn with_dailies(days: &[u32]) -> Progress {
    let mut progress = Progress::default();
    days.iter().for_each(|&day| progress.solve_daily(Day(day)));
    progress
}

fn mistakes() -> Vec<Mistake> {
    let mistake = |puzzle: Puzzle| Mistake {
        position: puzzle.position,
        best: puzzle.answer,
        wins: true,
        shown: None,
    };
    Puzzle::all().into_iter().map(mistake).collect()
}

fn merged(mut here: Progress, other: &Progress) -> Progress {
    here.apply(&Progress::default(), other.clone());
    here
}

#[test]
fn the_third_version_has_dailies_and_mistakes() {
    let progress: Progress = read(&fixture("progress.v3")).unwrap();
    assert_eq!(progress.streak(Day(20_878)), 2);
    assert_eq!(progress.daily(Day(20_877)).misses, 2);
    assert_eq!(progress.mistakes_waiting(), 2);
    assert!(progress.was_shown(2, Day(20_878)) && !progress.was_shown(2, Day(20_879)));
    assert_eq!(merged(Progress::default(), &progress), progress);
    assert_eq!(merged(progress.clone(), &progress), progress);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let progress = with_dailies(&[7, 10, 11, 12]);
    let streaks = [11, 12, 13, 14, 20].map(|today| progress.streak(Day(today)));
    assert_eq!(streaks, [3, 3, 3, 0, 0], "11 is a flight to the west");
    assert_eq!(with_dailies(&[0, u32::MAX]).streak(Day(0)), 1);
    assert_eq!(with_dailies(&[u32::MAX]).streak(Day(u32::MAX)), 1);
}

#[test]
fn a_solved_day_keeps_its_result() {
    let mut progress = Progress::default();
    progress.miss_daily(Day(5));
    assert!(!progress.has_daily(Day(5)));
    progress.solve_daily(Day(5));
    progress.miss_daily(Day(5));
    assert_eq!(progress.daily(Day(5)).misses, 1);
}

#[test]
fn two_devices_make_one_streak_and_a_solved_mistake_stays_solved() {
    let (mut phone, mut laptop) = (with_dailies(&[10, 12]), with_dailies(&[11]));
    let [first, second] = [mistakes()[0], mistakes()[1]];
    laptop.miss_daily(Day(12));
    laptop.remember(first);
    laptop.remember(second);
    phone.mend(first.position);
    for both in [merged(phone.clone(), &laptop), merged(laptop, &phone)] {
        assert_eq!((both.streak(Day(12)), both.daily(Day(12)).misses), (3, 0));
        assert_eq!(both.mistakes().collect::<Vec<_>>(), [second]);
    }
}

#[test]
fn the_newest_mistakes_wait_and_a_solved_one_never_returns() {
    let (mut progress, all) = (Progress::default(), &mistakes()[..40]);
    all.iter().for_each(|&it| progress.remember(it));
    progress.remember(all[39]);
    assert_eq!(progress.mistakes().collect::<Vec<_>>(), all[10..]);
    progress.mend(all[39].position);
    progress.remember(all[39]);
    assert_eq!(progress.mistakes().collect::<Vec<_>>(), all[10..39]);
}

#[test]
fn an_import_past_the_limit_names_that_cause() {
    let browser_with = |days: std::ops::Range<usize>| {
        let day = |day| format!(r#"{{"day":{day},"solved":true,"misses":0}}"#);
        let (browser, days) = (Browser::default(), Vec::from_iter(days.map(day)).join(","));
        let text = format!(r#"{{"version":3,"data":{{"dailies":[{days}]}}}}"#);
        browser.put("progress", &text);
        browser
    };
    let export = |days| Backup::of(&mut browser_with(days).tab()).to_file();
    let too_long = Backup::from_file(export(0..Progress::MAX_ENTRIES + 1).as_bytes());
    assert_eq!(too_long, Err(BadImport::TooMuchProgress));

    let full = browser_with(1..Progress::MAX_ENTRIES + 1);
    let one_more = Backup::from_file(export(0..1).as_bytes()).unwrap();
    let refused = one_more.import(&mut full.tab());
    assert_eq!(refused, Err(BadImport::TooMuchProgress));
}
