//! `cubeorder completions` and `cubeorder manual`, made from the definitions that give `--help`.

use std::path::PathBuf;

use clap::{Args, CommandFactory, ValueHint};
use clap_complete::Shell;

use crate::cli::{Cli, Console, Failure};

/// Print the script that completes this command in a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder completions bash > ~/.local/share/bash-completion/completions/cubeorder
  cubeorder completions fish > ~/.config/fish/completions/cubeorder.fish")]
pub(in crate::cli) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut Cli::command(),
            env!("CARGO_BIN_NAME"),
            &mut script,
        );
        console.write(&script)
    }
}

/// Print the manual page, or write one for each command
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder manual | man -l -
  cubeorder manual ~/.local/share/man/man1")]
pub(in crate::cli) struct Manual {
    /// The folder to write all pages to
    #[arg(value_hint = ValueHint::DirPath)]
    folder: Option<PathBuf>,
}

impl Manual {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        if let Some(folder) = self.folder {
            let written = std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder));
            return written
                .map_err(|error| Failure::file("write to", &folder.display().to_string(), &error));
        }
        let mut page = Vec::new();
        clap_mangen::Man::new(Cli::command()).render(&mut page).map_err(Failure::Write)?;
        console.write(&page)
    }
}
