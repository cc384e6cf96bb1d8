//! Turns the items of a text into a tree. Open brackets wait on a vector, not on the call stack.

use super::ast::{Ast, Node, NodeId, Sequence, SizeNeed};
use super::error::ParseErrorKind as Kind;
use super::grammar::{
    ContestItem, Extent, Repeats, SequenceItem, Shape, Sign, Stop, Take, TakeRuns,
};
use super::moves::{Amount, Lowercase, Move, PlainMove, Prefix, Style, Styles};
use super::signs::{self, Side};
use super::spans::{Address, Spans};
use super::tree::{ListStart, MOST_NODES, Tree};
use crate::limits;
use crate::text::Span;

/// A bracket that is open.
#[derive(Clone, Copy, Debug)]
struct Bracket {
    shape: Shape,
    extent: Extent,
    count: Option<u64>,
    list: ListStart,
    /// How many sides belong to the brackets around it.
    outer_sides: u32,
}

/// The memory that one text after another is built in.
#[derive(Clone, Debug, Default)]
pub(super) struct Workspace {
    tree: Tree,
    brackets: Vec<Bracket>,
    sides: Vec<Side>,
    /// In NISS, the groups that are done on the inverse.
    on_inverse: Vec<NodeId>,
    pub keeps_spans: bool,
}

impl Workspace {
    pub(super) fn sequence(&mut self) -> &mut Sequence {
        &mut self.tree.sequence
    }

    /// Where the innermost open bracket stands.
    pub(super) fn open_bracket(&self) -> Option<Extent> {
        self.brackets.last().map(|bracket| bracket.extent.last_byte())
    }

    /// The brackets that would close all that are open.
    pub(super) fn closings(&self) -> impl Iterator<Item = char> {
        self.brackets.iter().rev().map(|open| if open.shape == Shape::Round { ')' } else { ']' })
    }
}

/// The digits that the two grammars read in different ways.
#[derive(Clone, Copy, Default)]
pub(super) struct Digits {
    /// The first `(` that touches the amount of a move or a group, as in `R2(U)`.
    pub before_bracket: Option<Extent>,
    pub has_prefix_count: bool,
}

/// Takes the items of one text.
pub(super) struct Builder<'a> {
    text: &'a [u8],
    work: &'a mut Workspace,
    lowercase: Option<Lowercase>,
    is_niss: bool,
    /// Where the items of this line start. Outside brackets, a sign reaches no further.
    line: ListStart,
    digits: Digits,
    /// Whether a slice was written as `2R`, which only those do who write `r` for `Rw`.
    has_numbered_slice: bool,
    /// Other moves come as items, with their spans. So does the first of each style but capitals, as
    /// it may ask something new of the cube.
    run_styles: Styles,
    /// In the contest grammar, the bytes that follow the last move or `)`.
    after_last_item: usize,
}

impl Take<ContestItem> for Builder<'_> {
    #[inline(always)]
    fn take(&mut self, item: ContestItem, extent: Extent) -> Result<(), Stop> {
        match item {
            ContestItem::Gap => {}
            ContestItem::Face(face) => {
                self.push_turn(Move::new(Style::Capital, face, Amount::ONCE), extent);
                self.after_last_item = extent.bytes_after();
            }
            ContestItem::Repeat(count) => {
                self.work.tree.sequence.has_contest_digits |=
                    self.after_last_item == extent.bytes_from_start();
                self.open(Shape::Round, Some(count), extent)?;
            }
            ContestItem::Closing => {
                let bracket = self.work.brackets.pop().ok_or(Stop(Kind::Unopened, extent))?;
                let tree = &mut self.work.tree;
                let body = tree.close_list(bracket.list);
                let group =
                    tree.node(Node::Repeat(body, Amount::new(bracket.count.unwrap_or(1), false)));
                tree.push(group);
                self.note_spans(|spans, text| {
                    spans.close_group(
                        Address::Node(group.index()),
                        bracket.extent.through(extent).span(text),
                    )
                });
                self.after_last_item = extent.bytes_after();
                self.check_memory(extent)?;
            }
        }
        Ok(())
    }
}

