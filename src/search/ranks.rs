//! Numbers for the arrangements and the twists of `N` corners.

/// The position of an arrangement of `0..N` in the dictionary order of them all.
pub(super) fn rank_arrangement<const N: usize>(pieces: [u8; N]) -> u16 {
    (0..N).fold(0, |rank, place| {
        let smaller_later =
            pieces[place + 1..].iter().filter(|&&later| later < pieces[place]).count();
        rank * (N - place) as u16 + smaller_later as u16
    })
}

/// The inverse of [`rank_arrangement`].
pub(super) fn arrangement<const N: usize>(mut rank: usize) -> [u8; N] {
    let mut pieces = [0; N];
    for place in (0..N).rev() {
        let piece = (rank % (N - place)) as u8;
        rank /= N - place;
        pieces[place] = piece;
        pieces[place + 1..].iter_mut().for_each(|later| *later += u8::from(*later >= piece));
    }
    pieces
}

/// The twists as digits in base 3, without the last, which follows from the others.
#[inline]
pub(super) fn rank_twists<const N: usize>(twists: [u8; N]) -> u16 {
    twists[..N - 1].iter().rfold(0, |rank, &twist| 3 * rank + u16::from(twist))
}

/// The inverse of [`rank_twists`].
pub(super) fn twists<const N: usize>(rank: usize) -> [u8; N] {
    let mut twists = std::array::from_fn(|place| (rank / 3usize.pow(place as u32) % 3) as u8);
    twists[N - 1] = (3 - twists.iter().sum::<u8>() % 3) % 3;
    twists
}
