//! Errors as a user sees them: the place, a caret, the cause and the fix.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::advice::Adviser;
use super::paint::Colour;
use super::put::escape_controls;
use super::style::{Front, Setting};
use crate::Error;
use crate::cases::{Case, FileError};
use crate::text::{self, Span};
use crate::verify::CellError;

/// The bytes that are shown on either side of a fault, and of the fault itself.
const CONTEXT: usize = 50;

/// A message about bad input, with advice. It keeps only a short excerpt of the input, and prints
/// as one line.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    message: String,
    help: Option<String>,
    settings: Vec<Setting>,
    place: Option<Box<Excerpt>>,
}

#[derive(Clone, Debug)]
struct Excerpt {
    line: u64,
    column: usize,
    text: String,
    fault: Span,
    partner: Option<Span>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Diagnostic {}

impl Diagnostic {
    /// A message with no place and no advice.
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None, settings: Vec::new(), place: None }
    }

    /// For an error in `case`, or with none, in an option or in a file as a whole.
    pub fn of(error: &Error, case: Option<Case<'_>>, front: &dyn Front) -> Self {
        if let (Error::InPart(part, error), Some(case)) = (error, case) {
            return Self::of(error, Some(case.part(part.clone())), front);
        }
        let error = match error {
            Error::Cell(CellError::Parse(error)) => &error.clone().into(),
            Error::Cell(CellError::Eval(error)) => &error.clone().into(),
            _ => error,
        };
        let mut adviser = Adviser::new(front);
        let help = adviser.on(error, case.map_or(b"", |case| case.input()));
        let diagnostic = Self { help, settings: adviser.settings, ..Self::new(error) };
        match (error, case) {
            (Error::File(FileError::Count { count, line, .. }), _) => {
                let count = count.to_string();
                diagnostic.at(Case::new(*line, count.as_bytes()), 0..count.len(), None)
            }
            (Error::OtherFormat(_), _) | (_, None) => diagnostic,
            (Error::Parse(error), Some(case)) => diagnostic.at(case, error.span(), error.partner()),
            (Error::Goal(_), Some(Case { line, lines, label: Some(label), .. })) => {
                // In a workbook, the label stands in a cell of its own.
                let (lines, start) =
                    memchr::memmem::find(lines, label).map_or((label, 0), |at| (lines, at));
                diagnostic.at(Case::new(line, lines), start..start + label.len(), None)
            }
            (_, Some(case)) => {
                diagnostic.at(case, error.span().unwrap_or(0..case.input().len()), None)
            }
        }
    }

    /// The same message about one tab of a workbook, if it has a name.
    #[must_use]
    pub fn in_tab(self, tab: Option<&str>) -> Self {
        let Some(tab) = tab else { return self };
        Self { message: format!("tab `{tab}`: {}", self.message), ..self }
    }

    /// The same message with other advice.
    #[must_use]
    pub fn with_help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The values of options that the help offers.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The line and the column, from 1, if it has a place in the input.
    pub fn position(&self) -> Option<(u64, usize)> {
        self.place.as_ref().map(|place| (place.line, place.column))
    }

    /// Points at `span`, and at the bracket that it should have matched.
    fn at(self, source: Case<'_>, span: Span, partner: Option<Span>) -> Self {
        let (line, column) = source.locate(span.start);
        let (lines, start) = (source.lines, source.offset + span.start);
        let Span { start: line_start, end: line_end } = text::line_around(lines, start);
        // Cuts fall between characters: no more than three bytes continue one.
        let cut = |at: usize| {
            let at = at.clamp(line_start, line_end);
            at + lines[at..line_end].iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count()
        };
        let end = cut((source.offset + span.end).min(start + 2 * CONTEXT)).max(start);
        let (from, to) = (cut(start.saturating_sub(CONTEXT)).min(start), cut(end + CONTEXT));

        let lead = if from > line_start { "…" } else { "" };
        let show = |span: Span| escape_controls(&String::from_utf8_lossy(&lines[span]), &[]);
        let (before, fault) = (format!("{lead}{}", show(from..start)), show(start..end));
        let text =
            format!("{before}{fault}{}{}", show(end..to), if to < line_end { "…" } else { "" });
        let partner =
            partner.map(|at| source.offset + at.start).filter(|at| (from..start).contains(at));
        let partner = partner.map(|at| {
            let length = |end| lead.len() + show(from..end).len();
            length(at)..length(cut(at + 1).min(start))
        });
        let fault = before.len()..before.len() + fault.len();
        Self { place: Some(Box::new(Excerpt { line, column, text, fault, partner })), ..self }
    }

    /// The message about the input called `name`, without a final line end.
    pub fn render(&self, name: &str, colour: Colour) -> String {
        let mut group =
            Group::with_title(Level::ERROR.primary_title(escape_controls(&self.message, &[])));
        if let Some(place) = &self.place {
            let line = usize::try_from(place.line).unwrap_or(usize::MAX);
            let partner = place
                .partner
                .clone()
                .map(|at| AnnotationKind::Context.span(at).label("opened here"));
            let snippet = Snippet::source(&place.text)
                .line_start(line)
                .annotation(AnnotationKind::Primary.span(place.fault.clone()))
                .annotations(partner);
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(escape_controls(help, &[])));
        }
        let renderer = if colour == Colour::On { Renderer::styled() } else { Renderer::plain() };
        let rendered = renderer.term_width(6 * CONTEXT).render(&[group]);
        let Some(Excerpt { line, column, .. }) = self.place.as_deref() else { return rendered };
        // The renderer would count the column within the excerpt.
        let (name, gutter) = (escape_controls(name, &[]), line.to_string().len());
        rendered.replacen('\n', &format!("\n{:gutter$}--> {name}:{line}:{column}\n", ""), 1)
    }
}
