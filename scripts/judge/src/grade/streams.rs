//! How a program gets its input, and which part of what it writes is its answer.

use crate::base::error::{At, Result};
use crate::base::scratch::{self, Scratch};
use crate::problem::Problem;
use crate::process::{self, Limits, Outcome, Program};
use crate::source::assemble::RESULT_MARK;
use crate::text::excerpt;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Streams {
    input_file: Option<String>,
    output_file: Option<String>,
    /// The standard streams will do even where files are named.
    is_lenient: bool,
    /// Only what follows the driver's mark is the answer.
    pub is_function: bool,
}

/// A run that is over.
pub struct Produced {
    pub outcome: Outcome,
    pub output: Scratch,
    /// An excerpt of what it printed besides its answer.
    pub aside: Vec<String>,
    /// The output file, if it was not written.
    pub missing_file: Option<String>,
}

/// A program in a folder of its own.
pub struct Lodged {
    pub program: Program,
    pub output_file: Option<PathBuf>,
    _folder: Scratch,
}

impl Streams {
    pub fn of(problem: &Problem) -> Self {
        Self {
            input_file: problem.header.input_file.clone(),
            output_file: problem.header.output_file.clone(),
            is_lenient: false,
            is_function: problem.is_function(),
        }
    }

    pub fn lenient(&self) -> Self {
        Self { is_lenient: true, ..self.clone() }
    }

    pub fn reads_file(&self) -> bool {
        self.input_file.is_some()
    }

    /// Gives nothing for a problem that names no file.
    pub fn lodge(
        &self,
        scratch: &Scratch,
        program: &Program,
        input: &Path,
    ) -> Result<Option<Lodged>> {
        if self.input_file.is_none() && self.output_file.is_none() {
            return Ok(None);
        }
        let folder = Scratch::folder_in(scratch)?;
        if let Some(name) = &self.input_file {
            fs::copy(input, folder.join(name)).at(input)?;
        }
        let output_file = self.output_file.as_ref().map(|name| folder.join(name));
        Ok(Some(Lodged { program: program.clone().inside(&*folder), output_file, _folder: folder }))
    }

    pub fn run(
        &self,
        scratch: &Scratch,
        program: &Program,
        limits: Limits,
        input: &Path,
    ) -> Result<Produced> {
        let lodged = self.lodge(scratch, program, input)?;
        let program = lodged.as_ref().map_or(program, |lodged| &lodged.program);
        let output_file = lodged.as_ref().and_then(|lodged| lodged.output_file.as_ref());
        let stdin = Some(input).filter(|_| self.is_lenient || !self.reads_file());
        let stdout = scratch.name("output");
        let mut running = process::start(program, limits, stdin, Some(&stdout))?;
        running.output_file = output_file.cloned();
        self.take_answer(scratch, running.finish()?, stdout, output_file.map(PathBuf::as_path))
    }

    /// Parts the answer from whatever else a run wrote.
    pub fn take_answer(
        &self,
        scratch: &Scratch,
        outcome: Outcome,
        stdout: Scratch,
        output_file: Option<&Path>,
    ) -> Result<Produced> {
        let answer = scratch.name("answer");
        let mut missing_file = None;
        match output_file {
            Some(file) if file.is_file() => crate::os::rename(file, &*answer).at(file)?,
            Some(_) if !self.is_lenient => {
                scratch::write(&answer, "")?;
                missing_file = self.output_file.clone();
            }
            _ if self.is_function && cut_at_mark(&stdout, &answer).at(&stdout)? => {}
            _ => return Ok(Produced { outcome, output: stdout, aside: Vec::new(), missing_file }),
        }
        let is_silent = stdout.metadata().at(&stdout)?.len() == 0;
        let aside = if is_silent { Vec::new() } else { excerpt::head(&stdout, super::SHOWN_LINES) };
        Ok(Produced { outcome, output: answer, aside, missing_file })
    }
}

/// Moves what follows the last mark into `answer`, and says whether there was a mark.
fn cut_at_mark(stdout: &Path, answer: &Path) -> io::Result<bool> {
    let mut reader = BufReader::new(File::options().read(true).write(true).open(stdout)?);
    let (mut mark, mut offset) = (None, 0);
    while let chunk @ [_, ..] = reader.fill_buf()? {
        if let Some(at) = chunk.iter().rposition(|&byte| byte == RESULT_MARK) {
            mark = Some(offset + at as u64);
        }
        let length = chunk.len();
        reader.consume(length);
        offset += length as u64;
    }
    let Some(mark) = mark else { return Ok(false) };
    reader.seek(SeekFrom::Start(mark + 1))?;
    io::copy(&mut reader, &mut File::create(answer)?)?;
    reader.get_ref().set_len(mark)?;
    Ok(true)
}
