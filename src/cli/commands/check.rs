//! `cubeorder check`

use std::ffi::OsString;

use clap::Args;
use cubeorder::{
    Cube, Error, FaultKind, Layout, Metric, Parser, Sequence, State, Verdict, solve_pocket,
};

use crate::cli::batch::{self, Case, Framing, Job, Only, Redirect, Reply, joined};
use crate::cli::console::{Messages, Note};
use crate::cli::options::{BatchOptions, Solving, one_of};
use crate::cli::{Console, Failure};
use crate::report::{net, verdict};

/// Tell whether a cube of any size can be solved, and if not, why
///
/// A state is 6·N² stickers in any six symbols: an argument, a line of a file, or an unfolded cross
/// over several lines. A solvable 2×2×2 gets a shortest solution.
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(in crate::cli) struct Check {
    /// The stickers; arguments that are not each a whole state are joined
    #[arg(value_name = "STATE")]
    input: Vec<OsString>,

    #[command(flatten)]
    batch: BatchOptions,

    /// The order of the stickers [default: the first in which every piece is a real one]
    #[arg(long, ignore_case = true, value_parser = one_of(&[
        ("urfdlb", Layout::Urfdlb, "face after face, in Kociemba's order"),
        ("ulfrbd", Layout::Ulfrbd, "face after face: up, left, front, right, back, down"),
        ("net", Layout::Net, "the whole cross, row by row"),
    ]))]
    layout: Option<Layout>,

    #[command(flatten)]
    solving: Solving,
}

const AFTER_HELP: &str = "\
The stickers of a 3×3×3 in URFDLB order:
               1  2  3
           U   4  5  6
               7  8  9
    L         F         R         B
    37 38 39  19 20 21  10 11 12  46 47 48
    40 41 42  22 23 24  13 14 15  49 50 51
    43 44 45  25 26 27  16 17 18  52 53 54
              28 29 30
           D  31 32 33
              34 35 36

Examples:
  cubeorder check UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB
  cubeorder check wgwg rrrr gygy ybyb oooo wbwb
  cubeorder check --file scans.txt --json";

/// With more faults than this, the stickers were probably not read as they were meant.
const FEW_FAULTS: usize = 3;

const ARE_MOVES: &str =
    "this looks like moves, which `cubeorder eval` and `cubeorder explain` take";

impl Check {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let shows_net =
            console.is_terminal() && !self.batch.format.json && self.batch.column.is_none();
        let only = Only::new();
        let job = Checker {
            layout: self.layout,
            metric: self.solving.metric,
            only: shows_net.then_some(&only),
        };
        batch::run(job, &self.input, &self.batch, console)?;

        let mut picture = Vec::new();
        if let (Ok(verdict), false) = (only.take(), console.has_errors()) {
            net::of_verdict(&mut picture, &verdict, console.colour());
        }
        console.write(&picture)
    }
}

#[derive(Clone)]
struct Checker<'a> {
    layout: Option<Layout>,
    metric: Metric,
    only: Option<&'a Only<Verdict>>,
}

impl Checker<'_> {
    #[inline]
    fn solution(&self, verdict: &Verdict) -> Option<Sequence> {
        let is_pocket = verdict.state().cube() == Cube::POCKET && verdict.is_solvable();
        is_pocket.then(|| solve_pocket(verdict.state(), self.metric)).flatten()
    }

    /// Says when another layout fits too, and gives another answer.
    #[inline]
    fn note_rival(
        &self,
        case: Case<'_>,
        state: &State,
        (verdict, solution): (&Verdict, Option<&Sequence>),
        messages: &mut Messages,
    ) {
        if state.layout().is_some() || !messages.wants(Note::RivalLayout) {
            return;
        }
        for rival in
            Layout::ALL.into_iter().filter(|&rival| rival != verdict.layout() && state.fits(rival))
        {
            let other = state.clone().with_layout(rival).check();
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            verdict::text(&mut ours, verdict, solution);
            verdict::text(&mut theirs, &other, self.solution(&other).as_ref());
            if ours != theirs {
                let (read, theirs) =
                    (was_read(case, verdict.layout()), String::from_utf8_lossy(&theirs));
                messages.note(Note::RivalLayout, || {
                    format!("{read}, but also fits `--layout {rival}`, which gives `{theirs}`")
                });
            }
        }
    }
}

