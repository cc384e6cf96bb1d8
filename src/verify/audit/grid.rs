//! The first test: an algorithm does the cycle of its row and column.
//!
//! Under a buffer, each 3-cycle has a first and a second target. A grid is a buffer and a direction
//! under which the rows agree on one target, and the columns on the other.

use foldhash::{HashMap, HashSet};

use super::headers::{Header, Line};
use super::results::{FirstTarget, Method};
use super::trial::{Algorithm, Check, Demand, Trial, commonest};
use crate::Sticker;
use crate::verify::goal::{Condition, Goal};
use crate::verify::letters::Letters;
use crate::verify::stickers::{same_piece, target_for};

/// More grids than a cube has buffers.
const MOST_GRIDS: usize = 64;

/// A way to read some algorithms as a grid.
struct Grid {
    buffer: Sticker,
    first: FirstTarget,
    /// The sticker that each row and column means.
    meanings: HashMap<Line, Sticker>,
    /// The lines in which some algorithm does its cycle.
    confirmed: HashSet<Line>,
    /// The algorithms that do.
    right: usize,
    /// The lines that mean what their headers say.
    as_headed: usize,
    /// Whether the letters of its headers are those of the scheme.
    knows_letters: bool,
}

/// The stickers that the row and the column of an algorithm would mean if it were right.
fn targets(algorithm: &Algorithm<'_>, buffer: Sticker, first: FirstTarget) -> Option<[Sticker; 2]> {
    algorithm.three_cycle.filter(|pieces| pieces.contains(&buffer.piece()[0]))?;
    let done = algorithm.done()?;
    Some(first.ordered([done.image(buffer), done.image(done.image(buffer))]))
}

