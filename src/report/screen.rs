//! The screen that `explain` shows a person.

use super::answers::Report;
use super::put::Put;
use super::style::{Style, Tool};
use super::{link, net, svg};
use crate::answer::Explanation;
use crate::cases::Cells;
use crate::{Cube, Cycle, MoveCounts, Until};

/// The most cycles that are listed for one kind of piece.
const MOST_CYCLES: usize = 12;

/// The terminal that the report of a scramble fits.
const WIDTH: usize = 80;
const HEIGHT: usize = 24;

/// The columns that a heading takes.
const MARGIN: usize = 10;

/// The columns that are left for the cycles when the net stands beside them.
const BESIDE_NET: usize = 51;

/// How the cycles and the net share the screen. The first that fits is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    NetBelow,
    NetBeside,
    /// Also without blank lines and the legend.
    Tight,
}

impl Report for Explanation<'_> {
    const COLUMNS: &'static [&'static str] = &["order", "cycles", "htm", "qtm", "stm", "etm"];
    const IS_PARAGRAPH: bool = true;

    fn write(&self, out: &mut Vec<u8>, style: Style) {
        let (start, mut screen) = (out.len(), Screen { out, style, facts: self });
        screen.summary();
        let (summary_end, link) = (screen.out.len(), link::twizzle(self));
        for arrangement in [Arrangement::NetBelow, Arrangement::NetBeside, Arrangement::Tight] {
            screen.out.truncate(summary_end);
            screen.pieces(arrangement);
            screen.heading("Facelets");
            screen.out.put(&self.facelets);
            if let Some(link) = &link {
                screen.out.push(b'\n');
                screen.heading("Play");
                screen.out.put(link);
            }
            let rows = lines(&screen.out[start..]).map(|line| width(line).div_ceil(WIDTH).max(1));
            if self.written.cube() > Cube::STANDARD || rows.sum::<usize>() <= HEIGHT {
                break;
            }
        }
    }

    fn cells(&self, cells: &mut Cells<'_>, _: Style) {
        cells.add(|out| out.put_number(self.order));
        cells.add(|out| out.put_fmt(format_args!("{}", self.cycles)));
        for (_, count) in self.moves.by_metric() {
            cells.add(|out| out.put(MoveCounts::spell(count, &mut itoa::Buffer::new())));
        }
    }

    fn picture(&self, style: Style) -> Option<String> {
        Some(svg::picture(self, style.view))
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    crate::text::lines(text).map(|line| &text[line])
}

/// The characters of a line, without its colour codes.
fn width(line: &[u8]) -> usize {
    let mut is_in_code = false;
    let is_shown = |&&byte: &&u8| {
        let is_hidden = is_in_code || byte == b'\x1b';
        is_in_code = is_hidden && byte != b'm';
        !is_hidden && byte & 0xc0 != 0x80
    };
    line.iter().filter(is_shown).count()
}

struct Screen<'a> {
    out: &'a mut Vec<u8>,
    style: Style,
    facts: &'a Explanation<'a>,
}

