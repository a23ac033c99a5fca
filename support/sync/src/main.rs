//! Makes this machine's personal files and a private repository the same. `scripts/sync` calls it.
//!
//! Each run clones the repository afresh, and [merges](merge) the facts of each day. Git only carries
//! the result. `inputs/` changes once that is pushed, so a run that is cut short leaves nothing to undo.

mod address;
mod bases;
mod choices;
mod clone;
mod day;
mod git;
mod local;
mod merge;
mod plan;
mod workspace;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use inputs::layout::INPUTS;
use puzzle::host::escaped;

use address::Address;
use bases::Bases;
use choices::Choices;
use clone::PrivateClone;
use local::Local;
use plan::Plan;
use workspace::Workspace;

/// Make this machine's inputs and personal answers the same as your private repository's
#[derive(Parser)]
#[command(override_usage = "scripts/sync [OPTIONS] [REPOSITORY]")]
struct Arguments {
    /// The private repository, by URL or path [default: the one that you named last]
    repository: Option<OsString>,
    #[command(flatten)]
    choices: Choices,
    /// The path that started `scripts/sync`, which also tells where the workspace is
    #[arg(long, hide = true, value_name = "PATH")]
    script: PathBuf,
}

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {}", escaped(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn run(Arguments { repository, choices, script }: &Arguments) -> Result<()> {
    let workspace = Workspace::of(script)?;
    let address = match repository {
        Some(named) => Address::new(named)?,
        None => workspace.remembered()?.with_context(|| {
            format!("name your private repository the first time: {} URL", script.display())
        })?,
    };
    workspace.refuse_if_own(&address.expanded()?)?;
    let clone = PrivateClone::new(&address, workspace.state.join("clone"))?;
    // A setting may send only the push elsewhere.
    clone.addresses()?.iter().try_for_each(|address| workspace.refuse_if_own(address))?;
    clone.refuse_unless_for_inputs()?;
    workspace.remember(&address)?;

    let (local, bases) =
        (Local(workspace.root.join(INPUTS)), Bases::read(&workspace.state, &clone)?);
    let plan = Plan::new(&local, &clone, &bases, choices)?;
    if let open @ [_, ..] = &plan.contradictions()[..] {
        return Err(choices.ask(open, script));
    }
    let [sent, received] = plan.carry_out(&local, &clone, &bases)?;
    let _ = writeln!(io::stdout(), "In sync: {sent} sent, {received} received.");
    Ok(())
}
