//! Writing a draft into the workspace, without touching anything that is there.

use super::Draft;
use super::identity::Identity;
use crate::error::{At, Result};
use crate::scratch::{self, Scratch};
use crate::url::Url;
use crate::workspace::Workspace;
use crate::{header, sites};
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;

const MANIFEST: &str = include_str!("../../templates/manifest.toml");

/// A problem's title and identity, if its header has an address.
fn known(workspace: &Workspace, id: &str) -> Option<(String, Identity)> {
    let path = workspace.solution(id);
    // A header must be found even in a file that is not UTF-8.
    let text = crate::text::read_file(&path, id).ok().or_else(|| {
        let mut bytes = Vec::new();
        File::open(&path).ok()?.take(1 << 14).read_to_end(&mut bytes).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    })?;
    let (title, url) = header::title_and_url(&text);
    Some((title.into(), Identity::new(&url?, title)))
}

fn exists(id: &str) -> String {
    format!("this problem already exists as {id}; nothing was changed")
}

/// Fails if the workspace has this problem. Without a title, only an exact address can tell.
pub fn refuse_known(workspace: &Workspace, url: &Url, title: Option<&str>) -> Result<()> {
    let identity = Identity::new(url, title.unwrap_or_default());
    if title.is_none() && !identity.exact {
        return Ok(());
    }
    for id in workspace.ids()? {
        let is_same = match known(workspace, &id) {
            Some((other_title, other)) => {
                identity.same(title.unwrap_or_default(), &other, &other_title)
            }
            None => identity
                .stem()
                .is_some_and(|stem| format!("{id}-").starts_with(&format!("{stem}-"))),
        };
        if is_same {
            return Err(exists(&id));
        }
    }
    Ok(())
}

/// Gives the new id. Each folder is built aside and renamed, so cargo never sees half of one.
pub fn store(workspace: &Workspace, draft: &mut Draft, name: Option<&str>) -> Result<String> {
    refuse_known(workspace, &draft.url, Some(&draft.title))?;
    let wanted = Identity::new(&draft.url, &draft.title).id(&draft.title, name);
    let places = |id: &str| -> [PathBuf; 2] {
        [workspace.testcases(id), workspace.root.join("bins").join(id)]
    };
    let mut id = wanted.clone();
    for copy in 2.. {
        if places(&id).iter().all(|place| place.symlink_metadata().is_err()) {
            break;
        }
        // With no address to tell by, a folder of this name may well be this problem.
        known(workspace, &id).ok_or_else(|| exists(&id))?;
        id = format!("{wanted}-{copy}");
    }

    let stage = Scratch::folder_in(&workspace.root.join("testcases"))?;
    let (cases, package) = (stage.join("cases"), stage.join("package"));
    fs::create_dir(&cases).at(&cases)?;
    for (number, (input, output)) in (1..).zip(&draft.samples) {
        scratch::write(&cases.join(format!("sample-{number}.in")), input)?;
        scratch::write(&cases.join(format!("sample-{number}.out")), output)?;
    }
    let site = sites::of(&draft.url);
    let version =
        site.rust.map(|version| format!("rust-version = \"{version}\"\n")).unwrap_or_default();
    let manifest = MANIFEST
        .replace("@ID@", &id)
        .replace("@EDITION@\"\n", &format!("{}\"\n{version}", site.edition));
    scratch::write(&package.join("Cargo.toml"), manifest)?;
    scratch::write(&package.join("src/main.rs"), draft.main_rs())?;

    // A rename never replaces a folder that holds anything.
    let [cases_place, package_place] = places(&id);
    let bins = workspace.root.join("bins");
    fs::create_dir_all(&bins).at(&bins)?;
    fs::rename(&package, &package_place).at(&package_place)?;
    fs::rename(&cases, &cases_place)
        .at(&cases_place)
        .inspect_err(|_| drop(fs::rename(&package_place, &package)))?;
    if draft.samples.is_empty() {
        draft.notes.push(format!(
            "there are no samples: add a case as testcases/{id}/sample-1.in and sample-1.out"
        ));
    }
    Ok(id)
}
