//! Matching sentences against tables of rules. It knows no language, and uses nothing outside this folder, so
//! that `launch.sh` can optimise it as a crate of its own.

pub mod grammar;
pub mod lexer;
pub mod matcher;
pub mod tag;
