//! The form of an input, before any limits: from a signature, a block of variables, or prose.

pub mod block;
mod build;
pub mod function;
pub mod prose;
mod shapes;
mod wishes;
