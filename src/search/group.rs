//! Subgroups of a cube's permutations.

use num_bigint::BigUint;

use crate::perm::StabiliserChain;
use crate::{Cube, Permutation, limits};

/// Everything that some permutations can do together. Every sticker counts as distinct.
///
/// ```
/// use cubeorder::{Cube, Group};
///
/// let group = Group::new(Cube::STANDARD, &["U".parse()?, "R".parse()?])?;
/// assert_eq!(group.size().to_string(), "73483200");
/// assert!(group.contains(&"[R, U]".parse()?) && !group.contains(&"F".parse()?));
/// # Ok::<(), cubeorder::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Group {
    cube: Cube,
    chain: StabiliserChain,
}

/// Why a group cannot be computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GroupError {
    /// The cube is past [`limits::GROUP_CUBE_SIZE`].
    #[error("the {0} cube is past the limit of {limit} layers for groups", limit = limits::GROUP_CUBE_SIZE)]
    TooLarge(Cube),
    /// A generator acts on this other cube.
    #[error("a generator acts on the {0} cube, and the group on another")]
    OtherCube(Cube),
}

impl Group {
    /// The group that `generators` generate on `cube`, by deterministic Schreier–Sims.
    ///
    /// # Errors
    /// If the cube is too large, or a generator acts on another.
    pub fn new(cube: Cube, generators: &[Permutation]) -> Result<Self, GroupError> {
        if cube.size() > limits::GROUP_CUBE_SIZE.into() {
            return Err(GroupError::TooLarge(cube));
        }
        let mut group = Self { cube, chain: StabiliserChain::new(cube.geometry().sticker_pairs()) };
        generators.iter().try_for_each(|generator| group.insert(generator))?;
        Ok(group)
    }

    /// Adds a generator.
    ///
    /// # Errors
    /// If it acts on another cube.
    pub fn insert(&mut self, generator: &Permutation) -> Result<(), GroupError> {
        if generator.cube() != self.cube {
            return Err(GroupError::OtherCube(generator.cube()));
        }
        self.chain.insert(generator.row());
        Ok(())
    }

    /// The exact number of its elements.
    pub fn size(&self) -> BigUint {
        self.chain.orbit_lengths().product()
    }

    /// Whether the generators can produce `element`.
    pub fn contains(&self, element: &Permutation) -> bool {
        element.cube() == self.cube && self.chain.contains(element.row())
    }
}
