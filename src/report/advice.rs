//! All advice that names an option or another tool.

use super::front::{Front, Setting};
use crate::answer::{AnswerError, Note, looks_like_moves};
use crate::cases::{Case, CaseError, FileError, FileFormat};
use crate::text::shows_other_encoding;
use crate::verify::{GoalError, GridError};
use crate::{Error, EvalError, ImpossibleOrder, Notation, ParseError, ParseErrorKind, Parser};
use crate::{PocketErrorKind, State, StateErrorKind};

const ESCAPE: char = '\x1b';
const SAVE_WITHOUT_COLOUR: &str =
    "this starts a terminal's colour code; save the text without colour";
const SAVE_AS_UTF8: &str = "save the file as UTF-8";
const FIX_THE_COUNT: &str = "correct the count, or leave it out";

/// Text that is no sequence is taken for stickers if it has no more faults than this.
const FEW_FAULTS: usize = 4;

/// The longest text whose tidy spelling a note quotes.
const LONGEST_QUOTE: usize = 60;

/// The most names of columns that are listed, and the most characters of each.
const MOST_NAMES: usize = 20;
const LONGEST_NAME: usize = 40;

/// Words advice for one front, and keeps the settings that it has offered.
pub(super) struct Adviser {
    front: Front,
    pub settings: Vec<Setting>,
}

/// The text of a note on how `case` was read. In a list of cases, it names the line.
pub fn note(note: Note, case: Case<'_>, is_in_list: bool, front: Front) -> String {
    match note {
        Note::ContestReading => contest_note(case, is_in_list, front),
    }
}

fn contest_note(case: Case<'_>, is_in_list: bool, front: Front) -> String {
    let read = if is_in_list { format!("line {} was read", case.line()) } else { "read".into() };
    let tidy =
        |text: &[u8]| Some(format!(", as `{}`", Parser::new(Notation::Contest).parse(text).ok()?));
    let tidy = Some(case.input()).filter(|text| text.len() <= LONGEST_QUOTE).and_then(tidy);
    format!(
        "{read} in the contest grammar{}: digits repeat the group after them; {} reads them as amounts",
        tidy.unwrap_or_default(),
        Adviser::new(front).set("notation", "standard"),
    )
}

impl Adviser {
    pub(super) fn new(front: Front) -> Self {
        Self { front, settings: Vec::new() }
    }

    fn set(&mut self, option: &'static str, value: impl ToString) -> String {
        self.settings.push(Setting { option, value: value.to_string() });
        self.front.setting(&self.settings[self.settings.len() - 1])
    }

    /// For an error in `text`.
    pub(super) fn on_answer(&mut self, error: &AnswerError, text: &[u8]) -> Option<String> {
        let front = self.front;
        match error {
            AnswerError::Input(error) => self.on_input(error, text),
            AnswerError::Case(error) => self.on_case(*error),
            AnswerError::Stickers => Some(format!(
                "{} takes stickers; {} reads them as moves",
                front.for_stickers(),
                self.set("notation", "standard")
            )),
            AnswerError::Moves => Some(format!("{} takes moves", front.for_moves())),
            AnswerError::ContestNet => front.on_command("`cubeorder check-pocket` takes that net"),
            AnswerError::NotPlainList(_) => front.on_command(
                "`--column NAME` reads a table, and `--labelled` a list with a label on each line",
            ),
            AnswerError::OtherFormat(format) => self.on_format(*format),
            AnswerError::Unsolvable(_) if front == Front::Page => None,
            AnswerError::Unsolvable(_) => {
                Some(format!("{} looks for repairs", front.for_stickers()))
            }
            AnswerError::NoSticker { .. } => Some(format!(
                "write `UFR` for a corner, `UF` for an edge, `UFr` for a wing, or with {} a letter",
                self.set("letters", "speffz")
            )),
            AnswerError::Goal(GoalError::NoBuffer) => {
                Some(format!("name it, as in {}", self.set("buffer", "UFR")))
            }
            AnswerError::Goal(_) | AnswerError::Solve(_) => None,
        }
    }