impl Take<SequenceItem> for Builder<'_> {
    #[inline(always)]
    fn take(&mut self, item: SequenceItem, extent: Extent) -> Result<(), Stop> {
        match item {
            SequenceItem::Gap => return Ok(()),
            SequenceItem::Turn(turn) => self.push_turn(turn, extent),
            SequenceItem::Opening(shape, count) => {
                self.note_digits(shape, count, extent);
                self.open(shape, count, extent)?;
            }
            SequenceItem::Closing(shape, repeats) => self.close(shape, repeats, extent)?,
            SequenceItem::Sign(Sign::Plus) if !self.work.brackets.is_empty() => {
                return Err(Stop(Kind::Plus, extent));
            }
            SequenceItem::Sign(sign) => {
                let node = self.work.tree.close_list(self.innermost_list());
                self.work.sides.push(Side { node, sign, extent });
                self.note_spans(|spans, _| spans.start_list());
            }
            SequenceItem::Product if self.work.tree.is_empty_since(self.innermost_list()) => {
                return Err(Stop(Kind::EmptySide, extent));
            }
            // A line that ends in a sign goes on in the next.
            SequenceItem::LineEnd
                if self.work.brackets.is_empty() && !self.work.tree.is_empty_since(self.line) =>
            {
                self.end_line()?;
                self.line = self.work.tree.open_list();
                self.note_spans(|spans, _| spans.start_list());
            }
            SequenceItem::Product | SequenceItem::LineEnd => {}
        }
        self.check_memory(extent)
    }
}

impl TakeRuns for Builder<'_> {
    #[inline(always)]
    fn run_styles(&self) -> Styles {
        self.run_styles
    }

    #[inline(always)]
    fn moves(&mut self) -> &mut Vec<PlainMove> {
        &mut self.work.tree.sequence.moves
    }

    #[inline(always)]
    fn end_run(&mut self, rest: &[u8]) {
        self.work.tree.sequence.styles.0 |= self.run_styles.0;
        self.after_last_item = rest.len();
    }
}

impl<'a> Builder<'a> {
    #[inline(always)]
    fn note_spans(&mut self, note: impl FnOnce(&mut Spans, &[u8])) {
        if let Some(spans) = &mut self.work.tree.sequence.spans {
            note(spans, self.text);
        }
    }

    #[inline(always)]
    pub(super) fn new(
        text: &'a [u8],
        work: &'a mut Workspace,
        lowercase: Option<Lowercase>,
        is_niss: bool,
    ) -> Self {
        work.tree.clear();
        work.brackets.clear();
        work.sides.clear();
        work.on_inverse.clear();
        if work.keeps_spans {
            work.tree.sequence.spans = Some(Box::default());
        }
        let (line, digits) = Default::default();
        let run_styles =
            if work.keeps_spans { Styles::default() } else { Styles::of(Style::Capital) };
        Self {
            text,
            work,
            lowercase,
            is_niss,
            line,
            digits,
            has_numbered_slice: false,
            run_styles,
            after_last_item: usize::MAX,
        }
    }

    /// Gives the tree its root.
    #[inline(always)]
    pub(super) fn finish(mut self) -> Result<Digits, Stop> {
        if let Some(extent) = self.work.open_bracket() {
            return Err(Stop(Kind::Unclosed, extent));
        }
        self.end_line()?;
        let Workspace { tree, on_inverse, .. } = self.work;
        if !on_inverse.is_empty() {
            let list = tree.open_list();
            on_inverse.iter().for_each(|&group| tree.push(group));
            let body = tree.close_list(list);
            let undone = tree.node(Node::Repeat(body, -Amount::ONCE));
            tree.push(undone);
        }
        tree.close_list(ListStart::default());
        // `()` is how the empty sequence is written.
        if matches!(tree.sequence.nodes[..], [Node::Concat(_), Node::Repeat(_, by)] if by.count() == 1)
        {
            tree.sequence.nodes.pop();
        }
        if self.has_numbered_slice {
            tree.sequence.unclear_small = None;
        }
        Ok(self.digits)
    }

    #[inline(always)]
    fn push_turn(&mut self, written: Move, extent: Extent) {
        self.has_numbered_slice |=
            matches!((written.prefix, written.style), (Prefix::Layer(2..), Style::Capital));
        let span = extent.span(self.text);
        self.note_needs(written, span.clone());
        let meant = self.lowercase.map_or(written, |small| small.meaning(written));
        let address = self.work.tree.push_move(meant);
        if let Some(spans) = &mut self.work.tree.sequence.spans {
            spans.add_move(address, written, span);
        } else if written.prefix == Prefix::None && self.keeps_small_letters() {
            // Later moves of its style ask nothing new.
            self.run_styles.0 |= Styles::of(written.style).0;
        }
    }

    fn keeps_small_letters(&self) -> bool {
        matches!(self.lowercase, None | Some(Lowercase::Wide))
    }

    /// Notes what a move asks of the cube, which is not known yet.
    #[inline(always)]
    fn note_needs(&mut self, written: Move, span: Span) {
        let (sequence, size) = (&mut self.work.tree.sequence, written.least_size());
        if written.is_bare_small() && self.lowercase.is_none() {
            sequence.unclear_small.get_or_insert(span.clone());
        }
        if size > sequence.size_needs.last().map_or(2, |need| need.size) {
            sequence.size_needs.push(SizeNeed { size, span });
        }
    }

