//! Turns the items of a text into a tree. Open brackets wait on a vector, not on the call stack.

use super::amount::Amount;
use super::ast::{Node, NodeId, Sequence, SizeNeed};
use super::error::ParseErrorKind as Kind;
use super::grammar::combinator::{Place, Stop, Take};
use super::grammar::contest::ContestItem;
use super::grammar::run::{named_move, names_move};
use super::grammar::standard::{Item, Repeats, Shape};
use super::moves::{Lowercase, Move, PlainMove, Prefix, Style, Styles};
use super::signs::{self, Side};
use super::spans::{Address, Spans};
use super::tree::{ListStart, Tree};
use crate::limits;
use crate::text::Span;

/// The tree gets a quarter of the memory: its lists, the memo and the output need the rest.
const MOST_NODES: usize = limits::MEMORY_BYTES / 4 / size_of::<Node>() - 16;

/// A bracket that is open.
#[derive(Clone, Copy, Debug)]
struct Bracket {
    shape: Shape,
    place: Place,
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
    pub(super) fn open_bracket(&self) -> Option<Place> {
        self.brackets.last().map(|bracket| bracket.place.last_byte())
    }
}

/// The digits that the two grammars read in different ways.
#[derive(Clone, Copy, Default)]
pub(super) struct Digits {
    /// The first `(` that touches the amount of a move or a group, as in `R2(U)`.
    pub before_bracket: Option<Place>,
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
}

