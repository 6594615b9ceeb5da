//! Compiling generators and running them. All of one test stand in one program, which is quicker.

use super::{Page, rows};
use crate::base::protocol::{END, Plan, Record};
use crate::base::random::Random;
use crate::base::scratch::Scratch;
use crate::form::input::Input;
use crate::form::{Form, Source};
use crate::source::assemble;
use crate::source::skeleton::comment;
use std::fs::{self, File};
use std::process::Command;

const INPUTS: u64 = 40;

/// The inputs that each generator makes and does not drop. `compiler` may be one that lints too.
pub fn draw(compiler: &[&str], generators: &[String], count: u64) -> Vec<Vec<String>> {
    let folder = Scratch::folder_in(&std::env::temp_dir()).unwrap();
    let mut program = format!("#[allow(dead_code)] mod kit {{ {} }}", assemble::kit());
    let mut mains = String::new();
    for (number, text) in generators.iter().enumerate() {
        let text =
            text.replace("use kit::Tape;", "use crate::kit::{self, Tape}; use kit::join as _;");
        let text = text
            .replace("fn main", "pub fn main")
            .replace("use kit::join", "#[allow(unused)] use kit::join");
        program += &format!("\nmod g{number} {{\n{text}}}");
        mains += &format!("g{number}::main,");
    }
    program += &format!(
        "fn main() {{ let at: usize = std::env::args().nth(1).unwrap().parse().unwrap();
         let all: &[fn()] = &[{mains}]; kit::serve::serve(all[at]); }}"
    );
    fs::write(folder.join("all.rs"), program).unwrap();
    let mut compile = Command::new(compiler[0]);
    run(compile.args(&compiler[1..]).args(["--edition=2021", "all.rs"]).current_dir(&*folder), "");

    let plan = |seed| Plan {
        seed,
        cap: [2, 8, 30][seed as usize % 3],
        reach: seed % 4,
        ..Plan::default()
    };
    let plans = String::from_iter((0..count).map(|seed| format!("{}\n", plan(seed))));
    fs::write(folder.join("plans"), plans).unwrap();
    let inputs_of = |number: usize| {
        let mut command = Command::new(folder.join("all"));
        command.arg(number.to_string()).arg(folder.join("records"));
        let printed =
            run(command.stdin(File::open(folder.join("plans")).unwrap()), &generators[number]);
        let records = fs::read_to_string(folder.join("records")).unwrap();
        let inputs = printed.split(char::from(END)).zip(records.lines());
        let kept = inputs.filter(|(_, record)| Record::parse(record).unwrap().dropped_at.is_none());
        kept.map(|(input, _)| input.to_string()).collect()
    };
    (0..generators.len()).map(inputs_of).collect()
}

fn run(command: &mut Command, about: &str) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{about}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Takes an input apart, and tests each promise on it that `gen.rs` does not say it gives up.
pub fn checked(form: &Form, generator: &str, text: &str) -> Input {
    let input = Input::parse(form, text).filter(|input| input.lines_left == 0);
    let input = input.unwrap_or_else(|| panic!("{generator}\n{text}"));
    for promise in &form.promises {
        let is_given_up = match promise.source {
            Source::Sentence(sentence) => generator
                .contains(&format!("// Not read: \"{}", comment(&form.sentences[sentence]))),
            Source::Layout | Source::Caution | Source::Assumption(_) => {
                generator.contains("need not be as regular")
            }
        };
        assert!(
            is_given_up || promise.condition.holds(form, &input),
            "{promise:?}\n{generator}\n{text}"
        );
    }
    input
}

#[test]
fn every_input_drawn_for_a_wording_keeps_its_promises() {
    let rows =
        rows().into_iter().filter(|row| !["quoted", "harmless", "none"].contains(&row.result));
    let pages = Vec::from_iter(rows.map(|row| row.page()));
    let generators = Vec::from_iter(pages.iter().map(|page| page.generator().unwrap()));
    let drawn = draw(&["clippy-driver", "-Dwarnings"], &generators, INPUTS);
    for ((page, inputs), generator) in pages.iter().zip(drawn).zip(generators) {
        assert!(inputs.len() as u64 >= INPUTS / 5, "{generator}");
        let form = page.form().unwrap();
        inputs.iter().for_each(|input| _ = checked(&form, &generator, input));
    }
}

/// Drops, repeats or replaces some words of the statement.
fn garble(mut page: Page, others: &[&str], random: &mut Random) -> Page {
    const ODD: [&str; 12] =
        ["0", "-1", "10^18", "10^99", "(", ")", "≤", "≠", "…", "N", "\"", "N * N - 7"];
    for (_, text) in page.0.iter_mut().filter(|part| !["sample", "starter"].contains(&part.0)) {
        let mut words = Vec::from_iter(text.split(' '));
        let at = random.up_to(words.len() as u64 - 1) as usize;
        match random.up_to(7) {
            0 => _ = words.remove(at),
            1 => words.insert(at, words[at]),
            2 => words[at] = others[random.up_to(others.len() as u64 - 1) as usize],
            3 | 4 => words[at] = ODD[random.up_to(ODD.len() as u64 - 1) as usize],
            _ => {}
        }
        *text = words.join(" ");
    }
    page
}

#[test]
fn a_garbled_statement_gives_a_generator_that_runs_or_none() {
    let (pages, mut random) = (Vec::from_iter(rows().iter().map(|row| row.page())), Random::new(1));
    let words = pages.iter().flat_map(|page| &page.0).flat_map(|part| part.1.split(' '));
    let words = Vec::from_iter(words);
    let garbled = pages.iter().step_by(3).map(|page| garble(page.clone(), &words, &mut random));
    let generators = Vec::from_iter(garbled.filter_map(|page| page.generator()));
    assert!(generators.len() > pages.len() / 6);
    draw(&["rustc", "-Awarnings"], &generators, INPUTS);
}
