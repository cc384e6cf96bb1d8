//! Reading and checking stickers.

mod pocket_files;
mod state_text;
mod verdicts;
