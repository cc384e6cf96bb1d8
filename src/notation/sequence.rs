//! The methods of [`Sequence`]. Those that need a cube are in `eval/sized.rs`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::ast::{Ast, Sequence};
use super::error::ParseError;
use super::expand::{self, ExpandError, Moves};
use super::moves::{Move, PlainMove};
use super::parser::Parser;
use super::spans::Written;
use super::tree::{ListStart, Tree};
use super::walk::{self, Done};
use super::{print, rewrite, simplify};
use crate::face::Axis;
use crate::limits;

impl Sequence {
    /// Whether it prints as nothing, as `()` does. `R R'` is not empty.
    pub fn is_empty(&self) -> bool {
        Ast::of(self).root().is_none_or(|root| Ast::of(self).is_empty_at(root))
    }

    /// Each move that is done, with repeats, commutators and conjugates written out as they come.
    ///
    /// ```
    /// let sequence: cubeorder::Sequence = "[R, U2]1000000000000".parse()?;
    /// let first: Vec<_> = sequence.moves().take(5).map(|turn| turn.to_string()).collect();
    /// assert_eq!(first, ["R", "U2", "R'", "U2'", "R"]);
    /// # Ok::<(), cubeorder::ParseError>(())
    /// ```
    pub fn moves(&self) -> Moves<'_> {
        Moves::new(Ast::of(self))
    }

    /// The same moves with no brackets.
    ///
    /// ```
    /// let sequence: cubeorder::Sequence = "[F: (R U)2']".parse()?;
    /// assert_eq!(sequence.expanded()?.to_string(), "F U' R' U' R' F'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the result is longer than [`limits::EXPANDED_MOVES`].
    pub fn expanded(&self) -> Result<Self, ExpandError> {
        // The execution turn metric is the same on every size.
        let length = expand::count_moves(Ast::of(self), limits::CUBE_SIZE).etm;
        if length.is_none_or(|length| length > limits::EXPANDED_MOVES as u128) {
            return Err(ExpandError);
        }
        Ok(Self::from_iter(self.moves()).with_needs_of(self))
    }

    /// An equivalent sequence in which moves are merged and cancelled, also across other moves on
    /// their axis, and amounts are reduced. Groups that are done once lose their brackets; other
    /// groups are simplified inside.
    ///
    /// ```
    /// let sequence: cubeorder::Sequence = "U R L (R' L') U (F F2 D)3".parse()?;
    /// assert_eq!(sequence.simplified().to_string(), "U2 (F' D)3");
    /// # Ok::<(), cubeorder::ParseError>(())
    /// ```
    #[must_use]
    pub fn simplified(&self) -> Self {
        simplify::simplified(Ast::of(self)).with_needs_of(self)
    }

    /// Turns it into the sequence that undoes it.
    ///
    /// ```
    /// let mut sequence: cubeorder::Sequence = "F [R, U] (L D)3".parse()?;
    /// sequence.invert();
    /// assert_eq!(sequence.to_string(), "(L D)3' [U, R] F'");
    /// # Ok::<(), cubeorder::ParseError>(())
    /// ```
    pub fn invert(&mut self) {
        self.spans = None;
        rewrite::invert(self);
    }

    /// Reflects it in a mirror that lies across `axis`: [`Axis::X`] swaps left and right.
    pub fn mirror(&mut self, axis: Axis) {
        rewrite::map_moves(self, |single| single.mirrored(axis));
    }

    /// Appends what `Display` prints to `out`. It is ASCII, and needs no escapes in JSON.
    pub fn write_to(&self, out: &mut Vec<u8>) {
        print::write(Ast::of(self), out);
    }

    /// Adds plain moves at the end.
    pub(crate) fn append(&mut self, moves: &[PlainMove]) {
        if moves.is_empty() {
            return;
        }
        let before = Ast::of(self).root().filter(|&root| !Ast::of(self).is_empty_at(root));
        let mut tree = Tree::resume(std::mem::take(self));
        before.into_iter().for_each(|before| tree.push(before));
        for plain in moves {
            tree.push_move(plain.unpack());
        }
        tree.close_list(ListStart::default());
        *self = tree.sequence;
    }

    /// Its moves, groups and gaps, in the order in which they end in the text. There are none unless
    /// it comes straight from a parser [`with_spans`](super::Parser::with_spans).
    pub(crate) fn written(&self) -> &[Written] {
        self.spans.as_ref().map_or(&[], |spans| &spans.written)
    }

    /// Each time that something [`written`](Self::written) is done, in the order in which they end
    /// in the expansion. What stands in a group with the count 0 is never done.
    ///
    /// It is `None` without spans, or past `most_steps`: a step is a move or a node that is entered.
    pub(crate) fn walk(&self, most_steps: usize) -> Option<Vec<Done>> {
        walk::walk(Ast::of(self), self.spans.as_ref()?, most_steps)
    }

    /// Whether it was read in the contest grammar, and a count stood right after a move or a `)`,
    /// where standard notation would have taken it for an amount.
    pub(crate) fn has_contest_digits(&self) -> bool {
        self.has_contest_digits
    }

    /// A rewrite asks of the cube what its `original` asks.
    fn with_needs_of(self, original: &Self) -> Self {
        let size_needs = original.size_needs.clone();
        Self { size_needs, unclear_small: original.unclear_small.clone(), ..self }
    }
}

impl FromStr for Sequence {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Parser::default().parse(text).map(std::mem::take)
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_to(&mut text);
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sequence({self})")
    }
}

impl PartialEq for Sequence {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Sequence {}

impl Hash for Sequence {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_string().hash(state);
    }
}

impl FromIterator<Move> for Sequence {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut tree = Tree::default();
        for single in moves {
            tree.push_move(single);
        }
        tree.finish()
    }
}
