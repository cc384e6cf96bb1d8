//! Letter schemes.

use cubeorder::PieceKind::{Corner, Edge, Wing, XCentre};
use cubeorder::verify::{Letters, LettersError, Naming, Reading};

use super::support::{ask, asker};
use crate::cube;

#[test]
fn speffz_goes_clockwise_round_each_face() {
    let corners = "UBL UBR UFR UFL LUB LUF LDF LDB FUL FUR FDR FDL \
                   RUF RUB RDB RDF BUR BUL BDL BDR DFL DFR DBR DBL";
    let edges = "UB UR UF UL LU LF LD LB FU FR FD FL RU RB RD RF BU BL BD BR DF DR DB DL";
    for (size, kind, names) in [
        (2, Corner, corners),
        (3, Corner, corners),
        (3, Edge, edges),
        (5, Edge, edges),
        (4, Wing, "UBl URb UFr ULf LUb"),
        (4, XCentre, "Ubl Ubr Ufr Ufl Lub"),
    ] {
        for (letter, name) in ('A'..).zip(names.split(' ')) {
            let sticker = Letters::SPEFFZ.sticker(cube(size), kind, letter).unwrap();
            assert_eq!((sticker.name(), Letters::SPEFFZ.letter(sticker)), (name, Some(letter)));
        }
    }
    assert_eq!(Letters::SPEFFZ.letter(cube(3).sticker("U").unwrap()), None);
    assert_eq!(Letters::SPEFFZ.sticker(cube(3), Wing, 'A'), None);
    assert_eq!(Letters::SPEFFZ.sticker(cube(3), Edge, 'Z'), None);
}

#[test]
fn a_scheme_has_24_different_letters() {
    for (text, error) in [
        ("ABC", LettersError::Count(3)),
        ("AACDEFGHIJKLMNOPQRSTUVWX", LettersError::Repeated('A')),
        ("A?CDEFGHIJKLMNOPQRSTUVWX", LettersError::NotALetter('?')),
    ] {
        assert_eq!(text.parse::<Letters>(), Err(error));
    }
    for (text, shown) in [("A'", "`'`"), ("A\\", "`\\`"), ("A\x1b", "`\\u{1b}`")] {
        let message = text.parse::<Letters>().unwrap_err().to_string();
        assert_eq!(message, format!("{shown} is not a letter"));
    }
    assert_eq!("ABCD EFGH IJKL MNOP QRST UVWX".parse(), "Speffz".parse::<Letters>());
}

#[test]
fn labels_buffers_and_messages_use_the_scheme() {
    let letters = Some("АБВГ ДЕЖЗ ИКЛМ НОПР СТУФ ХЦЧШ".parse().unwrap());
    let naming = Naming::new(cube(3), &["в"], letters).unwrap();
    assert_eq!(naming.buffers().iter().map(|at| at.name()).collect::<Vec<_>>(), ["UFR", "UF"]);
    let mut verifier = asker(Reading::default(), naming);
    assert!(ask(&mut verifier, "does ХА", "[M', U2]").correct);
    assert_eq!(
        ask(&mut verifier, "does ах", "[M', U2]").to_string(),
        "NO: it does edges В → Х → А; its inverse is right"
    );
}
