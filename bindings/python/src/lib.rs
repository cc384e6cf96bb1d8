//! `cubeorder._native`: passes Python's values to [`cubeorder::answer`], and the answers back.
//!
//! The public functions, their defaults and the types of results are in `python/cubeorder`.

#[cfg(panic = "abort")]
compile_error!("a panic must become an exception, and not end the interpreter");

mod errors;
mod finding;
mod options;
mod results;
mod scan;
mod sequences;
mod states;
mod text;
mod unlocked;

// `unlocked` relies on the interpreter's lock.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::finding::{find, find_order};
    #[pymodule_export]
    use crate::sequences::{apply, explain, group, order, rewrite, verify};
    #[pymodule_export]
    use crate::states::{check, scramble, solve};
    #[pymodule_export]
    use crate::unlocked::{after_fork_in_child, after_fork_in_parent, before_fork};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
