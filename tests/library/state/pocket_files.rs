//! Contest files of pocket cubes.

use cubeorder::cases::{Batch, Case, CaseError, FileError, Origin, PocketFile, Reader};
use cubeorder::report::{Colour, Diagnostic, Style};
use cubeorder::{Error, Layout, PocketCube};
use proptest::prelude::*;

use super::puzzle::Puzzle;
use crate::contest_net::net;
use crate::model::{self, Model};
use crate::tree::{self, Tree};
use crate::{InPieces, describe_cases, seeded};

/// A cube after `scramble`, with one corner twisted if it is to be unsolvable.
fn case(scramble: &Tree, is_solvable: bool) -> String {
    let mut stickers = scramble.model(2).facelets();
    if !is_solvable {
        model::piece(2, 0).into_iter().for_each(|place| stickers.swap(0, place));
    }
    net(&stickers)
}

type Answers = Vec<Result<bool, Error>>;

#[derive(Debug, PartialEq)]
struct Net {
    number: u64,
    line: u64,
    /// With an error comes the message that shows its place.
    cube: Result<PocketCube, (CaseError, String)>,
}

type Outcomes = (Vec<Net>, Option<FileError>);

/// What a file gives when it is cut at these bytes.
fn read(file: &str, cuts: &[usize]) -> Outcomes {
    let bounds = [&[0], cuts, &[file.len()]].concat();
    let pieces = Vec::from_iter(bounds.windows(2).map(|at| &file.as_bytes()[at[0]..at[1]]));
    describe_cases(PocketFile::new(InPieces(pieces.into_iter())), |case: Case<'_>| {
        let Origin::Net(number, &cube) = case.origin() else { panic!("{case:?}") };
        let shown = |error: CaseError| {
            let diagnostic = Diagnostic::of(&error.into(), Some(case), Style::default().front);
            (error, diagnostic.render("file", Colour::Off))
        };
        Net { number, line: case.line(), cube: case.text().map(|_| cube).map_err(shown) }
    })
}

/// The same, which must not depend on the line at which a read ends.
fn outcomes(file: &str) -> Outcomes {
    let whole = read(file, &[]);
    let starts_line = |&at: &usize| !file[at - 1..].starts_with("\r\n");
    let ends = file.match_indices(['\n', '\r']).map(|(at, _)| at + 1);
    let cuts: Vec<_> = [0].into_iter().chain(ends.filter(starts_line)).collect();
    assert_eq!(read(file, &cuts), whole, "line by line:\n{file}");
    for cut in cuts.into_iter().chain([file.len()]) {
        assert_eq!(read(file, &[cut]), whole, "cut at {cut}:\n{file}");
    }
    whole
}

/// The answer for each case, and after them the error of a wrong count.
fn answers(file: &str) -> Answers {
    let answer = |cube: PocketCube| {
        assert_eq!(cube.state().is_solvable(), cube.is_solvable());
        cube.is_solvable()
    };
    let (nets, end) = outcomes(file);
    let nets = nets.into_iter().map(|net| net.cube.map(answer).map_err(|(error, _)| error.into()));
    nets.chain(end.map(|error| Err(error.into()))).collect()
}

fn wrong_count(count: u64, found: u64, border: u64) -> Result<bool, Error> {
    Err(FileError::Count { count, found, line: 1, border: Some(border) }.into())
}

/// Whether the twists cancel, if some colour for each face makes these the corners of a cube.
fn naive_verdict(stickers: &[char]) -> Option<bool> {
    let corners = [0, 1, 2, 3, 12, 13, 14, 15].map(|sticker| model::piece(2, sticker));
    let meet = |a, b| {
        corners
            .iter()
            .any(|corner| [a, b].iter().all(|c| corner.iter().any(|&at| stickers[at] == *c)))
    };
    let opposite = |colour| "wyorgb".chars().find(|&other| !meet(colour, other));
    let [u, r, f] = [3, 4, 9].map(|place| stickers[place]);
    let scheme = [u, r, f, opposite(u)?, opposite(r)?, opposite(f)?];
    let mut twists = 0;
    for home in &corners {
        let is_at = |place: &Vec<usize>, twist: usize| {
            (0..3).all(|side| stickers[place[(side + twist) % 3]] == scheme[home[side] / 4])
        };
        twists += (0..3).find(|&twist| corners.iter().any(|place| is_at(place, twist)))?;
    }
    "wyorgb".chars().all(|colour| scheme.contains(&colour)).then_some(twists % 3 == 0)
}

