//! The time that starting any program takes.

fn main() {}