impl Take<ContestItem> for Builder<'_> {
    #[inline(always)]
    fn take(&mut self, item: ContestItem, place: Place) -> Result<(), Stop> {
        match item {
            ContestItem::Faces => {
                self.note_run(Styles::of(Style::Capital), place);
                let end = self.work.tree.sequence.moves.len();
                self.note_spans(|spans, text| {
                    let letters = place.span(text);
                    for (index, at) in (end - letters.len()..).zip(letters) {
                        spans.add_move(Address::Plain(index), at..at + 1);
                    }
                });
            }
            ContestItem::Repeat(count) => {
                let before = self.text[..place.span(self.text).start].last();
                self.work.tree.sequence.has_contest_digits |=
                    matches!(before, Some(b')' | b'A'..=b'Z'));
                self.open(Shape::Round, Some(count), place)?;
            }
            ContestItem::Closing => {
                let bracket = self.work.brackets.pop().ok_or(Stop(Kind::Unopened, place))?;
                let tree = &mut self.work.tree;
                let body = tree.close_list(bracket.list);
                let group =
                    tree.node(Node::Repeat(body, Amount::new(bracket.count.unwrap_or(1), false)));
                tree.push(group);
                self.note_spans(|spans, text| {
                    spans.close_group(group, bracket.place.through(place).span(text))
                });
                self.check_memory(place)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn moves(&mut self) -> &mut Vec<PlainMove> {
        &mut self.work.tree.sequence.moves
    }
}

impl Take<Item> for Builder<'_> {
    #[inline(always)]
    fn take(&mut self, item: Item, place: Place) -> Result<(), Stop> {
        match item {
            Item::Gap => return Ok(()),
            Item::Run(styles) => self.note_run(styles, place),
            Item::Turn(turn) => self.push_turn(turn, place),
            Item::Opening(shape, count) => {
                self.note_digits(shape, count, place);
                self.open(shape, count, place)?;
            }
            Item::Closing(shape, repeats) => self.close(shape, repeats, place)?,
            Item::Sign(sign) => {
                let node = self.work.tree.close_list(self.innermost_list());
                self.work.sides.push(Side { node, sign, place });
                self.note_spans(|spans, _| spans.start_list());
            }
            Item::Product if self.work.tree.is_empty_since(self.innermost_list()) => {
                return Err(Stop(Kind::EmptySide, place));
            }
            // A line that ends in a sign goes on in the next.
            Item::LineEnd
                if self.work.brackets.is_empty() && !self.work.tree.is_empty_since(self.line) =>
            {
                self.end_line()?;
                self.line = self.work.tree.open_list();
                self.note_spans(|spans, _| spans.start_list());
            }
            Item::Product | Item::LineEnd => {}
        }
        self.check_memory(place)
    }

    #[inline(always)]
    fn moves(&mut self) -> &mut Vec<PlainMove> {
        &mut self.work.tree.sequence.moves
    }

    #[inline(always)]
    fn takes_runs(&self) -> bool {
        !self.work.keeps_spans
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
        Self { text, work, lowercase, is_niss, line, digits, has_numbered_slice: false }
    }

    /// Gives the tree its root.
    #[inline(always)]
    pub(super) fn finish(mut self) -> Result<Digits, Stop> {
        if let Some(place) = self.work.open_bracket() {
            return Err(Stop(Kind::Unclosed, place));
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
    fn note_run(&mut self, styles: Styles, place: Place) {
        let sequence = &mut self.work.tree.sequence;
        // Only the first slice and the first small letter ask anything new of the cube.
        let is_new_slice = styles.meets(Styles::SLICES) && sequence.size_needs.is_empty();
        let is_new_small = styles.meets(Styles::SMALL)
            && self.lowercase.is_none()
            && sequence.unclear_small.is_none();
        sequence.styles.0 |= styles.0;
        for (is_new, styles) in [(is_new_slice, Styles::SLICES), (is_new_small, Styles::SMALL)] {
            if is_new && let Some((named, span)) = moves_of_run(self.text, place, styles).next() {
                self.note_needs(named, span);
            }
        }
    }

    #[inline(always)]
    fn push_turn(&mut self, written: Move, place: Place) {
        self.has_numbered_slice |=
            matches!((written.prefix, written.style), (Prefix::Layer(2..), Style::Capital));
        let span = place.span(self.text);
        self.note_needs(written, span.clone());
        let meant = self.lowercase.map_or(written, |small| small.meaning(written));
        let address = self.work.tree.push_move(meant);
        self.note_spans(|spans, _| spans.add_move(address, span));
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
    fn note_digits(&mut self, shape: Shape, count: Option<u64>, place: Place) {
        self.digits.has_prefix_count |= count.is_some();
        if shape == Shape::Round && count.is_none() && self.digits.before_bracket.is_none() {
            let before = &self.text[..place.span(self.text).start];
            let digits = before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
            let item = before[..before.len() - digits].last();
            if digits > 0 && matches!(item, Some(b')' | b'\'' | b'`' | b'A'..=b'Z' | b'a'..=b'z')) {
                self.digits.before_bracket = Some(place.bytes_before(digits));
            }
        }
    }

    #[inline(always)]
    fn open(&mut self, shape: Shape, count: Option<u64>, place: Place) -> Result<(), Stop> {
        let Workspace { tree, brackets, sides, .. } = self.work;
        if brackets.len() == limits::NESTING {
            return Err(Stop(Kind::TooDeep, place.last_byte()));
        }
        let (list, outer_sides) = (tree.open_list(), sides.len() as u32);
        brackets.push(Bracket { shape, place, count, list, outer_sides });
        if self.is_niss && shape == Shape::Round {
            self.note_spans(|spans, _| spans.start_list());
        } else {
            self.note_spans(|spans, text| spans.open_group(place.span(text).start));
        }
        Ok(())
    }

    #[inline(always)]
    fn close(&mut self, shape: Shape, repeats: Repeats, place: Place) -> Result<(), Stop> {
        let bracket = match self.work.brackets.last() {
            Some(&bracket) if bracket.shape == shape => bracket,
            Some(_) => return Err(Stop(Kind::Mismatched, place.first_byte())),
            None => return Err(Stop(Kind::Unopened, place.first_byte())),
        };
        self.work.brackets.pop();
        let amount = match (repeats, bracket.count) {
            (Repeats::Amount(amount), _) => amount,
            (Repeats::Times(count), None) => Amount::new(count, false),
            _ => return Err(Stop(Kind::RepeatOrRotation, place.after_first_byte())),
        };
        let has_sides = self.work.sides.len() > bracket.outer_sides as usize;
        let mut group = self.join_sides(bracket.list, bracket.outer_sides as usize, shape)?;

        let Workspace { tree, brackets, sides, on_inverse, .. } = self.work;
        if self.is_niss && shape == Shape::Round {
            let is_alone = brackets.is_empty() && sides.is_empty();
            if !is_alone || bracket.count.is_some() || amount != Amount::ONCE {
                return Err(Stop(Kind::InverseGroup, bracket.place.through(place)));
            }
            on_inverse.extend(Some(group).filter(|&group| !tree.sequence.is_empty_at(group)));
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
            spans.close_group(group, bracket.place.through(place).span(text))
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
    fn check_memory(&self, place: Place) -> Result<(), Stop> {
        match self.work.tree.sequence.nodes.len() + self.work.sides.len() {
            ..=MOST_NODES => Ok(()),
            _ => Err(Stop(Kind::TooMuchMemory, place.first_byte())),
        }
    }
}

/// The letter and the span of each move of these styles in the run at `place`.
#[inline(always)]
fn moves_of_run(text: &[u8], place: Place, styles: Styles) -> impl Iterator<Item = (Move, Span)> {
    let Span { start, end } = place.span(text);
    (start..end).filter(move |&at| names_move(text[at], styles)).filter_map(move |at| {
        let named = named_move(text[at])?;
        let suffix =
            text[at + 1..end].iter().take_while(|byte| matches!(byte, b'w' | b'2' | b'\''));
        Some((named, at..at + 1 + suffix.count()))
    })
}