impl Screen<'_> {
    fn heading(&mut self, heading: &str) {
        let (bold, padding) =
            (self.style.colour.bold(), MARGIN.saturating_sub(heading.len()).max(1));
        self.out.put_fmt(format_args!("{bold}{heading}{bold:#}{:padding$}", ""));
    }

    /// Ends the line with a remark.
    fn aside(&mut self, remark: &str) {
        self.out.put_fmt(format_args!("{0}{remark}{0:#}\n", self.style.colour.dim()));
    }

    fn summary(&mut self) {
        let (facts, on_cube) = (self.facts, format!("  on the {}", self.facts.written.cube()));
        self.heading("Sequence");
        let start = self.out.len();
        self.out.put_sequence(facts.sequence);
        let has_room = MARGIN + self.out.len() - start + on_cube.chars().count() <= WIDTH;
        self.aside(if has_room { &on_cube } else { "" });
        if let Some(case) = facts.case {
            self.heading("Case");
            self.out.put_fmt(format_args!("{case}\n"));
        }
        self.orders();
        self.heading("Moves");
        for (index, (metric, count)) in facts.moves.by_metric().into_iter().enumerate() {
            self.out.put(if index == 0 { "" } else { ", " });
            self.out.put(MoveCounts::spell(count, &mut itoa::Buffer::new()));
            self.out.put(if count.is_none() { " in " } else { " " });
            self.out.put(&metric.to_uppercase());
        }
        self.aside(if has_room { "" } else { &on_cube });
    }

    fn orders(&mut self) {
        let (facts, asked) = (self.facts, self.facts.repeating.until);
        let cycles_explain = if asked == Until::Solved { Until::Restored } else { asked };
        let mut meanings = [Until::Restored, Until::Solved, Until::Supercube];
        meanings.sort_by_key(|&until| until != asked);
        for until in meanings {
            let (is_main, value) = (until == asked, facts.effect().order(until));
            if !is_main && value == facts.order && until != cycles_explain {
                continue;
            }
            self.heading(if is_main { "Order" } else { "" });
            let style = if is_main { self.style.colour.bold() } else { anstyle::Style::new() };
            self.out.put_fmt(format_args!("{style}{value}{style:#}"));
            let orders = if until == cycles_explain { facts.cycle_orders() } else { Vec::new() };
            if orders.len() > 1 {
                let orders: Vec<_> = orders.iter().map(u64::to_string).collect();
                self.out.put_fmt(format_args!(" = lcm({})", orders.join(", ")));
            }
            self.aside(match until {
                Until::Restored => "  until every sticker is restored",
                Until::Solved => "  until it looks solved",
                Until::Supercube => "  until the centres are unturned too (supercube)",
            });
        }
        if facts.written.is_rotated() {
            let (other, state, way) = if facts.repeating.regrip {
                (facts.written.order(asked), "undone after each repeat", "without")
            } else {
                (facts.written.regripped().order(asked), "left over", "with")
            };
            self.heading("Rotation");
            self.out.put_fmt(format_args!("{} is {state}", facts.rotation));
            if other != facts.order {
                let regrip = self.style.front.tool(Tool::Regrip).unwrap_or("a regrip");
                self.out.put_fmt(format_args!("; {way} {regrip} the order is {other}"));
            }
            self.out.push(b'\n');
        }
    }

    /// The cycles and the net.
    fn pieces(&mut self, arrangement: Arrangement) {
        let (facts, cube) = (self.facts, self.facts.written.cube());
        let gap = if arrangement == Arrangement::Tight { "" } else { "\n" };
        self.out.put(gap);
        if arrangement == Arrangement::NetBelow {
            self.cycles(WIDTH);
            self.legend();
            if cube.size() <= net::LARGEST {
                self.out.put(gap);
                let is_roomy = cube.size() <= net::LARGEST_ROOMY;
                net::of_facelets(self.out, cube, &facts.facelets, is_roomy, self.style.colour);
            }
        } else {
            let (mut cycles, mut net) = (Vec::new(), Vec::new());
            Screen { out: &mut cycles, ..*self }.cycles(BESIDE_NET);
            net::of_facelets(&mut net, cube, &facts.facelets, false, self.style.colour);
            let (mut cycles, mut net) = (lines(&cycles), lines(&net));
            while let pair @ ((Some(_), _) | (_, Some(_))) = (cycles.next(), net.next()) {
                let (left, right) = (pair.0.unwrap_or_default(), pair.1.unwrap_or_default());
                let padding =
                    if right.is_empty() { 0 } else { BESIDE_NET.saturating_sub(width(left)) };
                self.out.extend([left, &[b' '; BESIDE_NET][..padding], right, b"\n"].concat());
            }
            if arrangement == Arrangement::NetBeside {
                self.legend();
            }
        }
        self.out.put(gap);
    }

    fn cycles(&mut self, columns: usize) {
        let all = &self.facts.cycles.cycles;
        if all.is_empty() {
            self.heading("Pieces");
            self.out.put("all stay put, an even permutation\n");
        }
        for of_kind in Vec::from_iter(all).chunk_by(|a, b| a.kind == b.kind) {
            let (kind, name) = (of_kind[0].kind, of_kind[0].kind.name());
            self.heading(&format!("{}{}s", name[..1].to_uppercase(), &name[1..]));
            self.out.put(if all.is_odd(kind) {
                "an odd permutation\n"
            } else {
                "an even permutation\n"
            });
            of_kind.iter().take(MOST_CYCLES).for_each(|cycle| self.cycle(cycle, columns));
            if let more @ 1.. = of_kind.len().saturating_sub(MOST_CYCLES) {
                self.heading("");
                let list = self.style.front.tool(Tool::AllCycles);
                let list = list.map(|list| format!(", which {list} lists")).unwrap_or_default();
                self.aside(&format!("and {more} more cycles{list}"));
            }
        }
    }

    fn legend(&mut self) {
        let cycles = &self.facts.cycles;
        if let Some(&[from, to, ..]) =
            cycles.cycles.iter().map(|it| it.stickers).find(|it| it.len() > 1)
        {
            let (from, to) = (cycles.naming.name(from), cycles.naming.name(to));
            self.heading("");
            self.aside(&format!(
                "Left: each cycle's order. {from} → {to}: the sticker at {from} goes to {to}."
            ));
        }
    }

    fn cycle(&mut self, cycle: &Cycle<'_>, columns: usize) {
        self.out.put_fmt(format_args!("{:>1$}  ", cycle.order(), MARGIN - 2));
        let mut column = MARGIN;
        let mut put = |lead: &str, text: &str| {
            let width = lead.chars().count() + text.chars().count();
            if column + width > columns {
                self.out.put_fmt(format_args!("\n{:MARGIN$}", ""));
                column = MARGIN;
            }
            column += width;
            [lead, text].iter().for_each(|part| self.out.put(part));
        };
        for (index, &sticker) in cycle.stickers.iter().enumerate() {
            put(if index == 0 { "" } else { " → " }, &self.facts.cycles.naming.name(sticker));
        }
        match (cycle.stickers.len(), cycle.twist_name()) {
            (1, twist) => put("  ", &format!("{} in place", twist.unwrap_or_default())),
            (_, twist) if columns < WIDTH => twist.iter().for_each(|twist| put("  ", twist)),
            (length, None) => put("  ", &format!("{length}-cycle")),
            (length, Some(twist)) => put("  ", &format!("{length}-cycle, comes back {twist}")),
        }
        self.out.push(b'\n');
    }
}
