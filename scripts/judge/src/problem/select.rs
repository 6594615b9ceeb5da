//! Which problem a name means.

use super::{Place, Workspace};
use crate::base::error::Result;
use crate::sites::identity::Identity;
use crate::text::url::Url;
use std::path::{Component, Path};

const MAX_LISTED: usize = 20;

impl Workspace {
    /// The problems that these names mean, or all of them if there is no name.
    pub fn select(&self, names: &[String]) -> Result<Vec<Place>> {
        let places = self.places()?;
        if places.is_empty() {
            return Err("there are no problems in bins/; add one with scripts/new.sh".into());
        }
        let mut chosen = Vec::<Place>::new();
        for name in names {
            let place = self.resolve(name, &places)?;
            if chosen.iter().all(|other| other.id != place.id) {
                chosen.push(place.clone());
            }
        }
        Ok(if names.is_empty() { places } else { chosen })
    }

    fn resolve<'a>(&self, name: &str, places: &'a [Place]) -> Result<&'a Place> {
        let by_id = |id: &str| places.iter().find(|place| place.id == id);
        let by_path = |path: &Path| by_id(&self.owner(path)?.id);
        let exact = by_id(name).or_else(|| by_path(name.as_ref()));
        if let Some(place) = exact.or_else(|| by_path(&self.root.join(name))) {
            return Ok(place);
        }
        let fragment = name.to_lowercase();
        let fits = |place: &&Place| place.id.contains(&fragment) || place.id.contains(name);
        let matches: Vec<_> = places.iter().filter(fits).collect();
        Err(match matches[..] {
            [place] if !name.is_empty() => return Ok(place),
            [] => list(format!("no problem matches {name:?}; there are:"), &Vec::from_iter(places)),
            _ => list(format!("{name:?} could mean any of:"), &matches),
        }
        .into())
    }

    /// The problems that an address may name. On a site that is not known, there can be several.
    pub fn find_problems(&self, identity: &Identity) -> Result<Vec<Place>> {
        let mut places = self.places()?;
        places.retain(|place| {
            let label = place.label();
            match label.url {
                Some(url) => identity.same(&Identity::new(&url, &label.title)),
                None => identity.is_named_by(&place.id),
            }
        });
        Ok(places)
    }

    pub fn select_by_url(&self, url: &Url) -> Result<Place> {
        let places = self.find_problems(&Identity::new(url, ""))?;
        Err(match &places[..] {
            [place] => return Ok(place.clone()),
            [] => format!("no problem has the address {}; add it with scripts/new.sh", url.text),
            _ => list(format!("{} could mean any of:", url.text), &Vec::from_iter(&places)),
        }
        .into())
    }

    /// The problem in whose folders `path` lies, before or after following links.
    pub fn owner(&self, path: &Path) -> Option<Place> {
        let mut spellings = vec![path.canonicalize().ok()?];
        if !path.components().any(|part| part == Component::ParentDir) {
            spellings.extend(std::path::absolute(path));
        }
        let homes = self.homes();
        spellings.iter().find_map(|path| {
            let inside = homes.iter().find_map(|home| path.strip_prefix(home).ok())?;
            Some(self.place(&inside.iter().next()?.to_string_lossy()))
        })
    }
}

fn list(mut text: String, places: &[&Place]) -> String {
    for place in places.iter().take(MAX_LISTED) {
        text += &format!("\n  {}", place.id);
    }
    if places.len() > MAX_LISTED {
        text += &format!("\n  and {} more", places.len() - MAX_LISTED);
    }
    text
}
