//! Errors as a user sees them: the place, a caret, the cause and the mend.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use cubeorder::text::{self, Span};
use cubeorder::{Error, EvalError, PocketError};

use super::{Colour, advice, defused};

/// The bytes that are shown on either side of a fault, and of the fault itself.
const CONTEXT: usize = 50;

/// A message about bad input. It keeps only a short excerpt of that.
#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    message: String,
    help: Option<String>,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug)]
struct Place {
    line: u64,
    column: usize,
    excerpt: String,
    fault: Span,
    partner: Option<Span>,
}

/// Text that was read, and where it stands in the input.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    /// Whole lines.
    pub lines: &'a [u8],
    pub first_line: u64,
    /// Where in `lines` the spans of errors count from.
    pub offset: usize,
}

impl Source<'_> {
    /// The line and the column of a span's start, from 1, and the span of that line.
    pub(crate) fn locate(&self, span: &Span) -> (u64, usize, Span) {
        let before = &self.lines[..self.offset + span.start];
        let line = text::line_around(self.lines, before.len());
        let column = 1 + text::characters(&before[line.start..]).count();
        (self.first_line + text::line_ends(before), column, line)
    }
}

/// The bytes that `error` is about, where it names any.
pub(crate) fn span_of(error: &Error) -> Span {
    match error {
        Error::Parse(error) => error.span(),
        Error::State(error) => error.span(),
        Error::Eval(EvalError::MissingLayer { span, .. }) => span.clone(),
        _ => 0..0,
    }
}

impl Diagnostic {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None, place: None }
    }

    pub(crate) fn of(error: &Error, source: Source<'_>) -> Self {
        let partner = if let Error::Parse(error) = error { error.partner() } else { None };
        Self { help: advice::on(error, &source.lines[source.offset..]), ..Self::new(error) }.at(
            source,
            span_of(error),
            partner,
        )
    }

    pub(crate) fn of_pocket(error: &PocketError) -> Self {
        let source = Source { lines: error.text(), first_line: error.line(), offset: 0 };
        let help = advice::on_pocket(error.kind()).map(String::from);
        Self { help, ..Self::new(error) }.at(source, error.span(), None)
    }

    pub(crate) fn with_help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// Points at `span`, and at the bracket that it should have matched.
    pub(crate) fn at(self, source: Source<'_>, span: Span, partner: Option<Span>) -> Self {
        let (line, column, Span { start: line_start, end: line_end }) = source.locate(&span);
        let (lines, start) = (source.lines, source.offset + span.start);
        // Cuts fall between characters: no more than three bytes continue one.
        let cut = |at: usize| {
            let at = at.clamp(line_start, line_end);
            at + lines[at..line_end].iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count()
        };
        let end = cut((source.offset + span.end).min(start + 2 * CONTEXT)).max(start);
        let (from, to) = (cut(start.saturating_sub(CONTEXT)).min(start), cut(end + CONTEXT));

        let lead = if from > line_start { "…" } else { "" };
        let show = |span: Span| defused(&String::from_utf8_lossy(&lines[span]), &[]);
        let (before, fault) = (format!("{lead}{}", show(from..start)), show(start..end));
        let excerpt =
            format!("{before}{fault}{}{}", show(end..to), if to < line_end { "…" } else { "" });
        let partner =
            partner.map(|at| source.offset + at.start).filter(|at| (from..start).contains(at));
        let partner = partner.map(|at| {
            let length = |end| lead.len() + show(from..end).len();
            length(at)..length(cut(at + 1).min(start))
        });
        let fault = before.len()..before.len() + fault.len();
        Self { place: Some(Box::new(Place { line, column, excerpt, fault, partner })), ..self }
    }

    /// The message about the input called `name`, without a final line end.
    pub(crate) fn render(&self, name: &str, colour: Colour) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(defused(&self.message, &[])));
        if let Some(place) = &self.place {
            let line = usize::try_from(place.line).unwrap_or(usize::MAX);
            let partner = place
                .partner
                .clone()
                .map(|at| AnnotationKind::Context.span(at).label("opened here"));
            let snippet = Snippet::source(&place.excerpt)
                .line_start(line)
                .annotation(AnnotationKind::Primary.span(place.fault.clone()))
                .annotations(partner);
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(defused(help, &[])));
        }
        let renderer = if colour == Colour::On { Renderer::styled() } else { Renderer::plain() };
        let rendered = renderer.term_width(6 * CONTEXT).render(&[group]);
        let Some(Place { line, column, .. }) = self.place.as_deref() else { return rendered };
        // The renderer would count the column within the excerpt.
        let (name, gutter) = (defused(name, &[]), line.to_string().len());
        rendered.replacen('\n', &format!("\n{:gutter$}--> {name}:{line}:{column}\n", ""), 1)
    }
}
