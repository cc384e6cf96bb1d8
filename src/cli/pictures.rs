//! Where `--svg` writes.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf, is_separator};

use cubeorder::report::{Diagnostic, Picture};
use same_file::Handle;

use super::failure::{Failure, cannot};

/// The most characters that a file's name takes from a label.
const LONGEST_NAME: usize = 60;

#[derive(Clone)]
pub(super) enum Target {
    StandardOutput,
    File(PathBuf),
    Folder(PathBuf),
}

impl Target {
    pub(super) fn of(path: PathBuf) -> Result<Self, &'static str> {
        match path.to_string_lossy().to_lowercase() {
            name if name == "-" => Ok(Self::StandardOutput),
            name if name.ends_with(is_separator) => Ok(Self::Folder(path)),
            name if name.ends_with(".svg") => Ok(Self::File(path)),
            _ => Err("give a name that ends in `.svg`, a folder that ends in `/`, or `-`"),
        }
    }

    /// Refuses a file that is the input, under any name. With no `file`, that is standard input.
    pub(super) fn spare_input(&self, file: Option<&Path>) -> Result<(), Failure> {
        let Self::File(path) = self else { return Ok(()) };
        // Opening a named pipe would take its text, and no picture can replace that.
        let input = match file {
            Some(file) if !file.is_file() => return Ok(()),
            Some(file) => Handle::from_path(file),
            None => Handle::stdin(),
        };
        match (input, path.is_file().then(|| Handle::from_path(path))) {
            (Ok(input), Some(Ok(picture))) if input == picture => Err(Failure::usage(
                "`--svg` would write over the input",
                "give the picture another name",
            )),
            _ => Ok(()),
        }
    }
}

/// A folder that gets a new file for each picture.
pub(super) struct Folder {
    path: PathBuf,
    /// How often each name has been tried.
    tries: HashMap<String, u64>,
}

impl Folder {
    pub(super) fn create(path: &Path) -> Result<Self, Diagnostic> {
        fs::create_dir_all(path).map_err(|error| cannot("write to", path.display(), &error))?;
        Ok(Self { path: path.into(), tries: HashMap::new() })
    }

    /// Writes `T.svg`, or if that is there, the first of `T-2.svg`, `T-3.svg`… that is not.
    pub(super) fn add(&mut self, picture: &Picture) -> Result<(), Diagnostic> {
        let name = safe_name(picture);
        let count = self.tries.entry(name.clone()).or_default();
        loop {
            *count += 1;
            let number = if *count == 1 { String::new() } else { format!("-{count}") };
            let path = self.path.join(format!("{name}{number}.svg"));
            match File::create_new(&path)
                .and_then(|mut file| file.write_all(picture.text.as_bytes()))
            {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                outcome => return outcome.map_err(|error| cannot("write", path.display(), &error)),
            }
        }
    }
}

/// The words of the label with `-` between them, or else `line-7`.
fn safe_name(Picture { line, label, .. }: &Picture) -> String {
    let words =
        label.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = Vec::from_iter(words).join("-").chars().take(LONGEST_NAME).collect();
    // Windows takes these for devices, whatever follows the dot.
    let stem = name.trim_end_matches(|character: char| character.is_numeric()).to_lowercase();
    match stem.as_str() {
        _ if name.is_empty() => format!("line-{line}"),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => name + "_",
        _ => name,
    }
}