impl Job for Checker<'_> {
    const FRAMING: Framing = Framing::States;
    const COLUMNS: &'static [&'static str] = &["verdict"];
    const REDIRECT: Redirect = redirect;

    #[inline]
    fn answer(
        &mut self,
        case: Case<'_>,
        reply: Reply<'_, '_>,
        messages: &mut Messages,
    ) -> Result<(), Error> {
        let mut state = State::parse(case.text)?;
        if let Some(layout) = self.layout {
            state = state.with_layout(layout);
        }
        let verdict = state.check();
        let solution = self.solution(&verdict);
        note_guess(case, &state, &verdict, messages);
        self.note_rival(case, &state, (&verdict, solution.as_ref()), messages);
        if let Some(only) = self.only {
            only.offer(|| verdict.clone());
        }
        match reply {
            Reply::Text(out) => verdict::text(out, &verdict, solution.as_ref()),
            Reply::Json(object) => {
                object.key("size").number(state.cube().size());
                object.key("layout").word(verdict.layout().name());
                verdict::json(object, &verdict, solution.as_ref());
            }
            Reply::Cells(cells) => cells.add(|out| verdict::text(out, &verdict, solution.as_ref())),
        }
        Ok(())
    }

    fn cases_of(arguments: &[OsString]) -> Vec<Vec<u8>> {
        let each: Vec<_> =
            arguments.iter().map(|argument| argument.as_encoded_bytes().to_vec()).collect();
        let is_whole = |text: &Vec<u8>| State::parse(text).is_ok();
        if each.iter().any(is_whole) { each } else { vec![joined(arguments)] }
    }
}

/// Advice for text that is no state, but is a sequence.
fn redirect(text: &[u8]) -> Option<&'static str> {
    // Face letters alone are moves too. Moves have amounts or brackets, or are too few for a cube.
    let has_amounts = !text.is_ascii() || text.iter().any(|byte| b"2'([".contains(byte));
    let is_short = text.iter().any(u8::is_ascii_uppercase)
        && text.iter().filter(|byte| byte.is_ascii_alphabetic()).count() < 16;
    let is_one_line = !text.trim_ascii().is_empty() && !text.trim_ascii().contains(&b'\n');
    (is_one_line && (has_amounts || is_short) && Parser::default().parse(text).is_ok())
        .then_some(ARE_MOVES)
}

/// Says where the reading of the stickers was a guess.
#[inline]
fn note_guess(case: Case<'_>, state: &State, verdict: &Verdict, messages: &mut Messages) {
    let (faults, layout) = (verdict.faults(), verdict.layout());

    if faults.len() > FEW_FAULTS && case.text.contains(&b'2') && redirect(case.text).is_some() {
        messages.note(Note::OtherCommand, || ARE_MOVES.into());
    } else if faults.len() > FEW_FAULTS && faults[0].kind() == FaultKind::ImpossiblePiece {
        messages.note(Note::UnknownLayout, || {
            format!(
                "{}; so many faults suggest another order: see `cubeorder check --help`",
                was_read(case, layout)
            )
        });
    } else if state.layout().is_none() && layout != Layout::Urfdlb {
        messages.note(Note::Layout(layout), || {
            format!(
                "{}, which fits better than URFDLB; `--layout` forces an order",
                was_read(case, layout)
            )
        });
    }
}

fn was_read(case: Case<'_>, layout: Layout) -> String {
    let order = match layout {
        Layout::Urfdlb => "in URFDLB order",
        Layout::Ulfrbd => "in ULFRBD order",
        Layout::Net => "as a net, row by row",
    };
    format!("{} {order}", case.was_read())
}
