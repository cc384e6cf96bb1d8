//! All advice that names an option or another tool.

use super::style::{Front, Setting, Tool};
use crate::answer::{Note, looks_like_moves};
use crate::cases::{Case, CaseError, FileError, FileFormat, Origin};
use crate::text::shows_other_encoding;
use crate::verify::GoalError;
use crate::{Error, EvalError, ImpossibleOrder, Notation, ParseError, ParseErrorKind, Parser};
use crate::{SolveError, State, StateErrorKind};

const ESCAPE: char = '\x1b';
const SAVE_WITHOUT_COLOUR: &str =
    "this starts a terminal's colour code; save the text without colour";
const SAVE_AS_UTF8: &str = "save the file as UTF-8";

/// Text that is no sequence is taken for stickers if it has no more faults than this.
const FEW_FAULTS: usize = 4;

/// The longest text whose tidy spelling a note quotes.
const LONGEST_QUOTE: usize = 60;

/// The most names of columns that are listed, and the most characters of each.
const MOST_NAMES: usize = 20;
const LONGEST_NAME: usize = 40;

/// The text of a note on how `case` was read. In a list of cases, it names the line.
pub fn note(note: &Note, case: Case<'_>, front: &dyn Front) -> String {
    let Note::ContestReading(span) = note;
    let read = match case.origin() {
        Origin::Alone => "read".into(),
        _ => format!("line {} was read", case.line()),
    };
    let tidy =
        |text: &[u8]| Some(format!(", as `{}`", Parser::new(Notation::Contest).parse(text).ok()?));
    let text = case.lines.get(span.clone()).filter(|text| text.len() <= LONGEST_QUOTE);
    format!(
        "{read} in the contest grammar{}: digits repeat the group after them; {} reads them as amounts",
        text.and_then(tidy).unwrap_or_default(),
        Adviser::new(front).set("notation", "standard"),
    )
}

/// Words advice for one front, and keeps the settings that it has offered.
pub(super) struct Adviser<'a> {
    front: &'a dyn Front,
    pub settings: Vec<Setting>,
}

/// Those of the parts that there are, as one piece of advice.
fn joined<const N: usize>(parts: [Option<String>; N]) -> Option<String> {
    parts.into_iter().flatten().reduce(|first, next| first + "; " + &next)
}

/// The first of some names, unless there are none.
fn listed(names: &[String]) -> Option<String> {
    let quote = |name: &String| format!("`{}`", String::from_iter(name.chars().take(LONGEST_NAME)));
    let shown = names.iter().take(MOST_NAMES).map(quote).reduce(|all, next| all + ", " + &next)?;
    Some(shown + if names.len() > MOST_NAMES { ", …" } else { "" })
}

impl<'a> Adviser<'a> {
    pub(super) fn new(front: &'a dyn Front) -> Self {
        Self { front, settings: Vec::new() }
    }

    fn set(&mut self, option: &'static str, value: impl ToString) -> String {
        self.settings.push(Setting { option, value: value.to_string() });
        self.front.setting(&self.settings[self.settings.len() - 1])
    }

    /// That `tool` does something, if the front has it.
    fn offer(&self, tool: Tool, does: &str) -> Option<String> {
        Some(format!("{} {does}", self.front.tool(tool)?))
    }

    /// For an error in `text`.
    pub(super) fn on(&mut self, error: &Error, text: &[u8]) -> Option<String> {
        let is_nearly_a_cube =
            || State::parse(text).is_ok_and(|state| state.check().faults().len() <= FEW_FAULTS);
        match error {
            Error::Parse(_) if is_nearly_a_cube() => Some(format!(
                "this looks like the stickers of a cube, which {}",
                self.offer(Tool::Stickers, "takes")?
            )),
            Error::Parse(error) => self.on_parse(error),
            Error::Eval(EvalError::MissingLayer { needed, .. }) => {
                Some(format!("use {} or more", self.set("size", needed)))
            }
            Error::Eval(EvalError::UnclearLowercase { .. }) => Some(format!(
                "use {} if `r` is `Rw`, or {} if it is `2R`",
                self.set("lowercase", "wide"),
                self.set("lowercase", "slice")
            )),
            // The letters of one face are moves too.
            Error::State(error)
                if matches!(error.kind(), StateErrorKind::OneFace(_)) && !text.contains(&b'2') =>
            {
                self.on_state(error.kind())
            }
            Error::State(_) if looks_like_moves(text) => {
                Some(format!("this looks like moves, which {}", self.offer(Tool::Moves, "takes")?))
            }
            Error::State(error) => self.on_state(error.kind()),
            Error::Order(ImpossibleOrder { below: Some(below), above: Some(above), .. }) => {
                Some(format!("the nearest orders are {below} and {above}"))
            }
            Error::Order(error) => {
                Some(format!("the nearest order is {}", error.below.or(error.above)?))
            }
            Error::Case(error) => self.on_case(*error),
            Error::File(error) => self.on_file(error),
            Error::Stickers => joined([
                self.offer(Tool::Stickers, "takes stickers"),
                Some(format!("{} reads them as moves", self.set("notation", "standard"))),
            ]),
            Error::Moves => self.offer(Tool::Moves, "takes moves"),
            Error::ContestNet => self.offer(Tool::ContestNets, "takes that net"),
            Error::NotPlainList(_) => Some(format!(
                "{}, and {}",
                self.offer(Tool::Column, "reads a table")?,
                self.offer(Tool::Labelled, "a list with a label on each line")?
            )),
            Error::OtherFormat(format) => self.on_format(*format),
            Error::Unsolvable(verdict) => joined([
                verdict
                    .state()
                    .layout_to_mention()
                    .map(|it| format!("it was read in the layout `{it}`")),
                self.offer(Tool::Repairs, "looks for repairs"),
            ]),
            Error::Solve(SolveError::QuarterTurns) => {
                Some(format!("use {}", self.set("metric", "htm")))
            }
            Error::Solve(SolveError::PatternHeldOtherwise) => {
                Some("write the pattern with the centres where the cube has them".into())
            }
            Error::Buffer(_) => Some(format!(
                "write `UFR` for a corner, `UF` for an edge, `UFr` for a wing, or with {} a letter",
                self.set("letters", "speffz")
            )),
            Error::Goal(GoalError::NoBuffer) => {
                Some(format!("name it, as in {}", self.set("buffer", "UFR")))
            }
            _ => None,
        }
    }

