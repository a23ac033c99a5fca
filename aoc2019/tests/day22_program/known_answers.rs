//! Day 22's known answers, and the sample's place among them.

use super::*;

#[test]
fn every_solver_has_a_shared_answer_and_gives_it() {
    assert!(Sandbox::checkout().run("check -d 22 --strict").success().ends_with(" 0 failed\n"));
}

#[test]
fn a_users_own_input_is_no_regression() {
    let sandbox = Sandbox::checkout();
    assert_eq!(sandbox.run("-d 22").failure(0, "is a sample").matches("matches").count(), 2);
    sandbox.write("inputs/2019/day22.txt", NEW_INPUT);
    assert_eq!(sandbox.run("-d 22").success().matches("unrecorded").count(), 2);
    assert!(!sandbox.run("check -d 22").success().contains("personal"));

    sandbox.run("record -d 22").success();
    let [part1, part2] = NEW_ANSWERS;
    let table = format!("[\"day22.txt\"]\npart1 = {part1}\npart2 = {part2}\n");
    assert_eq!(sandbox.read("inputs/2019/day22/personal/answers.toml"), table);
}
