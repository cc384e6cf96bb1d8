//! What `:`, `,` and `/` make of the sides between them.

use super::amount::Amount;
use super::ast::{Node, NodeId};
use super::error::ParseErrorKind as Kind;
use super::grammar::combinator::{Place, Stop};
use super::grammar::standard::{Shape, Sign};
use super::spans::Address;
use super::tree::Tree;

/// Moves, and the sign that ends them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub node: NodeId,
    pub sign: Sign,
    pub place: Place,
}

/// Makes one node of `sides` and the `last` side, which stand in brackets of this `shape`. A line
/// outside all brackets counts as round.
#[inline]
pub(super) fn join(
    tree: &mut Tree,
    sides: &[Side],
    last: NodeId,
    shape: Shape,
) -> Result<NodeId, Stop> {
    let is_empty = |node| tree.sequence.is_empty_at(node);
    for (index, side) in sides.iter().enumerate() {
        let next = sides.get(index + 1).map_or(last, |next| next.node);
        let may_be_empty = shape == Shape::Square && side.sign != Sign::Slash;
        if !may_be_empty && (is_empty(side.node) || is_empty(next)) {
            return Err(Stop(Kind::EmptySide, side.place));
        }
    }

    // `:` binds loosest and to the right, so the parts between colons are joined from the last.
    let (mut sides, mut last, mut conjugated) = (sides, last, None);
    loop {
        let colon = sides.iter().rposition(|side| side.sign == Sign::Colon);
        let mut part = join_part(tree, &sides[colon.map_or(0, |colon| colon + 1)..], last, shape)?;
        if let Some(inner) = conjugated {
            part = tree.node(Node::Conjugate(part, inner));
        }
        let Some(colon) = colon else { return Ok(part) };
        (sides, last, conjugated) = (&sides[..colon], sides[colon].node, Some(part));
    }
}

/// Joins sides that end in commas or slashes.
#[inline]
fn join_part(tree: &mut Tree, sides: &[Side], last: NodeId, shape: Shape) -> Result<NodeId, Stop> {
    match sides {
        [] => Ok(last),
        [side] if side.sign == Sign::Comma => Ok(tree.node(Node::Commutator(side.node, last))),
        [side] => join_slash(tree, *side, last),
        _ => join_list(tree, sides, last, shape),
    }
}

/// `A/B`, which is `A [B: A2] A`.
fn join_slash(tree: &mut Tree, a: Side, b: NodeId) -> Result<NodeId, Stop> {
    let turn = tree.sequence.single_move(a.node).filter(|turn| turn.count() == 1);
    let turn = turn.ok_or(Stop(Kind::Slash, a.place))?;
    if tree.sequence.single_move(b).is_some_and(|b| b.face.axis() == turn.face.axis()) {
        return Err(Stop(Kind::Alternatives, a.place));
    }
    let whole = tree.open_list();
    tree.push(a.node);
    let middle = tree.open_list();
    let doubled = tree.push_move(turn.with_amount(Amount::new(2, false)));
    let half_turn = tree.close_list(middle);
    let conjugate = tree.node(Node::Conjugate(b, half_turn));
    tree.push(conjugate);
    let again = tree.push_move(turn);
    let original = match tree.sequence.node(a.node) {
        Node::Run(run) => Address::Plain(run.range().start),
        _ => Address::Node(a.node),
    };
    if let Some(spans) = &mut tree.sequence.spans {
        spans.add_copy(original, doubled, true);
        spans.add_copy(original, again, false);
    }
    Ok(tree.close_list(whole))
}

/// `R, U, R'`: three or more single moves.
fn join_list(tree: &mut Tree, sides: &[Side], last: NodeId, shape: Shape) -> Result<NodeId, Stop> {
    if let Some(slash) = sides.iter().find(|side| side.sign == Sign::Slash) {
        return Err(Stop(Kind::Slash, slash.place));
    }
    let items = sides.iter().map(|side| side.node).chain([last]);
    let is_single = |item| tree.sequence.single_move(item).is_some();
    if shape == Shape::Square || !items.clone().all(is_single) {
        return Err(Stop(Kind::Commas, sides[1].place));
    }
    let list = tree.open_list();
    items.for_each(|item| tree.push(item));
    Ok(tree.close_list(list))
}