impl Grid {
    /// Without `letters`, a header that is a letter says nothing.
    fn new(
        algorithms: &[&Algorithm<'_>],
        (buffer, first): (Sticker, FirstTarget),
        letters: Option<&Letters>,
    ) -> Self {
        let all =
            Vec::from_iter(algorithms.iter().map(|it| (it.lines, targets(it, buffer, first))));
        let (mut meanings, mut as_headed) = (HashMap::default(), 0);
        for way in [0, 1] {
            let mut votes = HashMap::<_, Vec<_>>::default();
            for (lines, targets) in &all {
                votes.entry(lines[way]).or_default().extend(targets.map(|targets| targets[way]));
            }
            let said = |line: &Line| match line.header()? {
                Header::Name(sticker) => target_for(buffer, sticker),
                Header::Letter(letter) => letters?.target_for(buffer, letter),
            };
            let agreed = |votes: &[Sticker]| {
                let (sticker, count) = commonest(votes)?;
                (count >= 2 && 2 * count > votes.len()).then_some(*sticker)
            };
            let lines =
                Vec::from_iter(votes.iter().map(|(line, it)| (*line, said(line), agreed(it))));
            // A few headers may be mistyped. But a line that agrees on the sticker of another one
            // was filled wrongly, and if most lines differ from their headers, the buffer is wrong.
            let headed = HashSet::from_iter(lines.iter().filter_map(|line| line.1));
            let differing = lines.iter().filter_map(|line| Some(line.1? != line.2?));
            let may_be_mistyped =
                2 * differing.clone().filter(|&it| it).count() < differing.count();
            for (line, said, agreed) in lines {
                let is_meant =
                    |agreed: &_| said.is_none() || may_be_mistyped && !headed.contains(agreed);
                let meaning = agreed.filter(is_meant).or(said);
                // Either name of a wing means the piece, but the buffer is to be named alike.
                let written =
                    if let Some(Header::Name(name)) = line.header() { Some(name) } else { said };
                as_headed += usize::from(written.is_some() && meaning == written);
                meanings.extend(meaning.map(|meaning| (line, meaning)));
            }
        }

        let (confirmed, knows_letters) = (HashSet::default(), letters.is_some());
        let mut grid =
            Self { buffer, first, meanings, confirmed, right: 0, as_headed, knows_letters };
        for (lines, targets) in all {
            if targets.is_some() && targets == grid.meant(lines) {
                grid.confirmed.extend(lines);
                grid.right += 1;
            }
        }
        grid
    }

    /// What a row and a column mean, if that makes a cycle with the buffer.
    fn meant(&self, lines: [Line; 2]) -> Option<[Sticker; 2]> {
        let [row, column] = [*self.meanings.get(&lines[0])?, *self.meanings.get(&lines[1])?];
        let pairs = [(row, column), (row, self.buffer), (column, self.buffer)];
        pairs.iter().all(|&(a, b)| !same_piece(a, b)).then_some([row, column])
    }

    fn confirmed_lines(&self, algorithm: &Algorithm<'_>) -> usize {
        algorithm.lines.iter().filter(|line| self.confirmed.contains(line)).count()
    }

    /// The best grid, if most algorithms within it are right, and twice as many as in the other
    /// direction.
    fn best(
        algorithms: &[&Algorithm<'_>],
        buffers: &[Sticker],
        letters: Option<&Letters>,
    ) -> Option<Self> {
        let grids = buffers.iter().rev().filter_map(|&buffer| {
            let [row, column] = [FirstTarget::Row, FirstTarget::Column]
                .map(|first| Self::new(algorithms, (buffer, first), letters));
            let (better, worse) =
                if column.right > row.right { (column, row) } else { (row, column) };
            let is_within = |it: &&&Algorithm<'_>| {
                it.read.is_ok()
                    && better.confirmed_lines(it) == 2
                    && better.meant(it.lines).is_some()
            };
            let has_majority = 2 * better.right > algorithms.iter().filter(is_within).count();
            (has_majority && better.right >= 2 * worse.right).then_some(better)
        });
        grids.max_by_key(|grid| (grid.right, grid.as_headed))
    }
}

/// Finds one grid after another. Each has a buffer of its own, and lines of its own.
pub(super) fn check(trial: &mut Trial<'_>) {
    let mut buffers_taken = Vec::new();
    for _ in 0..MOST_GRIDS {
        let mut free = trial.open();
        free.retain(|&index| trial.algorithms[index].check.is_none());
        let mut buffers = trial.likely_buffers(&free);
        buffers.retain(|&buffer| !buffers_taken.iter().any(|&taken| same_piece(taken, buffer)));
        let algorithms = Vec::from_iter(free.iter().map(|&index| &trial.algorithms[index]));
        let known = Grid::best(&algorithms, &buffers, Some(trial.verifier.naming.scheme()));
        let is_letter = |line: &Line| matches!(line.header(), Some(Header::Letter(_)));
        let has_letters = algorithms.iter().flat_map(|it| &it.lines).any(is_letter);
        let own = has_letters.then(|| Grid::best(&algorithms, &buffers, None)).flatten();
        // Some of a user's own letters may be those of the scheme by chance.
        let right = |grid: &Option<Grid>| grid.as_ref().map_or(0, |grid| grid.right);
        let is_own = 10 * right(&known) < 9 * right(&own);
        let Some(grid) = (if is_own { own } else { known }) else { return };
        hold_to(trial, &grid, &free);
        buffers_taken.push(grid.buffer);
    }
}

fn hold_to(trial: &mut Trial<'_>, grid: &Grid, indices: &[usize]) {
    let &Grid { buffer, first, .. } = grid;
    let (test, naming) =
        (trial.test(Method::RowAndColumn { buffer, first }), &trial.verifier.naming);
    for &index in indices {
        let algorithm = &mut trial.algorithms[index];
        let (confirmed, meant) = (grid.confirmed_lines(algorithm), grid.meant(algorithm.lines));
        let Some([a, b]) = meant.filter(|_| confirmed > 0).map(|it| first.ordered(it)) else {
            continue;
        };
        let Some(condition) = Condition::of_cycles(buffer.cube(), &[[buffer, a, b]]) else {
            continue;
        };
        let has_letter = matches!(algorithm.lines[1].header(), Some(Header::Letter(_)));
        let label = if naming.letters.is_some() || has_letter && grid.knows_letters {
            [a, b].into_iter().filter_map(|at| naming.scheme().letter(at)).collect()
        } else {
            [buffer, a, b].map(Sticker::name).join(" ")
        };
        let goal = Goal { conditions: vec![condition] };
        let (is_right, is_sure) = (algorithm.meets(&goal), confirmed == 2);
        algorithm.check = Some(Check {
            test,
            demand: Demand::Goal(Ok(goal)),
            label: Some(label),
            is_right,
            is_sure,
        });
    }
}
