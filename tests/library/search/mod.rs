//! Searches and solvers.

mod commutators;
mod face_turns;
mod find;
mod orders;
mod pocket;
mod scramble;
mod solver;
mod threads;