    #[inline(always)]
    fn note_digits(&mut self, shape: Shape, count: Option<u64>, extent: Extent) {
        self.digits.has_prefix_count |= count.is_some();
        if shape == Shape::Round && count.is_none() && self.digits.before_bracket.is_none() {
            let before = &self.text[..extent.span(self.text).start];
            let digits = before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
            let item = before[..before.len() - digits].last();
            if digits > 0 && matches!(item, Some(b')' | b'\'' | b'`' | b'A'..=b'Z' | b'a'..=b'z')) {
                self.digits.before_bracket = Some(extent.bytes_before(digits));
            }
        }
    }

    #[inline(always)]
    fn open(&mut self, shape: Shape, count: Option<u64>, extent: Extent) -> Result<(), Stop> {
        let Workspace { tree, brackets, sides, .. } = self.work;
        if brackets.len() == limits::NESTING {
            return Err(Stop(Kind::TooDeep, extent.last_byte()));
        }
        let (list, outer_sides) = (tree.open_list(), sides.len() as u32);
        brackets.push(Bracket { shape, extent, count, list, outer_sides });
        if self.is_niss && shape == Shape::Round {
            self.note_spans(|spans, _| spans.start_list());
        } else {
            self.note_spans(|spans, text| spans.open_group(extent.span(text).start));
        }
        Ok(())
    }

    #[inline(always)]
    fn close(&mut self, shape: Shape, repeats: Repeats, extent: Extent) -> Result<(), Stop> {
        let bracket = match self.work.brackets.last() {
            Some(&bracket) if bracket.shape == shape => bracket,
            Some(_) => return Err(Stop(Kind::Mismatched, extent.first_byte())),
            None => return Err(Stop(Kind::Unopened, extent.first_byte())),
        };
        self.work.brackets.pop();
        let amount = match (repeats, bracket.count) {
            (Repeats::Amount(amount), _) => amount,
            (Repeats::Times(count), None) => Amount::new(count, false),
            _ => return Err(Stop(Kind::RepeatOrRotation, extent.after_first_byte())),
        };
        let has_sides = self.work.sides.len() > bracket.outer_sides as usize;
        let mut group = self.join_sides(bracket.list, bracket.outer_sides as usize, shape)?;

        let Workspace { tree, brackets, sides, on_inverse, .. } = self.work;
        if self.is_niss && shape == Shape::Round {
            let is_alone = brackets.is_empty() && sides.is_empty();
            if !is_alone || bracket.count.is_some() || amount != Amount::ONCE {
                return Err(Stop(Kind::InverseGroup, bracket.extent.through(extent)));
            }
            if Ast::of(&tree.sequence).is_empty_at(group) {
                // It would have no parent, and at the end of the text it would pass for the root.
                tree.sequence.nodes.pop();
            } else {
                on_inverse.push(group);
            }
            self.note_spans(|spans, _| spans.start_list());
            return Ok(());
        }
        if let Some(count) = bracket.count {
            group = tree.node(Node::Repeat(group, Amount::new(count, false)));
        }
        // Brackets stay in the tree, unless the group prints with its own.
        let is_enclosed = shape == Shape::Square && has_sides || bracket.count.is_some();
        if amount != Amount::ONCE || !is_enclosed {
            group = tree.node(Node::Repeat(group, amount));
        }
        tree.push(group);
        self.note_spans(|spans, text| {
            spans.close_group(
                Address::Node(group.index()),
                bracket.extent.through(extent).span(text),
            )
        });
        Ok(())
    }

    /// Makes one item of a line that has signs outside brackets.
    #[inline(always)]
    fn end_line(&mut self) -> Result<(), Stop> {
        if !self.work.sides.is_empty() {
            let whole = self.join_sides(self.line, 0, Shape::Round)?;
            self.work.tree.push(whole);
        }
        Ok(())
    }

    /// Ends the last side of a bracket or of a line, and joins it with the sides from `first` on.
    #[inline]
    fn join_sides(&mut self, list: ListStart, first: usize, shape: Shape) -> Result<NodeId, Stop> {
        let Workspace { tree, sides, .. } = self.work;
        let last = tree.close_list(list);
        let whole = signs::join(tree, &sides[first..], last, shape);
        sides.truncate(first);
        whole
    }

    fn innermost_list(&self) -> ListStart {
        self.work.brackets.last().map_or(self.line, |bracket| bracket.list)
    }

    #[inline(always)]
    fn check_memory(&self, extent: Extent) -> Result<(), Stop> {
        match self.work.tree.sequence.nodes.len() + self.work.sides.len() {
            ..=MOST_NODES => Ok(()),
            _ => Err(Stop(Kind::TooMuchMemory, extent.first_byte())),
        }
    }
}