/// The rule of the manual, for a file without a count.
fn naive_answers(file: &str) -> Answers {
    const IN_NET: [usize; 24] =
        [0, 1, 2, 3, 16, 17, 8, 9, 4, 5, 18, 19, 10, 11, 6, 7, 12, 13, 14, 15, 23, 22, 21, 20];
    let letters: Vec<_> = file.chars().filter(char::is_ascii_alphabetic).collect();
    let verdict = |listed: &[char]| {
        let mut stickers = [' '; 24];
        IN_NET.iter().zip(listed).for_each(|(&place, &colour)| stickers[place] = colour);
        naive_verdict(&stickers)
    };
    let mut verdicts: Vec<_> = letters.chunks_exact(24).map(verdict).collect();
    let (whole, found) = (verdicts.len(), letters.len() % 24);
    while found > 0 && verdicts.pop_if(|last| last.is_none()).is_some() {}
    let case = verdicts.len() as u64 + 1;
    let error = if verdicts.len() < whole {
        CaseError::OutOfStep { case }
    } else {
        CaseError::CutShort { case, found: found as u8 }
    };
    let answers = verdicts.into_iter().map(|verdict| Ok(verdict == Some(true)));
    answers.chain((found > 0).then_some(Err(error.into()))).collect()
}

fn cases() -> impl Strategy<Value = (Vec<String>, Answers)> {
    let one = (tree::scramble(2, 0..15), any::<bool>());
    prop::collection::vec(one, 1..7).prop_map(|all| {
        all.iter()
            .map(|(scramble, is_solvable)| (case(scramble, *is_solvable), Ok(*is_solvable)))
            .unzip()
    })
}

#[test]
fn twists_alone_do_not_make_a_cube() {
    let solved = Model::identity(2).facelets();
    let [mut mirrored, mut doubled] = [solved.clone(), solved.clone()];
    mirrored.swap(4, 9);
    // Two corners become copies of their neighbours, and the colours stay equally many.
    doubled.swap(4, 19);

    let file =
        [&solved, &mirrored, &doubled, &vec!['U'; 24]].map(|stickers| net(stickers)).concat();
    assert_eq!(answers(&file), [true, false, false, false].map(Ok));
}

#[test]
fn the_mirror_image_of_a_scheme_is_a_scheme() {
    let file = net(&Model::turn(2, 1, &(0..1)).facelets());
    assert_eq!(answers(&file.replace('r', "x").replace('o', "r").replace('x', "o")), [Ok(true)]);
}

#[test]
fn errors_name_their_case() {
    let good = net(&Model::identity(2).facelets());
    let letter = CaseError::NoColour { case: 2, symbol: 'x' }.into();
    assert_eq!(
        answers(&format!("{good}{}{good}", good.replacen('g', "x", 1))),
        [Ok(true), Err(letter), Ok(true)]
    );
    let short = CaseError::CutShort { case: 2, found: 2 }.into();
    assert_eq!(answers(&format!("{good}w w")), [Ok(true), Err(short)]);
    let count = |count, line| wrong_count(count, 2, line);
    assert_eq!(answers(&format!("3\n{good}{good}")), [Ok(true), Ok(true), count(3, 10)]);
    assert_eq!(answers(&format!("1\n{good}{good}")), [Ok(true), Ok(true), count(1, 10)]);
}

