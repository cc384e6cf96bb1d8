//! `cubeorder completions` and `cubeorder manual`, made from the definitions that give `--help`.

use std::path::PathBuf;
use std::{fs, io};

use clap::{Args, Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, cannot};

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
    pub(in crate::cli) fn run(
        self,
        mut definition: Command,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, env!("CARGO_BIN_NAME"), &mut script);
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
    pub(in crate::cli) fn run(
        self,
        definition: Command,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let mut definition = definition.disable_help_subcommand(true).propagate_version(true);
        definition.build();
        let Some(folder) = self.folder else {
            return console.write(&page(&definition).map_err(Failure::Write)?.1);
        };
        let mut commands = std::iter::once(&definition).chain(definition.get_subcommands());
        let write = |command: &Command| {
            page(command).and_then(|(name, page)| fs::write(folder.join(name), page))
        };
        let written = fs::create_dir_all(&folder).and_then(|()| commands.try_for_each(write));
        Ok(written.map_err(|error| cannot("write to", folder.display(), &error))?)
    }
}

/// The name of a command's file, and its page. Each paragraph after the help becomes a section,
/// under its first line.
fn page(command: &Command) -> io::Result<(String, Vec<u8>)> {
    let (mut page, mut sections) = (Vec::new(), Roff::new());
    let man = Man::new(command.clone().after_help(None::<&str>));
    let man = man.source(concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION")));
    man.render(&mut page)?;
    let after_help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    for (heading, body) in after_help.split("\n\n").filter_map(|part| part.split_once(":\n")) {
        sections.control("SH", [heading.to_uppercase().as_str()]).control("nf", []);
        body.lines().for_each(|line| _ = sections.text([roman(line)]));
        sections.control("fi", []);
    }
    sections.to_writer(&mut page)?;
    Ok((man.get_filename(), page))
}
