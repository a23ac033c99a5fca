//! Workspaces and a private repository in a temporary folder. Git there reads none of the user's
//! configuration, and can reach nothing but files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use inputs::store::journal::{self, Mark};
use inputs::store::{AnswersFile, Fingerprint, Input};
use tempfile::TempDir;

pub const SAMPLE: &str = "the sample\n";

/// It has the workspace `public`, and the empty `private.git`.
pub struct World(TempDir);

impl World {
    pub fn new() -> Self {
        let world = Self(TempDir::new().unwrap());
        let public = world.at("public");
        public.write(
            "../config",
            "[user]\nname = a\nemail = a@localhost\n[init]\ndefaultBranch = main\n",
        );
        public.write(".gitignore", include_str!("../../../../.gitignore"));
        public.write("Cargo.toml", "");
        public.write("inputs/2019/day22/sample.txt", SAMPLE);
        public.write("scripts/sync", "#!/bin/sh\nexec \"$PROGRAM\" --script \"$0\" \"$@\"\n");
        public.ok("chmod +x scripts/sync; git init -q; git add .; git commit -qm a");
        public.ok("git init -q --bare ../private.git");
        world
    }

    pub fn at(&self, name: &str) -> Machine {
        Machine(self.0.path().join(name))
    }

    /// A new clone of the workspace.
    pub fn machine(&self, name: &str) -> Machine {
        self.at("public").ok(&format!("git clone -q . '../{name}'"));
        self.at(name)
    }

    /// Two machines that both have these files from a sync.
    pub fn in_sync(&self, files: &[(&str, &str)]) -> [Machine; 2] {
        let machines = ["home", "work"].map(|name| self.machine(name));
        files.iter().for_each(|(name, content)| machines[0].write(name, content));
        machines.iter().for_each(|machine| _ = machine.ok("scripts/sync ../private.git"));
        machines
    }

    pub fn push_by_hand(&self, name: &str, content: impl AsRef<[u8]>) {
        self.at("public").ok("rm -rf ../by-hand; git clone -q ../private.git ../by-hand");
        self.at("by-hand").write(name, content);
        self.at("by-hand").ok("git add --force .; git commit -qm a; git push -q");
    }

    /// Everything that the private repository has ever held.
    pub fn history(&self) -> String {
        self.at("private.git").ok("git log --all --patch --text")
    }
}

pub struct Machine(PathBuf);

impl Machine {
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let file = self.0.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    /// What `forget` does to all of day 1's `name`, or to one `part` of it.
    pub fn forget(&self, name: &str, part: Option<u8>) {
        let folder = self.0.join(super::FOLDER);
        let text = Fingerprint::of(&Input::stored(&folder.join(name)).unwrap().unwrap());
        let (mut answers, mut marks) =
            (AnswersFile::read(&folder).unwrap(), journal::read(&folder).unwrap());
        for fact in
            answers.facts_of(name).iter().filter(|it| part.is_none_or(|part| part == it.part()))
        {
            answers.remove(name, fact).unwrap();
            marks.push(Mark::forgot(text, fact));
        }
        if !answers.has_input(name) {
            fs::remove_file(folder.join(name)).unwrap();
            marks.push(Mark::removed(text));
        }
        journal::write(&folder, &marks).unwrap();
        answers.save().unwrap();
    }

    /// Day 1's facts, each after its text.
    pub fn facts(&self) -> Vec<String> {
        let answers = AnswersFile::read(&self.0.join(super::FOLDER)).unwrap();
        let text = |name| self.read(&format!("{}/{name}", super::FOLDER));
        let mut facts =
            Vec::from_iter(answers.facts().map(|(name, it)| format!("{} {it}", text(name).trim())));
        facts.sort();
        facts
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn shell(&self, line: &str) -> Output {
        let home: &Path = self.0.parent().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-ec", line]).current_dir(&self.0).env_clear();
        shell.env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", home);
        shell.env("GIT_CONFIG_GLOBAL", home.join("config")).env("GIT_CONFIG_NOSYSTEM", "1");
        shell.env("GIT_ALLOW_PROTOCOL", "file").env("PROGRAM", env!("CARGO_BIN_EXE_sync"));
        shell.output().unwrap()
    }

    /// Runs a line of shell that must succeed, and returns its standard output.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let output = self.shell(line);
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs one that must fail with this `message`, and returns its standard error.
    #[track_caller]
    pub fn fails(&self, line: &str, message: &str) -> String {
        let output = self.shell(line);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(message), "{line}: {output:?}");
        said.into()
    }

    #[track_caller]
    pub fn sync(&self) -> String {
        self.ok("scripts/sync")
    }
}
