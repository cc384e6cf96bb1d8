//! Schreier–Sims, in Knuth's deterministic form ("Efficient representation of perm groups", 1991).
//!
//! Level `k` stands for the subgroup that fixes every point before `k`. Every Schreier generator
//! is sifted, none is sampled, so the result is certain.

use super::{LANES, Pair, Simd, Vector, dispatch, level, row};

const POINTS_IN_PAIR: usize = 2 * LANES;

/// A permutation without its leading pairs, which its level is known to fix.
type Tail = Vec<Pair>;

/// An element that takes a level's point to one point of its orbit.
#[derive(Clone, Debug)]
struct Coset {
    forth: Tail,
    back: Tail,
}

#[derive(Clone, Debug, Default)]
struct Level {
    generators: Vec<Tail>,
    /// By the lane that the level's point goes to.
    cosets: [Option<Coset>; LANES],
    /// The products of a coset's lane and a generator's index that are still to be tried.
    untried: Vec<(usize, usize)>,
}

/// A permutation group, as a chain of point stabilisers.
#[derive(Clone, Debug)]
pub(crate) struct StabiliserChain {
    levels: Vec<Level>,
    /// One bit for each point of the first pair that has a level. The others are passed over.
    first_points: u64,
}

impl StabiliserChain {
    /// The trivial group on rows of this many pairs.
    pub(crate) fn new(pairs: usize) -> Self {
        Self { levels: vec![Level::default(); pairs * POINTS_IN_PAIR], first_points: u64::MAX }
    }

    /// The group of these `generators`, in a chain that fixes the `first_points` before the others.
    /// Its rows have each pair twice: once for those points, and once for all.
    pub(crate) fn with_first_points(
        first_points: u64,
        generators: impl Iterator<Item = Pair>,
    ) -> Self {
        let mut chain = Self { first_points, ..Self::new(2) };
        generators.for_each(|generator| chain.insert(&[generator; 2]));
        chain
    }

    /// In such a chain: `scramble` and then an element that brings the first points back, if there
    /// is one.
    pub(crate) fn restore_first_points(&self, scramble: &Pair) -> Option<Pair> {
        let mut rest = [*scramble];
        dispatch!(level(), simd => self.sifts_from(simd, 0, &mut rest)).then_some(rest[0])
    }

    /// In such a chain: generators of the elements that fix the first points.
    pub(crate) fn keeping_first_points(&self) -> impl Iterator<Item = &Pair> {
        self.levels[POINTS_IN_PAIR].generators.iter().map(|generator| &generator[0])
    }

    /// Extends the group by one generator.
    pub(crate) fn insert(&mut self, generator: &[Pair]) {
        if !self.contains(generator) {
            self.add_generator(0, generator);
            dispatch!(level(), simd => self.close(simd));
        }
    }

    pub(crate) fn contains(&self, element: &[Pair]) -> bool {
        dispatch!(level(), simd => self.sifts(simd, &mut element.to_vec()))
    }

    /// The group's size is the product of these.
    pub(crate) fn orbit_lengths(&self) -> impl Iterator<Item = usize> {
        self.levels.iter().map(|level| level.cosets.iter().flatten().count().max(1))
    }

    /// Tries all products, the deepest level first: sifting is only right through closed levels.
    #[inline(always)]
    fn close<S: Simd>(&mut self, simd: S) {
        let (mut product, mut residue) = (Tail::new(), Tail::new());
        let mut point = 0;
        loop {
            let level = &mut self.levels[point];
            let Some((lane, generator)) = level.untried.pop() else {
                match point.checked_sub(1) {
                    Some(earlier) => point = earlier,
                    None => return,
                }
                continue;
            };
            product.clone_from(&level.cosets[lane].as_ref().expect("queued when found").forth);
            row::compose_with(simd, &mut product, &level.generators[generator]);
            let has_level = point >= POINTS_IN_PAIR || self.first_points >> point & 1 == 1;
            let reached =
                if has_level { row::image(&product, point % POINTS_IN_PAIR) } else { point };
            let reached = reached % LANES;
            let Some(coset) = &level.cosets[reached] else {
                level.add_coset(reached, product.clone());
                continue;
            };
            row::compose_with(simd, &mut product, &coset.back);
            residue.clone_from(&product);
            if !self.sifts(simd, &mut residue) {
                point += 1;
                self.add_generator(point, &product);
            }
        }
    }

    fn add_generator(&mut self, point: usize, generator: &[Pair]) {
        let pairs = self.pairs() - point / POINTS_IN_PAIR;
        let level = &mut self.levels[point];
        if level.generators.is_empty() {
            level.add_coset(point % LANES, vec![Pair::IDENTITY; pairs]);
        }
        let index = level.generators.len();
        level.generators.push(generator[generator.len() - pairs..].to_vec());
        let orbit = (0..LANES).filter(|&lane| level.cosets[lane].is_some());
        level.untried.extend(orbit.map(|lane| (lane, index)));
    }

    /// Whether coset after coset reduces `element` to the identity.
    #[inline(always)]
    fn sifts<S: Simd>(&self, simd: S, element: &mut [Pair]) -> bool {
        self.sifts_from(simd, self.pairs() - element.len(), element)
    }

    /// The same for some pairs of an element, which start at this `pair` of its row.
    #[inline(always)]
    fn sifts_from<S: Simd>(&self, simd: S, mut pair: usize, mut element: &mut [Pair]) -> bool {
        while let Some(first) = element.first() {
            let moved = Vector::load(simd, first).moved()
                & if pair == 0 { self.first_points } else { u64::MAX };
            if moved == 0 {
                (pair, element) = (pair + 1, &mut element[1..]);
                continue;
            }
            let offset = moved.trailing_zeros() as usize;
            let level = &self.levels[pair * POINTS_IN_PAIR + offset];
            match &level.cosets[row::image(element, offset) % LANES] {
                Some(coset) => row::compose_with(simd, element, &coset.back),
                None => return false,
            }
        }
        true
    }

    fn pairs(&self) -> usize {
        self.levels.len() / POINTS_IN_PAIR
    }
}

impl Level {
    fn add_coset(&mut self, lane: usize, forth: Tail) {
        self.cosets[lane] = Some(Coset { back: row::inverse(&forth), forth });
        self.untried.extend((0..self.generators.len()).map(|generator| (lane, generator)));
    }
}
