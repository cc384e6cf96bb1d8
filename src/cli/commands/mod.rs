//! A file for each command: its options, its help and its job.

mod check;
mod check_pocket;
mod eval;
mod explain;
mod find;
mod group;
mod manuals;
mod orders;
mod rewrite;
mod sequences;

use clap::Subcommand;

use super::{Console, Failure};

#[derive(Subcommand)]
pub(super) enum Command {
    Eval(eval::Eval),
    Explain(explain::Explain),
    Rewrite(rewrite::Rewrite),
    Check(check::Check),
    CheckPocket(check_pocket::CheckPocket),
    Find(find::Find),
    Orders(orders::Orders),
    Group(group::Group),
    Completions(manuals::Completions),
    Manual(manuals::Manual),
}

impl Command {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        match self {
            Self::Eval(command) => command.run(console),
            Self::Explain(command) => command.run(console),
            Self::Rewrite(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::CheckPocket(command) => command.run(console),
            Self::Find(command) => command.run(console),
            Self::Orders(command) => command.run(console),
            Self::Group(command) => command.run(console),
            Self::Completions(command) => command.run(console),
            Self::Manual(command) => command.run(console),
        }
    }
}
