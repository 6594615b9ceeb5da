//! Writing a draft into the workspace, without touching anything that is there.

use super::Draft;
use crate::base::error::{Error, Result};
use crate::problem::{NewFiles, Place, Workspace};
use crate::sites::{self, identity::Identity};

fn exists(place: &Place) -> Error {
    format!("this problem already exists as {}; nothing was changed", place.id).into()
}

/// Fails if the workspace has this problem.
pub fn refuse_known(workspace: &Workspace, identity: &Identity) -> Result<()> {
    match workspace.find_problem(identity)? {
        Some(place) => Err(exists(&place)),
        None => Ok(()),
    }
}

pub fn store(workspace: &Workspace, draft: &mut Draft, name: Option<&str>) -> Result<Place> {
    let identity = Identity::new(&draft.url, &draft.title);
    refuse_known(workspace, &identity)?;
    let place = free_place(workspace, &identity.id(name))?;
    let site = sites::of(&draft.url);
    place.create(&NewFiles {
        solution: &draft.main_rs(),
        edition: site.edition,
        rust_version: site.rust,
        samples: &draft.samples,
    })?;
    if draft.samples.is_empty() {
        let folder = place.folder_name();
        let advice = format!("add a case as {folder}/sample-1.in and sample-1.out");
        draft.notes.push(format!("there are no samples: {advice}"));
    }
    Ok(place)
}

/// The id, or else the id with a number after it.
fn free_place(workspace: &Workspace, id: &str) -> Result<Place> {
    let mut place = workspace.place(id);
    let mut copy = 1;
    while !place.is_free() {
        // With no address to tell by, a folder of this name may well be this problem.
        if place.label().url.is_none() {
            return Err(exists(&place));
        }
        copy += 1;
        place = workspace.place(&format!("{id}-{copy}"));
    }
    Ok(place)
}
