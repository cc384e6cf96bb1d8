//! Whether sequences do what they are meant to.

mod audit;
mod cases;
mod goals;
mod layouts;
mod letters;
mod near_misses;
mod support;
