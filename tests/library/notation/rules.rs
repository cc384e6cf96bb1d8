//! The EBNF of `grammar.md` is that of the code, and describes the text that is read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use cubeorder::{Notation, ParseErrorKind as Kind, Parser};
use fastrand::Rng;

/// The right side of each rule, by its name, from one heading to another or to the end.
fn written_rules(from: &str, to: Option<&str>) -> BTreeMap<&'static str, &'static str> {
    let page = include_str!("../../../grammar.md");
    let start = |heading: &str| page.find(&format!("\n## {heading}\n")).unwrap();
    let blocks = page[start(from)..to.map_or(page.len(), start)].split("```ebnf").skip(1);
    let lines = blocks.flat_map(|block| block.split("```").next().unwrap().lines());
    lines
        .filter_map(|line| line.split_once(" = "))
        .map(|(name, rule)| (name.trim(), rule))
        .collect()
}

#[test]
fn each_rule_stands_above_the_function_of_its_name() {
    for (path, from, to) in [
        ("notation/grammar", "The contest grammar", Some("Labels and headers")),
        ("verify/grammar.rs", "Labels and headers", Some("States")),
        ("state/grammar", "States", None),
    ] {
        let code = code_at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path));
        assert_eq!(coded_rules(&code), written_rules(from, to), "{path}");
    }
}