#[test]
fn a_case_waits_only_if_it_lacks_real_corners() {
    let (good, white) = (net(&Model::identity(2).facelets()), net(&['U'; 24]));
    let reads = Vec::from([&good, &white, &white, &good, &white].map(String::as_bytes));
    let batches = PocketFile::new(InPieces(reads.into_iter())).batches();
    assert_eq!(Vec::from_iter(batches.map(|nets| nets.unwrap().count())), [1, 0, 0, 3, 0, 1]);
}

#[test]
fn a_case_that_nothing_shows_to_be_in_step_is_the_error() {
    let good = net(&Puzzle::after(2, "R U F' R2 U").stickers);
    let file = format!("4\n{good}\n{}\n{good}\n{good}", good.replacen('w', "", 1));
    let (nets, end) = outcomes(&file);
    let ([first, second], None) = (&nets[..], end) else { panic!("{nets:?}") };
    assert_eq!((first.number, first.line, first.cube.is_ok()), (1, 2, true));
    let (error, _) = second.cube.clone().unwrap_err();
    assert_eq!((error, second.line), (CaseError::OutOfStep { case: 2 }, 11));

    // The count shows that colours are missing, although there are 24 for each case.
    let white = net(&['U'; 24]);
    let count = wrong_count(3, 2, 10);
    let waiting = CaseError::OutOfStep { case: 2 }.into();
    assert_eq!(answers(&format!("3\n{good}{white}")), [Ok(true), Err(waiting), count]);
}

#[test]
fn an_error_keeps_its_line_and_place() {
    let file =
        "# one\n2 wwww oogg rroo ggrr\r\nyyyy bbbb wwww oogg // é\r\n\r\nrroo gérr yyyy bbbb";
    let (nets, end) = outcomes(file);
    let ([first, second], None) = (&nets[..], end) else { panic!("{nets:?}") };
    assert_eq!((first.line, first.cube.is_ok(), second.line, second.number), (2, true, 5, 2));
    let (_, shown) = second.cube.clone().unwrap_err();
    assert!(shown.ends_with("file:5:7\n  |\n5 | rroo gérr yyyy bbbb\n  |       ^"), "{shown}");
}

#[test]
fn a_net_may_have_any_row_joined_or_broken() {
    let good = net(&Model::turn(2, 1, &(0..1)).facelets());
    let gaps = good.trim_end().match_indices([' ', '\n']);
    for (at, gap) in gaps {
        let mut changed = good.clone();
        changed.replace_range(at..=at, if gap == " " { "\n" } else { " " });
        assert_eq!(
            answers(&[&changed[..], &good, &changed, &good].concat()),
            vec![Ok(true); 4],
            "{changed}"
        );
    }
}

#[test]
fn the_spacing_of_a_free_case_is_not_forced_on_a_net() {
    let good = net(&Model::identity(2).facelets());
    let free = "ww\nww\nooggrr\nooggrryy\nyybbbb\n";
    let ragged = "ww\nww\nooggrr\nooggrr\nyy\nyy\nb\n\nbbb\n";
    // `answers` compares the reading at once, which learns spacings, with that line by line.
    assert_eq!(answers(&[free, free, ragged, &good, ragged, free].concat()), vec![Ok(true); 6]);

    let loose = "ww\nwwooggr\nrooggr\nry\nyy\nyb\nbb\nb\n";
    let other = "ww\nwwooggr\nrooggr\nryyyyb\nbb\nb\n";
    let tidy = good.replace(' ', "");
    assert_eq!(answers(&[loose, loose, other, &tidy, loose].concat()), vec![Ok(true); 5]);
}

#[test]
fn a_case_may_have_any_number_of_bytes() {
    let good = net(&Model::identity(2).facelets());
    for padding in 0..300 {
        assert_eq!(answers(&(" ".repeat(padding) + &good).repeat(4)), vec![Ok(true); 4]);
    }
}

#[test]
fn a_real_cube_is_not_cut_where_its_lines_look_like_a_new_net() {
    assert_eq!(answers("wwwwooggrroog\n\ngr\nry\nyyybbb\nb"), [Ok(true)]);
    assert_eq!(answers("w\nww\nwoog\ngr\nro\nog\ngr\nr\nyyyybbbb"), [Ok(true)]);
}

