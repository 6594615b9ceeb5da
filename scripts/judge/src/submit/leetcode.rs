//! LeetCode takes the user's part, and adds its own types and `main`.

use super::Builds;
use crate::base::error::Result;
use crate::build::{Recipe, Session};
use crate::source::Source;
use crate::source::assemble::{self, Parts};

/// Gives the text, and that text built with the driver in the place of the site's.
pub fn prepare(session: &Session, source: &Source, recipe: &Recipe) -> Result<(String, Builds)> {
    let Parts { own, driver } = super::parts(source)?;
    let text = Source { name: source.name.clone(), text: assemble::without_inner_docs(own) };
    let on_site = |code: Source, main| assemble::with_leetcode_code(code, driver, main);

    // Without the driver, the text cannot lean on anything that is left behind. The `cfg`s
    // only give each build a place of its own in the cache.
    session.compile(&on_site(text.clone(), "0.into()"), &recipe.with(&["--cfg=alone"]))?;
    session.compile(&on_site(source.clone(), "0.into()"), &recipe.with(&["--cfg=whole"]))?;
    let driven = on_site(assemble::followed_by(text.clone(), driver), "local_driver::main()");
    Ok((text.text, super::both_ways(session, &driven, recipe)?))
}
