//! Drives the built judge on small real programs, in workspaces made for each test.

mod advice;
mod cases;
mod check;
mod drivers;
mod formats;
mod layers;
mod limits;
mod listen;
mod machine;
mod new;
mod pages;
mod referees;
mod repository;
mod stress;
mod submit;
mod support;
mod watch;
