//! The limits past which input is refused.

/// Bytes in one sequence, state or line.
pub const TEXT_BYTES: usize = 64 << 20;

/// Brackets open at once.
pub const NESTING: usize = 1_000_000;

/// Layers of the largest cube.
pub const CUBE_SIZE: u8 = 64;

/// Layers of the largest cube whose groups are computed. The time grows with the eighth power.
pub const GROUP_CUBE_SIZE: u8 = 11;

/// Bytes that the syntax tree and the memo of one sequence may fill together.
pub const MEMORY_BYTES: usize = 1 << 30;

/// Block shuffles for one sequence: a few seconds of work, which only large cubes can reach.
pub const SHUFFLES: u64 = 10_000_000_000;

/// Moves written by an expansion.
pub const EXPANDED_MOVES: usize = 10_000_000;
