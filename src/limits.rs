//! The limits past which input is refused.

/// Bytes in one sequence, state or line.
pub const TEXT_BYTES: usize = 64 << 20;

/// Brackets open at once.
pub const NESTING: usize = 1_000_000;

/// Layers of the largest cube.
pub const CUBE_SIZE: u8 = 64;

/// Layers of the largest cube whose groups are computed. The time grows with the eighth power.
pub const GROUP_CUBE_SIZE: u8 = 11;

/// Layers of the largest cube whose commutators are found.
pub const COMMUTATOR_CUBE_SIZE: u8 = 5;

/// Bytes in the large tables of one [`Finder`](crate::Finder). With them full, it goes on more slowly.
pub const FIND_BYTES: usize = 384 << 20;

/// Bytes that the syntax tree and the memo of one sequence may fill together.
pub const MEMORY_BYTES: usize = 1 << 30;

/// Block shuffles for one sequence: a few seconds of work, which only large cubes can reach.
pub const SHUFFLES: u64 = 10_000_000_000;

/// Moves written by an expansion.
pub const EXPANDED_MOVES: usize = 10_000_000;

/// Bytes of text in a sheet or a workbook, which is held in memory whole. It also holds for the
/// unpacked parts of a workbook, its pictures aside.
pub const SHEET_BYTES: usize = 64 << 20;

/// Cells in a sheet or a workbook, the empty ones above and left of others included.
pub const SHEET_CELLS: usize = 2_000_000;

/// Bytes in the file of a workbook, with its pictures.
pub const WORKBOOK_BYTES: usize = 512 << 20;

/// Lines of one cell that are each verified.
pub const ALTERNATIVES: usize = 1000;

/// Lines within which a table must have its header. The rows above it wait in memory, as a missing
/// column must give no output.
pub const HEADER_LINES: u64 = 1000;

/// Bytes within which a table must have its header.
pub const HEADER_BYTES: usize = 16 << 20;
