//! The library as WebAssembly, for the web page: a question in JSON, and its answer in JSON.
//!
//! `page/protocol.ts` has the types of both.

mod cube;
mod download;
mod find;
mod form;
mod net;
mod painting;
mod palette;
mod playback;
mod problem;
mod raw;
mod results;
mod sequence;
mod sheet;
mod sheet_kind;
#[cfg(test)]
mod tests;
mod wording;

use cubeorder::answer::Solving;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use form::Form;
use problem::Problem;

#[wasm_bindgen]
extern "C" {
    /// Sends news to the page, ahead of the answer.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(news: &str);
}

#[derive(Deserialize)]
struct Request {
    question: String,
    /// Each question says what this is to it.
    detail: String,
    form: Form,
}

/// Answers questions, and keeps the solver's tables between them.
#[wasm_bindgen]
#[derive(Default)]
pub struct Library {
    solving: Solving,
}

#[wasm_bindgen]
impl Library {
    /// A library with no tables yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks about a text or a file, and gives `{"answer": …}` or `{"problem": …}`.
    pub fn ask(&self, request: &str, input: &[u8]) -> String {
        match self.answer(request, input) {
            Ok(answer) => format!("{{\"answer\":{answer}}}"),
            Err(problem) => json!({ "problem": problem }).to_string(),
        }
    }

    fn answer(&self, request: &str, input: &[u8]) -> Result<String, Problem> {
        // Only a sheet can be a file, and it gets the bytes.
        let text = str::from_utf8(input).unwrap_or_default();
        let Request { question, detail, form } = &serde_json::from_str(request)?;
        let answer = match &question[..] {
            "explain" => sequence::explain(text, form),
            "rewrite" => sequence::rewrite(text, detail, form),
            "picture" => sequence::picture(text, detail, form),
            "find" => find::find(text, detail, form, post_message),
            "check" => cube::check(text, form, &self.solving),
            "solve" => cube::solve(text, detail, form, &self.solving),
            "start" => cube::start(text, detail, &self.solving),
            "download" => sheet::download(input, form),
            // This one is large, and so is written without a tree of values.
            "sheet" => return sheet::answer(input, form),
            _ => Err(format!("there is no question `{question}`").into()),
        };
        Ok(serde_json::to_string(&answer?)?)
    }
}
