//! Whether sequences do what they are meant to.
