//! Whether sequences do what they are meant to.

mod cases;
mod goals;
mod grids;
mod letters;
mod near_misses;
mod support;
