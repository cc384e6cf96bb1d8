//! Contest files of pocket cubes.

use cubeorder::{PocketErrorKind, PocketReader};
use proptest::prelude::*;

use crate::contest_net::net;
use crate::model::{self, Model};
use crate::seeded;
use crate::tree::{self, Tree};

/// A cube after `scramble`, with one corner twisted if it is to be unsolvable.
fn case(scramble: &Tree, is_solvable: bool) -> String {
    let mut stickers = scramble.model(2).facelets();
    if !is_solvable {
        model::piece(2, 0).into_iter().for_each(|place| stickers.swap(0, place));
    }
    net(&stickers)
}

type Answers = Vec<Result<bool, PocketErrorKind>>;

/// The answer for each case, and after them the error of a wrong count.
fn answers(file: &str) -> Answers {
    let read = |pieces: Vec<&str>| -> Answers {
        let (mut reader, mut cases) = (PocketReader::default(), Vec::new());
        pieces.into_iter().for_each(|piece| reader.read(piece.as_bytes(), &mut cases));
        let count = reader.finish(&mut cases).err().map(Err);
        let all =
            cases.into_iter().map(|case| case.state.map(|state| state.is_solvable())).chain(count);
        all.map(|answer| answer.map_err(|error| error.kind())).collect()
    };
    let answers = read(vec![file]);
    assert_eq!(read(file.split_inclusive('\n').collect()), answers, "line by line");
    answers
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
    let letter = PocketErrorKind::Letter { case: 2, symbol: 'x' };
    assert_eq!(
        answers(&format!("{good}{}{good}", good.replacen('g', "x", 1))),
        [Ok(true), Err(letter), Ok(true)]
    );
    let short = PocketErrorKind::StickerCount { case: 2, found: 2 };
    assert_eq!(answers(&format!("{good}w w")), [Ok(true), Err(short)]);
    let count = |count, line| Err(PocketErrorKind::Count { count, found: 2, line });
    assert_eq!(answers(&format!("3\n{good}{good}")), [Ok(true), Ok(true), count(3, 10)]);
    assert_eq!(answers(&format!("1\n{good}{good}")), [Ok(true), Ok(true), count(1, 10)]);
}

#[test]
fn a_case_that_is_cut_short_is_blamed_itself() {
    let good = net(&Model::turn(2, 1, &(0..1)).then(&Model::turn(2, 0, &(0..1))).facelets());
    let line = good.replace([' ', '\n'], "");
    let rows = |picked: &[usize]| {
        picked
            .iter()
            .map(|&row| format!("{}\n", good.lines().nth(row).unwrap()))
            .collect::<String>()
    };
    let short = |case, found| Err(PocketErrorKind::StickerCount { case, found });
    for (broken, gap, found) in [
        (rows(&[0, 1, 2, 3, 4, 6, 7]), "", 22),
        (rows(&[0, 1, 2, 3, 4, 6, 7]), "\n", 22),
        (rows(&[1, 2, 3, 4, 5, 6, 7]), "", 22),
        (rows(&[0, 1, 2, 3, 4, 4, 5, 6, 7]), "\n", 26),
        (rows(&[0, 1, 2, 4, 5, 6, 7]), "\n", 18),
        (rows(&[0, 1, 2, 3, 3, 4, 5, 6, 7]), "", 30),
        (rows(&[0, 1, 4, 5, 6, 7]), "\n", 12),
    ] {
        let file = [&good[..], &broken, &good, &good].join(gap);
        assert_eq!(answers(&file), [Ok(true), short(2, found), Ok(true), Ok(true)], "{file}");
    }
    let lines = |starts: [usize; 3]| answers(&starts.map(|start| &line[start..]).join("\n"));
    assert_eq!(lines([1, 1, 0]), [short(1, 23), short(2, 23), Ok(true)]);
    assert_eq!(lines([0, 6, 0]), [Ok(true), short(2, 18), Ok(true)]);
    assert_eq!(lines([9, 0, 0]), [short(1, 15), Ok(true), Ok(true)]);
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
            [Ok(true); 4],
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
    assert_eq!(answers(&[free, free, ragged, &good, ragged, free].concat()), [Ok(true); 6]);

    // After a tidy net, `loose` is taken for a flawed one. A learnt spacing must not change that.
    let loose = "ww\nwwooggr\nrooggr\nry\nyy\nyb\nbb\nb\n";
    let other = "ww\nwwooggr\nrooggr\nryyyyb\nbb\nb\n";
    let tidy = good.replace(' ', "");
    assert_eq!(answers(&[loose, loose, other, &tidy, loose].concat())[..4], [Ok(true); 4]);
}

#[test]
fn a_case_may_have_any_number_of_bytes() {
    let good = net(&Model::identity(2).facelets());
    for padding in 0..300 {
        assert_eq!(answers(&(" ".repeat(padding) + &good).repeat(4)), [Ok(true); 4]);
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
        [1, 2, 3].map(|case| Err(PocketErrorKind::Cross { case }))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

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
    fn a_sticker_too_few_or_too_many_spoils_only_its_own_net(
        (mut nets, mut expected) in cases(),
        (case, sticker, is_missing) in (0..6usize, 0..24usize, any::<bool>()),
        gap in "\n?",
    ) {
        let case = case % nets.len();
        let (at, _) = nets[case].match_indices(char::is_alphabetic).nth(sticker).unwrap();
        nets[case].replace_range(at..=at, if is_missing { "" } else { "w w" });
        let found = if is_missing { 23 } else { 25 };
        expected[case] = Err(PocketErrorKind::StickerCount { case: case as u64 + 1, found });
        prop_assert_eq!(answers(&nets.join(&gap)), expected);
    }
}
