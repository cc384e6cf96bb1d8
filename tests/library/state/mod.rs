//! Reading and checking stickers.

mod layouts;
mod pocket_files;
mod puzzle;
mod repairs;
mod state_text;
mod verdicts;
