//! All of the judge but the commands that add to a workspace. `main.rs` includes or links it.

#[cfg(scan_apart)]
pub extern crate scan;

pub mod base;
pub mod build;
pub mod check;
pub mod commands;
pub mod grade;
pub mod os;
pub mod problem;
pub mod process;
pub mod report;
pub mod run;
#[cfg(not(scan_apart))]
pub mod scan;
pub mod sites;
pub mod source;
pub mod stress;
pub mod submit;
pub mod text;
