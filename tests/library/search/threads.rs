//! Searches where the system refuses to start a thread.

use std::process::Command;
use std::{env, thread};

use cubeorder::shortest_of_orders;

/// More than any machine can give to the stack of a thread.
const HUGE_STACK: &str = "4611686018427387904";

#[test]
fn a_search_needs_no_second_thread() {
    // Order 110 takes 7 turns, which is long enough for the search to ask for threads.
    let found = shortest_of_orders(&[110], |_| {}).unwrap()[0].to_string();
    if env::var("RUST_MIN_STACK").as_deref() == Ok(HUGE_STACK) {
        assert!(thread::Builder::new().spawn(|| {}).is_err());
        return println!("found {found}.");
    }
    // Runs this test again, in a process that can start no thread.
    let again = Command::new(env::current_exe().unwrap())
        .args(["a_search_needs_no_second_thread", "--test-threads=1", "--nocapture"])
        .env("RUST_MIN_STACK", HUGE_STACK)
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&again.stdout);
    assert!(printed.contains(&format!("found {found}.")), "{again:?}");
}
