//! The program without a subcommand.

use std::fs::File;
use std::io;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn solve(content: impl AsRef<[u8]>) -> Outcome {
    let sandbox = Sandbox::empty();
    sandbox.write("my.txt", content);
    sandbox.run("-d 22 -q -i my.txt")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn options_choose_the_solvers() {
    let sandbox = Sandbox::empty();
    sandbox.write("my.txt", NEW_INPUT);
    let run = |options| sandbox.run(&format!("-d 22 -q -i my.txt {options}"));
    assert_eq!(run("").success(), new_answers());
    assert_eq!(run("--solver default").success(), new_answers());
    for (options, part) in [("-p 1", 0), ("--solver simulate", 0), ("-p 2 --solver geometric", 1)] {
        assert_eq!(run(options).success(), format!("{}\n", NEW_ANSWERS[part]));
    }
    run("-p 2 --solver simulate").refusal(2, "squaring (part 2)");
    run("-p 3").refusal(2, "--part");
    sandbox.run("-d 26").refusal(2, "--day");
}

#[test]
fn a_dash_is_standard_input() {
    let sandbox = Sandbox::empty();
    let run = |content| {
        sandbox.write("my.txt", content);
        let stdin = File::open(sandbox.path("my.txt")).unwrap();
        Outcome::from(sandbox.command("-d 22 -q -i -").stdin(stdin).output().unwrap())
    };
    assert_eq!(run(NEW_INPUT).success(), new_answers());
    run("cut").refusal(1, "standard input: line 1");
}

#[test]
fn inputs_are_found_from_any_folder_of_a_checkout() {
    let sandbox = Sandbox::checkout();
    sandbox.write("inputs/2019/day22.txt", NEW_INPUT);
    sandbox.write("a/b/c", "");
    let output = sandbox.command("-d 22 -q").current_dir(sandbox.path("a/b")).output().unwrap();
    assert_eq!(Outcome::from(output).success(), new_answers());
    Sandbox::empty().run("").refusal(1, "name an input with `-i FILE`");
}

#[test]
fn utf16_is_text() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(solve(utf16("cut 3\r\ncut \u{2212}1\r\n", bytes)).success(), new_answers());
    }
}

#[test]
fn a_refusal_names_the_file_and_the_line() {
    solve("").refusal(1, "my.txt: the input is empty");
    solve("cut 3\ncutt 4").refusal(1, "my.txt: line 2: expected `cut N`");
    solve("cut 3\ndeal with increment 119315717514047").refusal(1, "my.txt: line 2");
    solve(b"cut 1\r\n\rcut 2\ncut\xa03").refusal(1, "my.txt: line 4: expected UTF-8");
    for half in [&[b'c'][..], &[0x00, 0xd8, b'c', 0]] {
        let bytes = [&utf16("cut 1\r\n", u16::to_le_bytes), half].concat();
        solve(bytes).refusal(1, "my.txt: line 2: expected UTF-16");
    }
}

#[test]
fn what_is_no_input_file_is_named() {
    let sandbox = Sandbox::checkout();
    sandbox.run("-i nothing.txt").refusal(1, "nothing.txt: no such file");
    sandbox.run("-i inputs").refusal(1, "inputs: this is a folder");
    File::create(sandbox.path("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    sandbox
        .run("-i huge.txt")
        .refusal(1, "huge.txt: the input is larger than the limit of 256 MiB");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_input_is_refused_within_a_gigabyte() {
    let script = r#"ulimit -v 1000000 && exec "$0" -i /dev/zero"#;
    let output = Command::new("sh").args(["-c", script, PROGRAM]).output().unwrap();
    Outcome::from(output).refusal(1, "256 MiB");
}

#[test]
fn a_closed_pipe_is_no_panic_and_hides_no_failure() {
    let sandbox = Sandbox::checkout();
    let status = |arguments| {
        let (_, closed) = io::pipe().unwrap();
        let mut command = sandbox.command(arguments);
        command.stderr(closed.try_clone().unwrap()).stdout(closed).status().unwrap().code()
    };
    assert_eq!(["-d 22", "check", "--help"].map(status), [Some(0); 3]);
    sandbox.write("inputs/2019/day22/answers.toml", "['sample.txt']\npart1 = 0");
    assert_eq!(["-d 22", "check"].map(status), [Some(1); 2]);
}

/// Pieces of techniques mixed with any bytes, after any byte order mark.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    let marks: Vec<&[u8]> = vec![b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let words = "(cut -?|deal with increment )[0-9]{1,20}\r?\n?|deal into new stack\n|[\r\n -]";
    let piece = prop_oneof![
        5 => words.prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..9),
    ];
    (prop::sample::select(marks), prop::collection::vec(piece, 0..6))
        .prop_map(|(mark, pieces)| [mark, &pieces.concat()].concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(2019),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_get_two_answers_or_a_clean_refusal(bytes in bytes()) {
        let outcome = solve(bytes);
        if outcome.status == Some(0) {
            prop_assert_eq!(outcome.success().lines().flat_map(str::parse::<u64>).count(), 2);
        } else {
            prop_assert!(!outcome.stderr.trim_end().contains(char::is_control), "{outcome:?}");
            outcome.refusal(1, "my.txt: ");
        }
    }
}
