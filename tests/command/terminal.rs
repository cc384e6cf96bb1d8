//! What only a terminal is shown.

use std::fs::File;
use std::io::{Read, Write};

use crate::{answer, command};

/// All that a run writes to a terminal.
fn shown(arguments: &str, variables: &[(&str, &str)], input: &str) -> String {
    let terminal = rustix_openpty::openpty(None, None).unwrap();
    let mut command = command(arguments);
    command.env_remove("NO_COLOR").env("TERM", "xterm").envs(variables.iter().copied());
    let mut child =
        command.stdout(terminal.user.try_clone().unwrap()).stderr(terminal.user).spawn().unwrap();
    drop(command);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let mut bytes = Vec::new();
    // On Linux, the end of a terminal's output is an error.
    _ = File::from(terminal.controller).read_to_end(&mut bytes);
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

const PLAIN: &[(&str, &str)] = &[("NO_COLOR", "1")];

#[test]
fn colour_changes_no_text() {
    for arguments in ["explain R U", "explain R U F D L B R2 U2 F2 D2 L2 B2", "orders"] {
        let coloured = shown(arguments, &[], "");
        let mut parts = coloured.split('\x1b');
        let text =
            parts.next().into_iter().chain(parts.map(|part| part.split_once('m').unwrap().1));
        assert!(coloured.contains("\x1b[1m"));
        assert!(
            String::from_iter(text).lines().map(str::trim_end).eq(answer(arguments, "").lines())
        );
        assert_eq!(shown(arguments, PLAIN, ""), answer(arguments, ""));
    }
    assert!(shown("eval Q", &[], "").contains("\x1b["));
}

#[test]
fn a_single_state_gets_its_net_with_the_faulty_sticker_marked() {
    let misread = "UUUUUUUUURRRRRRRRRFFFFFFFFFDFDDDDDDDLLLLLLLLLBBBBBBBBB\n";
    let screen = shown("check", PLAIN, misread);
    assert!(
        screen.starts_with(&answer("check", misread)) && screen.contains(" D [F] D\n"),
        "{screen}"
    );
    assert_eq!(shown("check", PLAIN, &misread.repeat(2)), answer("check", misread.repeat(2)));
}

#[test]
fn a_table_cannot_command_the_terminal() {
    assert_eq!(
        shown("eval --column alg", &[], "name,alg\n\x1b[2J,R\n"),
        "name,alg,order\n␛[2J,R,4\n"
    );
}

#[test]
fn a_long_search_shows_progress() {
    let scramble = answer("scramble --seed 1", "");
    assert!(shown("solve --scramble --improve 3", &[], &scramble).contains("0 solved"));
}
