//! Prints YES or NO for each 3×3×3 facelet string, by the `kewb` crate.

use std::io::{self, BufRead, BufWriter, Write};

use kewb::{CubieCube, FaceCube};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        // The conversion ends with the crate's test of solvability.
        let cube = FaceCube::try_from(line?.as_str()).and_then(|faces| CubieCube::try_from(&faces));
        out.write_all(if cube.is_ok() { b"YES\n" } else { b"NO\n" })?;
    }
    out.flush()
}
