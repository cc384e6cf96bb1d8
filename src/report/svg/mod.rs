//! Pictures of what a sequence does.

mod net;
mod shapes;
mod top;
mod view;

pub use view::{View, picture};
