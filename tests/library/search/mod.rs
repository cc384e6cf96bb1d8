//! Searches and solvers.

mod face_turns;
mod orders;
mod pocket;
mod scramble;
mod solver;
mod threads;