#[test]
fn a_cross_is_not_taken_for_the_contest_net() {
    let cross = "ww\nww\nooggrrbb\nooggrrbb\nyy\nyy\n";
    assert_eq!(
        answers(&cross.repeat(3)),
        [1, 2, 3].map(|case| Err(CaseError::OtherLayout { case, layout: Layout::Net }.into()))
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_usual_layouts_read_alike((nets, expected) in cases()) {
        let file = format!("{}\n{}", nets.len(), nets.join("\n"));
        let lines: String = nets.iter().map(|net| net.replace([' ', '\n'], "") + "\n").collect();
        for text in [&file, &nets.concat(), &file.replace('\n', " "), &file.replace('\n', "\r\n"), &file.to_uppercase(), &lines] {
            prop_assert_eq!(&answers(text), &expected, "{}", text);
        }
    }

    #[test]
    fn lines_may_have_any_one_width((nets, expected) in cases(), width in 1..60usize) {
        let letters: Vec<_> = nets.concat().chars().filter(char::is_ascii_alphabetic).collect();
        let file: String = letters.chunks(width).map(|line| String::from_iter(line) + "\n").collect();
        prop_assert_eq!(answers(&file), expected);
    }

    #[test]
    fn lines_may_differ_in_width(
        (nets, expected) in cases(),
        widths in prop::collection::vec(prop_oneof![Just(24), 1..30usize], 6 * 24),
    ) {
        let (mut letters, mut file) = (nets.concat().replace([' ', '\n'], ""), String::new());
        for width in widths {
            file.extend(letters.drain(..width.min(letters.len())).chain(['\n']));
        }
        prop_assert_eq!(answers(&file), expected, "{}", file.trim_end());
    }

    #[test]
    fn white_space_is_free((nets, expected) in cases(), gaps in prop::collection::vec("[ \t\n]{0,2}", 6 * 24)) {
        let letters = nets.concat().replace([' ', '\n'], "");
        let file: String = letters.chars().zip(gaps).map(|(letter, gap)| format!("{letter}{gap}")).collect();
        prop_assert_eq!(answers(&file), expected);
    }

    #[test]
    fn a_file_with_slips_follows_the_rule(
        (nets, _) in cases(),
        slips in prop::collection::vec((any::<prop::sample::Index>(), "[wyorgb]{0,2}"), 1..4),
    ) {
        let mut file = nets.concat();
        for (place, colours) in slips {
            let places: Vec<_> = file.match_indices(char::is_alphabetic).map(|(at, _)| at).collect();
            file.replace_range(*place.get(&places)..=*place.get(&places), &colours);
        }
        let answers = answers(&file);
        prop_assume!(!answers.iter().any(|answer| matches!(answer, Err(Error::Case(CaseError::OtherLayout { .. })))));
        prop_assert_eq!(answers, naive_answers(&file), "{}", file);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_tidy_net_does_not_bind_the_lines_after_it(
        (nets, expected) in cases(),
        widths in prop::collection::vec(1..10usize, 5 * 24),
    ) {
        let (mut letters, mut file) = (nets[1..].concat().replace([' ', '\n'], ""), nets[0].clone());
        for width in widths {
            if !letters.is_empty() {
                file.extend(letters.drain(..width.min(letters.len())).chain(['\n']));
            }
        }
        prop_assert_eq!(answers(&file), expected, "{}", file);
    }

    #[test]
    fn no_text_depends_on_where_a_read_ends(
        file in "[0-3]?(wwww ooggrr\nooggrr yyyy bbbb|[wyorgb ]{24}|[wgx1é]|[ \t\r\n#/:'|\\x00\\x0c]|\n){0,16}",
    ) {
        let numbers = outcomes(&file).0.into_iter().map(|net| net.number);
        prop_assert!((1..).zip(numbers).all(|(expected, number)| number == expected));
    }
}
