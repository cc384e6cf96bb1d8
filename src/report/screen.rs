//! The screen that `explain` shows a person.

use cubeorder::{Cycle, Until};

use super::explanation::{Explanation, put_count};
use super::{Colour, Put, link, net};

/// The most cycles that are listed for one kind of piece.
const MOST_CYCLES: usize = 12;

/// Lists of stickers are broken to stay within this many columns.
const WIDTH: usize = 80;

/// The columns that a heading takes.
const MARGIN: usize = 10;

struct Screen<'a> {
    out: &'a mut Vec<u8>,
    colour: Colour,
}

/// Writes the screen, without a final line end.
pub(crate) fn write(out: &mut Vec<u8>, facts: &Explanation<'_>, colour: Colour) {
    let (mut screen, cube) = (Screen { out, colour }, facts.shown.cube());
    screen.heading("Sequence");
    let start = screen.out.len();
    facts.sequence.write_to(screen.out);
    let length = screen.out.len() - start;
    if length == 0 {
        screen.out.put("(no moves)");
    }
    screen.aside(&format!("  on the {cube}"));
    screen.orders(facts);
    screen.moves(facts);
    screen.cycles(facts);

    let facelets = facts.shown.facelets();
    screen.out.push(b'\n');
    if cube.size() <= net::LARGEST {
        net::of_facelets(screen.out, cube, &facelets, colour);
        screen.out.push(b'\n');
    }
    screen.heading("Facelets");
    screen.out.put(&facelets);
    if length <= link::LONGEST_URL
        && let Some(url) = link::twizzle(facts)
    {
        screen.out.push(b'\n');
        screen.heading("Play");
        screen.out.put(&url);
    }
}

impl Screen<'_> {
    fn heading(&mut self, heading: &str) {
        let (bold, padding) = (self.colour.bold(), MARGIN.saturating_sub(heading.len()).max(1));
        self.out.put_fmt(format_args!("{bold}{heading}{bold:#}{:padding$}", ""));
    }

    /// Ends the line with a remark.
    fn aside(&mut self, remark: &str) {
        self.out.put_fmt(format_args!("{0}{remark}{0:#}\n", self.colour.dim()));
    }

    fn orders(&mut self, facts: &Explanation<'_>) {
        let order = facts.order();
        let cycles_explain =
            if facts.until == Until::Solved { Until::Restored } else { facts.until };
        let mut meanings = [Until::Restored, Until::Solved, Until::Supercube];
        meanings.sort_by_key(|&until| until != facts.until);
        for until in meanings {
            let (is_main, value) = (until == facts.until, facts.shown.order(until));
            if !is_main && value == order && until != cycles_explain {
                continue;
            }
            self.heading(if is_main { "Order" } else { "" });
            let style = if is_main { self.colour.bold() } else { anstyle::Style::new() };
            self.out.put_fmt(format_args!("{style}{value}{style:#}"));
            if until == cycles_explain {
                self.least_common_multiple(facts);
            }
            self.aside(match until {
                Until::Restored => "  until every sticker is restored",
                Until::Solved => "  until it looks solved",
                Until::Supercube => "  until the centres are unturned too (supercube)",
            });
        }
        if facts.written.is_rotated() {
            let (other, state, way) = match facts.is_regripped {
                true => (facts.written.order(facts.until), "undone after each repeat", "without"),
                false => (facts.written.regripped().order(facts.until), "left over", "with"),
            };
            self.heading("Rotation");
            self.out.put_fmt(format_args!("{} is {state}", facts.written.rotation()));
            if other != order {
                self.out.put_fmt(format_args!("; {way} --regrip the order is {other}"));
            }
            self.out.push(b'\n');
        }
    }

    fn least_common_multiple(&mut self, facts: &Explanation<'_>) {
        let mut orders = Vec::new();
        for order in facts.cycles.iter().map(|cycle| cycle.order().to_string()) {
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        if orders.len() > 1 {
            self.out.put_fmt(format_args!(" = lcm({})", orders.join(", ")));
        }
    }

    fn moves(&mut self, facts: &Explanation<'_>) {
        self.heading("Moves");
        for (count, metric) in
            facts.counts().into_iter().zip([" HTM, ", " QTM, ", " STM, ", " ETM\n"])
        {
            put_count(self.out, count);
            self.out.put(if count.is_none() { " in" } else { "" });
            self.out.put(metric);
        }
    }

    fn cycles(&mut self, facts: &Explanation<'_>) {
        let cycles: Vec<_> = facts.cycles.iter().collect();
        self.out.push(b'\n');
        if cycles.is_empty() {
            self.heading("Pieces");
            self.out.put("all stay put, an even permutation\n");
        }
        for of_kind in cycles.chunk_by(|a, b| a.kind == b.kind) {
            let (kind, name) = (of_kind[0].kind, of_kind[0].kind.name());
            self.heading(&format!("{}{}s", name[..1].to_uppercase(), &name[1..]));
            self.out.put(if facts.cycles.is_odd(kind) {
                "an odd permutation\n"
            } else {
                "an even permutation\n"
            });
            of_kind.iter().take(MOST_CYCLES).for_each(|cycle| self.cycle(cycle));
            if of_kind.len() > MOST_CYCLES {
                self.heading("");
                self.aside(&format!(
                    "and {} more cycles, which --json lists",
                    of_kind.len() - MOST_CYCLES
                ));
            }
        }
        if let Some([from, to, ..]) =
            cycles.iter().map(|cycle| cycle.stickers).find(|all| all.len() > 1)
        {
            self.heading("");
            self.aside(&format!(
                "Left: each cycle's order. {from} → {to}: the sticker at {from} goes to {to}."
            ));
        }
    }

    fn cycle(&mut self, cycle: &Cycle<'_>) {
        self.out.put_fmt(format_args!("{:>1$}  ", cycle.order(), MARGIN - 2));
        let mut column = MARGIN;
        let mut fit = |out: &mut Vec<u8>, width: usize| {
            if column + width > WIDTH {
                out.put_fmt(format_args!("\n{:MARGIN$}", ""));
                column = MARGIN;
            }
            column += width;
        };
        for (index, sticker) in cycle.stickers.iter().enumerate() {
            let (arrow, width) = if index == 0 { ("", 0) } else { (" → ", 3) };
            fit(self.out, width + sticker.name().len());
            self.out.put(arrow);
            self.out.put(sticker.name());
        }
        let remark = match (cycle.stickers.len(), cycle.twist_name()) {
            (1, twist) => format!("  {} in place", twist.unwrap_or_default()),
            (length, None) => format!("  {length}-cycle"),
            (length, Some(twist)) => format!("  {length}-cycle, comes back {twist}"),
        };
        fit(self.out, remark.len());
        self.out.put(&remark);
        self.out.push(b'\n');
    }
}
