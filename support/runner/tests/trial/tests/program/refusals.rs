//! What the other commands make of answers that the site refused.

use super::*;

/// Day 2, whose answers are 7 and 12, with this array of refusals.
fn refused(refusals: &str) -> Sandbox {
    let sandbox = day2();
    sandbox.write("inputs/1999/day2.txt", "3 4");
    sandbox.write("inputs/1999/day2/personal/day2.txt", "3 4");
    sandbox.write(PERSONAL, format!("['day2.txt']\nrefused = [{refusals}]\n"));
    sandbox
}

#[test]
fn an_answer_is_wrong_if_it_was_refused_or_lies_beyond_a_bound() {
    for (refusal, reason) in [
        ("part2 = 12", "part 2: the site refused 12\n"),
        ("part2 = '12', hint = 'too low'", "part 2: the site refused 12 as too low\n"),
        ("part2 = 9, hint = 'too high'", "12 is too high, since the site refused 9 as too high"),
        ("part2 = 100, hint = 'too low'", "12 is too low, since the site refused 100 as too low"),
    ] {
        let sandbox = refused(&format!("{{ {refusal} }}"));
        for run in ["-d 2", "--all"] {
            assert_eq!(sandbox.run(run).failure(1, reason).matches("WRONG").count(), 1);
        }
        for record in ["record -d 2", "record -d 2 -p 2 -x 12"] {
            sandbox.run(record).refusal(1, reason);
        }
        sandbox.run("record -d 2 --force").success();
        assert_eq!(sandbox.run("-d 2").success().matches("matches").count(), 2);
        sandbox.run("record -d 2").success();
    }
}

#[test]
fn a_refusal_says_nothing_of_other_answers_parts_inputs_or_settings() {
    let sandbox = refused(
        "{ part2 = 11, hint = 'too low' }, { part2 = 13, hint = 'too high' }, { part2 = 7 }, \
         { part1 = 'x', hint = 'too low' }",
    );
    sandbox.write("other.txt", "1 11");
    for options in ["", "-i other.txt", "--set scale=2"] {
        sandbox.run(&format!("-d 2 {options}")).success();
        sandbox.run(&format!("record -d 2 {options}")).success();
    }
}

#[test]
fn a_check_shows_no_sign_of_them() {
    for check in ["check --verdicts", "check --strict -d 2 --verdicts"] {
        assert_eq!(refused("{ part2 = 12 }").run(check).success(), day2().run(check).success());
    }
}

#[test]
#[cfg(unix)]
fn forget_takes_back_a_parts_answer_and_then_its_refusals() {
    let inline =
        "'day2.txt'.refused = [{ part2 = 12 }, { part1 = 9 }, { part2 = 5, hint = 'too low' }]";
    let tables = "[['day2.txt'.refused]]\npart2 = 12\n[['day2.txt'.refused]]\npart1 = 9\n\
                  [['day2.txt'.refused]]\npart2 = 5\nhint = 'too low'\n";
    for refusals in [inline, tables] {
        let sandbox = refused("");
        sandbox.write(PERSONAL, refusals);
        sandbox.run("record -d 2 -p 2 -x 13").success();
        assert!(sandbox.run("forget -d 2 day2.txt -p 2").success().ends_with("txt\npart 2: 13\n"));
        let forgot = sandbox.paste(&sandbox.run("-d 2").stderr, "To forget what it refused: ");
        assert!(
            forgot.success().ends_with("txt\npart 2: refused 12\npart 2: refused 5 as too low\n")
        );
        sandbox.run("-d 2").success();

        sandbox.run("forget -d 2 day2.txt -p 2").refusal(1, "only these:\n  -p 1\n");
        assert!(
            sandbox.run("forget -d 2 day2.txt -p 1").success().ends_with("part 1: refused 9\n")
        );
        assert!(!sandbox.path(PERSONAL).exists());
        assert!(!sandbox.path("inputs/1999/day2/personal/day2.txt").exists());
    }
}

#[test]
fn a_damaged_refusal_is_named() {
    for refusal in ["5", "{}", "{ part1 = 1, part2 = 2 }", "{ part1 = 1, hint = 'high' }"] {
        refused(refusal).run("check").failure(1, "line 2: damaged answers file: expected tables");
    }
}
