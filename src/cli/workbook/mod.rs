//! Reads the tabs of an `.xlsx` or `.ods` file as sheets of text.

mod budget;
mod tabs;

pub(super) use tabs::{no_tabs, read};
