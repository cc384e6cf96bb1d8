//! A column of a CSV or TSV table. Rows are copied byte for byte, with the answers added.

mod fields;
mod framer;
mod header;
mod row;

pub(in crate::cli) use fields::Cells;
use fields::Fields;
use framer::{Framer, Rows};
use row::Row;

use super::job::{Answerer, Job};
use crate::cli::input::{Chunk, Input};
use crate::cli::pipeline::{self, Outlet, Stages};
use crate::cli::{Console, Failure};
use crate::report::defused;

pub(super) fn run<J: Job>(
    answerer: &Answerer<J>,
    name: &str,
    input: Input,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut framer = Framer::new(name);
    let is_terminal = console.is_terminal();
    let stages = Stages {
        frame: &mut |chunk, rows| Ok(framer.frame(chunk, rows)?),
        worker: &|| {
            let (mut answerer, mut fields) = (answerer.clone(), None);
            move |_: &Chunk, rows: &mut Rows, outlet: &mut Outlet<'_, '_>| {
                let Some(header) = rows.header else { return Ok(()) };
                let fields = fields.get_or_insert_with(|| Fields::new(header.delimiter));
                rows.records.iter().try_for_each(|(line, text)| {
                    Row { header, line, text, fields }.answer(&mut answerer, &mut outlet.output);
                    outlet.relieve()
                })
            }
        },
        write: &mut |output| {
            if is_terminal {
                output.text = defused(&String::from_utf8_lossy(&output.text), &['\n', '\t']).into();
            }
            console.deliver(output)
        },
    };
    pipeline::run(input, stages)
}
