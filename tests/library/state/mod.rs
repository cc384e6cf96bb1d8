//! Reading and checking stickers.

mod json;
mod layouts;
mod nets;
mod pocket_files;
mod puzzle;
mod repairs;
mod state_text;
mod unknown;
mod verdicts;