/// The text of a file, or of all files in a folder.
fn code_at(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(files) => files.map(|file| code_at(&file.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

/// The same as [`written_rules`], from the comments above functions of their names.
fn coded_rules(code: &str) -> BTreeMap<&str, &str> {
    let mut rules = BTreeMap::new();
    for comment in code.split("\n/// `").skip(1) {
        let line = comment.lines().next().unwrap().trim_matches('`');
        if let Some((name, rule)) = line.split_once(" = ") {
            let function = comment.split_once("fn ").unwrap().1.split(['(', '<']).next();
            assert_eq!(function, Some(name));
            assert_eq!(rules.insert(name, rule), None);
        }
    }
    rules
}

enum Term {
    Text(String),
    Rule(&'static str),
    Row(Vec<Term>),
    Choice(Vec<Term>),
    Many(Box<Term>),
    /// Anything that does not hold one of these.
    Without(&'static [&'static str]),
}

impl Term {
    /// Reads up to a closing bracket or the `;`.
    fn read(rest: &mut &'static str) -> Self {
        let (mut choices, mut row) = (Vec::new(), Vec::new());
        loop {
            let length = match rest.as_bytes()[0] {
                b'"' if rest.starts_with(r#""0".."9""#) => 8,
                quote @ (b'"' | b'?') => rest[1..].find(char::from(quote)).unwrap() + 2,
                _ => rest.find(' ').unwrap_or(rest.len()),
            };
            let token = &rest[..length];
            *rest = rest[length..].trim_start();
            row.push(match token {
                "|" | ")" | "]" | "}" | ";" => {
                    choices.push(Self::Row(std::mem::take(&mut row)));
                    if token == "|" { continue } else { return Self::Choice(choices) }
                }
                "(" => Self::read(rest),
                "[" => Self::Choice(vec![Self::read(rest), Self::Row(Vec::new())]),
                "{" => Self::Many(Box::new(Self::read(rest))),
                r#""0".."9""# => Self::Choice((0..10).map(|n| Self::Text(n.to_string())).collect()),
                "? the rest of the line ?" => Self::Without(&["\n", "\r"]),
                "? any text ?" => Self::Without(&["*/"]),
                _ if token.starts_with('"') => {
                    let escapes = [("\\t", "\t"), ("\\n", "\n"), ("\\r", "\r"), ("\\f", "\x0c")];
                    let text = &token[1..length - 1];
                    let escape = escapes.iter().find(|escape| escape.0 == text);
                    Self::Text(escape.map_or(text, |escape| escape.1).into())
                }
                name => Self::Rule(name),
            });
        }
    }
}

struct Grammar(BTreeMap<&'static str, Term>);

impl Grammar {
    fn new() -> Self {
        let rules = written_rules("The contest grammar", Some("Lists of generators")).into_iter();
        Self(rules.map(|(name, mut rule)| (name, Term::read(&mut rule))).collect())
    }

    /// A random text of the rule.
    fn sample(&self, name: &'static str, rng: &mut Rng) -> String {
        self.generate(&Term::Rule(name), rng)
    }

    fn generate(&self, term: &Term, rng: &mut Rng) -> String {
        match term {
            Term::Text(text) => text.clone(),
            Term::Rule(name) => self.generate(&self.0[name], rng),
            Term::Row(terms) => terms.iter().map(|term| self.generate(term, rng)).collect(),
            Term::Choice(terms) => self.generate(&terms[rng.usize(..terms.len())], rng),
            Term::Many(term) => (0..rng.usize(..3)).map(|_| self.generate(term, rng)).collect(),
            Term::Without(["*/"]) => " a\n] ".into(),
            Term::Without(_) => " a ]\n".into(),
        }
    }

    /// Everywhere that `term` can end in `text`, from any of the `starts`.
    fn ends(&self, term: &Term, text: &str, starts: BTreeSet<usize>) -> BTreeSet<usize> {
        match term {
            _ if starts.is_empty() => starts,
            Term::Text(word) => {
                let matches = starts.into_iter().filter(|&at| text[at..].starts_with(word));
                matches.map(|at| at + word.len()).collect()
            }
            Term::Rule(name) => self.ends(&self.0[name], text, starts),
            Term::Row(terms) => terms.iter().fold(starts, |at, term| self.ends(term, text, at)),
            Term::Choice(terms) => {
                terms.iter().flat_map(|term| self.ends(term, text, starts.clone())).collect()
            }
            Term::Many(term) => {
                let (mut all, mut new) = (starts.clone(), starts);
                while !new.is_empty() {
                    new = self
                        .ends(term, text, new)
                        .into_iter()
                        .filter(|&at| all.insert(at))
                        .collect();
                }
                all
            }
            Term::Without(stops) => {
                let end = |at: usize| stops.iter().filter_map(|stop| text[at..].find(stop)).min();
                starts.into_iter().map(|at| end(at).map_or(text.len(), |end| at + end)).collect()
            }
        }
    }

    fn allows(&self, name: &'static str, text: &str) -> bool {
        self.ends(&Term::Rule(name), text, [0].into()).contains(&text.len())
    }
}

#[test]
fn each_generated_item_is_read_or_refused_for_its_meaning() {
    let (grammar, mut rng) = (Grammar::new(), Rng::with_seed(1));
    let (mut parser, mut read) = (Parser::new(Notation::Standard), 0);
    for _ in 0..20_000 {
        // The rules leave it to the prose that brackets pair up, and that signs have sides.
        let item = grammar.sample("item", &mut rng);
        let text = match () {
            () if grammar.allows("opening", &item) && item.ends_with('(') => format!("{item}F U)"),
            () if grammar.allows("opening", &item) => format!("{item}F U]"),
            () if item.starts_with(')') => format!("(F U{item}"),
            () if item.starts_with(']') => format!("[F U{item}"),
            () if grammar.allows("length", &item) => format!("R {item}"),
            () if item == "+" => "R, F + U".into(),
            () => format!("R {item} U"),
        };
        match parser.parse(&text).map_err(|error| error.kind()) {
            Ok(_) => read += 1,
            Err(Kind::RepeatOrRotation) => assert!(text.contains(['x', 'X']), "{text:?}"),
            Err(Kind::BadLayers | Kind::LayerTooDeep) => assert!(grammar.allows("turn", &item)),
            Err(kind) => panic!("{text:?}: {kind:?}"),
        }
    }
    assert!(read > 19_000, "only {read} were read");
}

#[test]
fn generated_contest_text_is_read_if_its_brackets_pair_up() {
    let (grammar, mut rng) = (Grammar::new(), Rng::with_seed(2));
    for (rule, notation) in [("contest", Notation::Auto), ("spaced_contest", Notation::Contest)] {
        for _ in 0..3000 {
            let text = grammar.sample(rule, &mut rng);
            let depth = text.chars().try_fold(0u32, |depth, next| match next {
                '(' => Some(depth + 1),
                ')' => depth.checked_sub(1),
                _ => Some(depth),
            });
            assert_eq!(Parser::new(notation).parse(&text).is_ok(), depth == Some(0), "{text:?}");
        }
    }
}

#[test]
fn no_text_outside_the_rules_is_read() {
    let (grammar, mut rng) = (Grammar::new(), Rng::with_seed(3));
    let mut pieces: Vec<_> =
        "R U r M x X w v i ' 2 3 ( ) [ ] , : / * + ^ - . @ # /* */ { } f (R) HTM"
            .split(' ')
            .collect();
    pieces.extend([" ", " ", "\t", "\n"]);
    for (rule, notation) in
        [("sequence", Notation::Standard), ("spaced_contest", Notation::Contest)]
    {
        let (mut parser, mut read) = (Parser::new(notation), 0);
        for _ in 0..40_000 {
            let text: String =
                (0..rng.usize(1..6)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            if parser.parse(&text).is_ok() {
                assert!(grammar.allows(rule, &text), "{text:?}");
                read += 1;
            }
        }
        assert!(read > 1000, "only {read} were read");
    }
}