    fn on_parse(&self, error: &ParseError) -> Option<String> {
        let more = match error.kind() {
            ParseErrorKind::Unexpected(ESCAPE) => return Some(SAVE_WITHOUT_COLOUR.into()),
            ParseErrorKind::TwoCells => self.offer(Tool::Column, "reads a table"),
            ParseErrorKind::Name => self.offer(Tool::Labelled, "reads a name on each line"),
            _ => None,
        };
        joined([error.help().map(String::from), more])
    }

    fn on_state(&mut self, kind: StateErrorKind) -> Option<String> {
        match kind {
            StateErrorKind::NotASticker(ESCAPE) => Some(SAVE_WITHOUT_COLOUR.into()),
            StateErrorKind::NotUtf8 => Some(SAVE_AS_UTF8.into()),
            StateErrorKind::OneFace(_) | StateErrorKind::StickerCount(2..=12) => {
                self.offer(Tool::Whole, "reads one state from all lines of a file")
            }
            StateErrorKind::NoFold => {
                Some("indent each row to the column of its first face".into())
            }
            StateErrorKind::NoneFits
            | StateErrorKind::SeveralFit
            | StateErrorKind::TooManyUnknown => Some("scan the cube again".into()),
            StateErrorKind::OtherOrderOrSlip { order, layout } => Some(format!(
                "the two are different cubes: use {} to get the repair, or {} if that is their order",
                self.set("layout", layout),
                self.set("layout", order)
            )),
            StateErrorKind::TwoLayouts(one, other) => {
                Some(format!("use {} or {}", self.set("layout", one), self.set("layout", other)))
            }
            StateErrorKind::OtherOrder(layout) => {
                Some(format!("if that is their order, use {}", self.set("layout", layout)))
            }
            _ => None,
        }
    }

    fn on_case(&self, error: CaseError) -> Option<String> {
        Some(String::from(match error {
            CaseError::NoLabel => "end the label with a colon, a comma or a tab",
            CaseError::OnlyLabel => "start a heading with `#`",
            CaseError::OpenQuote | CaseError::StrayQuote => {
                "close it, or write it twice within a quoted cell to keep it"
            }
            CaseError::ExtraCells => "put quotes round a cell that holds the delimiter",
            CaseError::HalfCommutator => {
                "put quotes round a commutator, or remove the space after the comma"
            }
            CaseError::OtherDelimiter => "use one delimiter in all rows",
            CaseError::SeveralLines | CaseError::TooManyLines => {
                return self.offer(Tool::Whole, "reads the lines of a cell as one sequence");
            }
            CaseError::FormulaError => "fix its formula, and export the table again",
            CaseError::NoColour { symbol, .. } if shows_other_encoding(symbol) => SAVE_AS_UTF8,
            CaseError::NoColour { .. } => {
                return self.offer(Tool::Stickers, "takes any six symbols");
            }
            CaseError::OtherLayout { .. } => {
                return self.offer(Tool::Stickers, "takes that layout");
            }
            CaseError::CutShort { .. } | CaseError::OutOfStep { .. } => return None,
        }))
    }

    fn on_format(&self, format: FileFormat) -> Option<String> {
        let advice = match format {
            FileFormat::Workbook => self.offer(Tool::Workbooks, "read a workbook"),
            FileFormat::Markdown => Some("paste it into a spreadsheet, and save it as CSV".into()),
            _ => None,
        };
        advice.or(Some("export it as CSV".into()))
    }

    fn on_file(&self, error: &FileError) -> Option<String> {
        match error {
            FileError::Count { .. } => Some("correct the count, or leave it out".into()),
            FileError::NoColumn { found, .. } => {
                Some(format!("the columns are {}", listed(found)?))
            }
            FileError::NoTab { found, .. } => Some(format!("the tabs are {}", listed(found)?)),
            FileError::Damaged(_) => Some("open it in a spreadsheet, and save it again".into()),
            FileError::SeveralColumns(_) => Some("give each its own name".into()),
            FileError::OtherFormat(format) => self.on_format(*format),
            FileError::RowTooLong(_) => Some("look for a quote that is never closed".into()),
            _ => None,
        }
    }
}
