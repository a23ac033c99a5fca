//! Which file is read, and what text a solver gets from it.

use super::*;

fn solve(content: impl AsRef<[u8]>) -> Outcome {
    let sandbox = Sandbox::empty();
    sandbox.write("my.txt", content);
    sandbox.run("-d 1 -q -i my.txt")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_solver_gets_the_same_text_however_it_was_saved() {
    let clean = "\n  a \n\n日本\n";
    let crlf = clean.replace('\n', "\r\n");
    for saved in [
        clean.into(),
        clean.trim_end().into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{crlf}").into(),
        utf16(&crlf, u16::to_le_bytes),
        utf16(clean, u16::to_be_bytes),
    ] {
        assert_eq!(solve(&saved).success(), format!("{clean}13\n"), "{saved:?}");
    }
    let widest = "日".repeat(1000);
    assert_eq!(solve(utf16(&widest, u16::to_le_bytes)).success(), format!("{widest}\n3000\n"));
}

#[test]
fn bytes_that_are_not_text_get_their_line() {
    solve(b"a\r\n\rb\nc\xa0").refusal(1, "my.txt: line 4: expected UTF-8");
    for half in [&[b'c'][..], &[0x00, 0xd8, b'c', 0]] {
        let bytes = [&utf16("a\r\n", u16::to_le_bytes), half].concat();
        solve(bytes).refusal(1, "my.txt: line 2: expected UTF-16");
    }
}

#[test]
#[cfg(unix)]
fn a_redirected_file_is_read_only_by_a_dash_and_never_ignored_in_silence() {
    let sandbox = day2();
    sandbox.write("inputs/1999/day2.txt", "2\n3\n");
    let note = "reading inputs/1999/day2.txt, not standard input: `-i -` reads that";
    assert_eq!(sandbox.shell(r#""$0" -d 2 -q <my.txt"#).failure(0, note), "5\n6\n");
    sandbox.shell(r#"cat my.txt | "$0" record -d 2"#).failure(0, note);
    assert_eq!(sandbox.shell(r#""$0" -d 2 -q -i - <my.txt"#).success(), "7\n12\n");
    assert_eq!(sandbox.shell(r#""$0" -d 2 -q </dev/null"#).success(), "5\n6\n");
    sandbox.shell(r#"echo x | "$0" -d 2 -i -"#).refusal(1, "standard input: invalid digit");
}

#[test]
fn inputs_are_found_from_any_folder_of_a_checkout() {
    let sandbox = with(&[("inputs/1999/day2.txt", "3 4"), ("a/b/c", "")]);
    let output = sandbox.command("-d 2 -q").current_dir(sandbox.path("a/b")).output().unwrap();
    assert_eq!(Outcome::from(output).success(), "7\n12\n");
    Sandbox::empty().run("").refusal(1, "name an input with `-i FILE`");
}

#[test]
fn what_is_no_input_file_is_named() {
    let sandbox = day2();
    sandbox.run("-i nothing.txt").refusal(1, "nothing.txt: no such file");
    sandbox.run("-i inputs").refusal(1, "inputs: this is a folder");
    fs::File::create(sandbox.path("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    let too_large = "huge.txt: the input is larger than the limit of 256 MiB";
    sandbox.run("-i huge.txt").refusal(1, too_large);
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_input_is_refused_within_a_gigabyte() {
    let outcome = Sandbox::empty().shell(r#"ulimit -v 1000000 && exec "$0" -i /dev/zero"#);
    outcome.refusal(1, "256 MiB");
}

#[test]
fn an_error_page_is_neither_solved_nor_stored_nor_sent() {
    for page in [
        "404 Not Found\n".into(),
        "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n".into(),
        "Please don't repeatedly request this endpoint before it unlocks!".into(),
        "\n<!DOCTYPE html>\n<html>".into(),
        "<!doctype html>".into(),
        "<html><head><title>502 Bad Gateway".into(),
        utf16("500 Internal Server Error\r\n", u16::to_le_bytes),
    ] {
        let sandbox = Sandbox::empty();
        sandbox.write("inputs/1999/day1.txt", &page);
        let named = "-d 1 -i inputs/1999/day1.txt";
        for command in ["-d 1", "--all -q", "record -d 1", "submit -d 1 --force", "time", named] {
            sandbox.run(command).refusal(1, ": this is an error page of the site");
        }
        assert!(!sandbox.path("inputs/1999/day1").exists() && !sandbox.path("sent").exists());
    }
}

#[test]
fn cargo_solve_runs_no_other_build() {
    let run = day2().command("-d 2 -i my.txt").env("AOC_SOLVE", "1").output();
    Outcome::from(run.unwrap()).refusal(1, "a build that lets integers wrap: run this again");
}
