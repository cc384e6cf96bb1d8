//! Searches and solvers.

mod orders;