    fn on_input(&mut self, error: &Error, text: &[u8]) -> Option<String> {
        match error {
            Error::Parse(_)
                if State::parse(text).is_ok_and(|it| it.check().faults().len() <= FEW_FAULTS) =>
            {
                Some(format!(
                    "this looks like the stickers of a cube, which {} takes",
                    self.front.for_stickers()
                ))
            }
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
                Some(format!("this looks like moves, which {} takes", self.front.for_moves()))
            }
            Error::State(error) => self.on_state(error.kind()),
            Error::Order(ImpossibleOrder { below: Some(below), above: Some(above), .. }) => {
                Some(format!("the nearest orders are {below} and {above}"))
            }
            Error::Order(error) => {
                Some(format!("the nearest order is {}", error.below.or(error.above)?))
            }
            _ => None,
        }
    }

    fn on_parse(&mut self, error: &ParseError) -> Option<String> {
        let more = match error.kind() {
            ParseErrorKind::Unexpected(ESCAPE) => return Some(SAVE_WITHOUT_COLOUR.into()),
            ParseErrorKind::Name => self.front.on_command("`--labelled` reads a name on each line"),
            _ => None,
        };
        error
            .help()
            .map(String::from)
            .into_iter()
            .chain(more)
            .reduce(|help, more| help + "; " + &more)
    }

    fn on_state(&mut self, kind: StateErrorKind) -> Option<String> {
        match kind {
            StateErrorKind::NotASticker(ESCAPE) => Some(SAVE_WITHOUT_COLOUR.into()),
            StateErrorKind::NotUtf8 => Some(SAVE_AS_UTF8.into()),
            StateErrorKind::OneFace(_) | StateErrorKind::StickerCount(2..=12) => {
                self.front.on_command("`--whole` reads one state from all lines of a file")
            }
            StateErrorKind::NetRow { expected: 8, found: 6 } => {
                self.front.on_command("`cubeorder check-pocket` takes the net U / L F R / D / B")
            }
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
                return self
                    .front
                    .on_command("`--whole` reads the lines of a cell as one sequence");
            }
            CaseError::FormulaError => "fix its formula, and export the table again",
        }))
    }

    fn on_format(&self, format: FileFormat) -> Option<String> {
        match format {
            FileFormat::Workbook if self.front == Front::Command => {
                Some("`--column NAME` and `verify --grid` read a workbook".into())
            }
            FileFormat::Markdown => Some("paste it into a spreadsheet, and save it as CSV".into()),
            _ => Some("export it as CSV".into()),
        }
    }

    pub(super) fn on_file(&self, error: &FileError) -> Option<String> {
        match error {
            FileError::Count { .. } => Some(FIX_THE_COUNT.into()),
            FileError::NoColumn { found, .. } if !found.is_empty() => {
                let quote = |name: &String| {
                    format!("`{}`", String::from_iter(name.chars().take(LONGEST_NAME)))
                };
                let names: Vec<_> = found.iter().take(MOST_NAMES).map(quote).collect();
                let more = if found.len() > MOST_NAMES { ", …" } else { "" };
                Some(format!("the columns are {}{more}", names.join(", ")))
            }
            FileError::SeveralColumns(_) => Some("give each its own name".into()),
            FileError::OtherFormat(format) => self.on_format(*format),
            FileError::RowTooLong(_) => Some("look for a quote that is never closed".into()),
            _ => None,
        }
    }

    pub(super) fn on_pocket(&self, kind: PocketErrorKind) -> Option<String> {
        let check = self.front.for_stickers();
        Some(match kind {
            PocketErrorKind::Letter { symbol, .. } if shows_other_encoding(symbol) => {
                SAVE_AS_UTF8.into()
            }
            PocketErrorKind::Letter { .. } => format!("{check} takes any six symbols"),
            PocketErrorKind::OtherLayout { .. } => format!("{check} takes that layout"),
            PocketErrorKind::Count { .. } => FIX_THE_COUNT.into(),
            _ => return None,
        })
    }

    pub(super) fn on_grid(&mut self, error: &GridError) -> Option<String> {
        match error {
            GridError::NoMajority => Some(format!(
                "name the buffer that most cells use, as in {}",
                self.set("buffer", "UFR")
            )),
            GridError::Unreadable { error, .. } => self.on_input(&error.clone().into(), b""),
            _ => None,
        }
    }
}
