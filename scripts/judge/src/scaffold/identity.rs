//! Which problem an address names, whatever its spelling, and the id that follows from it.

use crate::sites;
use crate::url::Url;

const MAX_PART: usize = 48;
/// Query parameters that change how a page looks, not which problem it shows.
const COSMETIC: [&str; 6] = ["locale=", "lang=", "language=", "utm_", "ref=", "fbclid="];

#[derive(Debug, PartialEq)]
pub struct Identity {
    site: String,
    /// The same for every spelling of the address.
    key: String,
    /// Whether the key names one problem. If not, titles tell problems apart.
    pub exact: bool,
    number: String,
    /// The slug in the address, on sites that name their problems.
    pub slug: String,
}

impl Identity {
    pub fn new(url: &Url, title: &str) -> Self {
        let site = sites::of(url).prefix;
        let path: Vec<_> = url.path.iter().map(|part| part.to_lowercase()).collect();
        let path: Vec<_> = path.iter().map(String::as_str).collect();
        let numbered =
            |number: &str| Some((number.trim_start_matches('0').to_string(), String::new()));
        let named = |slug: &str| Some((String::new(), slug.to_string()));
        let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let known = match (site, &path[..]) {
            ("boj", ["problem" | "submit", n, ..] | [n]) if is_number(n) => numbered(n),
            ("programmers", [.., "lessons", n] | [.., "lessons", n, _]) => numbered(n),
            ("cses", [_, "task" | "submit" | "view", n]) => numbered(n),
            ("atcoder", [.., "tasks", task]) => numbered(task),
            ("codeforces", ["problemset", "problem", n, index])
            | ("codeforces", [.., "contest" | "gym", n, "problem", index]) => {
                numbered(&format!("{n}{index}"))
            }
            ("codeforces", ["contest" | "gym", n, "problems"]) => split_index(title)
                .0
                .and_then(|index| numbered(&format!("{n}{}", index.to_lowercase()))),
            ("leetcode", ["problems", slug, ..] | ["contest", _, "problems", slug, ..])
            | ("kattis", [.., "problems", slug] | ["problems", slug, _])
            | ("yosupo", ["problem", slug]) => named(slug),
            _ => None,
        };
        if let Some((number, slug)) = known {
            let key = format!("{site} {number} {slug}");
            return Self { site: site.into(), key, exact: true, number, slug };
        }

        let mut query = url.query.clone();
        query.retain(|pair| !COSMETIC.iter().any(|name| pair.starts_with(name)));
        let values = query.iter().filter_map(|pair| Some(pair.split_once('=')?.1));
        // A fragment with a slash is a route in a one-page site.
        let route = url.fragment.split('/').filter(|_| url.fragment.contains('/'));
        let parts: Vec<_> = url.path.iter().map(String::as_str).chain(route).collect();
        let numbers = parts.iter().copied().chain(values).filter(|part| {
            part.len() <= 16 && !part.contains('%') && part.contains(|c: char| c.is_ascii_digit())
        });
        let numbers: Vec<_> = numbers.collect();
        let mut number = numbers[numbers.len().saturating_sub(2)..].join("-");
        if let Some(index) = parts.last().filter(|last| last.len() == 1 && !is_number(last)) {
            number += &format!("-{index}");
        }
        query.sort();
        Self {
            site: if site.is_empty() { site_name(&url.host) } else { site.into() },
            key: format!("{} {parts:?} {query:?}", url.host),
            exact: false,
            number,
            slug: String::new(),
        }
    }

    /// An empty title is an unknown one, and matches any.
    pub fn same(&self, title: &str, other: &Self, other_title: &str) -> bool {
        let titles = [title, other_title].map(|title| split_index(title).1.to_lowercase());
        let indices = [title, other_title].map(|title| split_index(title).0);
        let same_index = indices[0] == indices[1] || indices.contains(&None);
        let same_title = titles[0] == titles[1] && same_index || titles.contains(&String::new());
        self.key == other.key && (self.exact || same_title)
    }

    /// The site and the number, if these alone name the problem.
    pub fn stem(&self) -> Option<String> {
        (self.exact && !self.number.is_empty())
            .then(|| format!("{}-{}", self.site, slug(&self.number)))
    }

    /// Always a valid package name that cargo does not reserve.
    pub fn id(&self, title: &str, name: Option<&str>) -> String {
        let (index, words) = split_index(title);
        let number = match index {
            Some(index) if self.number.is_empty() && (!self.exact || self.site == "leetcode") => {
                index
            }
            _ => &self.number,
        };
        let from_title = Some(slug(words)).filter(|slug| slug.contains(char::is_alphabetic));
        let own = name.or(Some(&*self.slug).filter(|slug| !slug.is_empty())).map(slug);
        let rest = [slug(number), own.or(from_title).unwrap_or_default()].join("-");
        let rest = Some(rest.trim_matches('-')).filter(|rest| !rest.is_empty());
        format!("{}-{}", self.site, rest.unwrap_or("problem"))
    }
}

/// Splits "A. Theatre Square", "Problem A - Oktalni" or "948. Bag of Tokens".
pub fn split_index(title: &str) -> (Option<&str>, &str) {
    let rest = title.trim_start_matches("Problem ").trim_start_matches(['#', ' ']);
    let index = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
    let is_index = index.len() == 1 || index.ends_with(|c: char| c.is_ascii_digit());
    let mut after =
        [". ", " - ", ": ", "："].iter().filter_map(|mark| rest[index.len()..].strip_prefix(mark));
    after.next().filter(|_| is_index).map_or((None, title), |words| (Some(index), words))
}

/// Lower-case ASCII words joined by hyphens, cut at a word.
pub fn slug(text: &str) -> String {
    let text = text.replace(['\'', '’'], "").to_ascii_lowercase();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-");
    if slug.len() > MAX_PART {
        slug.truncate(slug[..=MAX_PART].rfind('-').unwrap_or(MAX_PART));
    }
    slug
}

/// The label that a site is known by: `timus` for `acm.timus.ru`.
fn site_name(host: &str) -> String {
    let generic = ["com", "net", "org", "edu", "ac", "co", "or", "github"];
    let label = host.rsplit('.').skip(1).find(|label| !generic.contains(label));
    let name = slug(label.unwrap_or(host)).replace('-', "");
    if name.starts_with(char::is_alphabetic) { name } else { format!("oj{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(url: &str, title: &str) -> Identity {
        Identity::new(&Url::parse(url).unwrap(), title)
    }

    #[test]
    fn ids() {
        for (url, title, id) in [
            ("boj.kr/1008", "A/B", "boj-1008-a-b"),
            ("acmicpc.net/problem/7", "고래 2", "boj-7"),
            ("leetcode.cn/problems/3sum/description/", "15. 3Sum", "leetcode-15-3sum"),
            ("codeforces.com/contest/9/problems", "B. Ann's Cats", "codeforces-9b-anns-cats"),
            ("atcoder.jp/contests/abc1/tasks/abc1_a", "A - Up", "atcoder-abc1-a-up"),
            ("open.kattis.com/contests/x/problems/hi", "Problem A - Hi", "kattis-hi"),
            ("judge.example.ac.kr/show.php?pid=12", "../../x", "example-12-x"),
            ("http://51.example/", "", "oj51-problem"),
        ] {
            assert_eq!(of(url, title).id(title, None), id);
        }
    }

    #[test]
    fn spellings_of_one_address_are_one_problem() {
        for (a, b) in [
            ("boj.kr/0100", "http://WWW.acmicpc.net/problem/100/?x=1#hint"),
            ("codeforces.com/problemset/problem/1/A", "m1.codeforces.com/contest/1/problem/a"),
            ("leetcode.com/problems/a/solutions/3/", "leetcode.cn/contest/w-1/problems/a/?env=1"),
            (
                "programmers.co.kr/learn/courses/30/lessons/5",
                "school.programmers.co.kr/learn/courses/30/lessons/5?language=c",
            ),
            ("http://www.a.org/p/?x=1&y=2&lang=ko", "a.org/p?y=2&x=1#top"),
        ] {
            assert!(of(a, "").same("T", &of(b, ""), "t"), "{a}");
        }
        let duel = of("a.org/duel/1", "");
        assert!(!duel.same("A. One", &duel, "B. Two") && !duel.same("A. One", &duel, "B. One"));
        assert!(!of("a.org/c#p/A", "").same("", &of("a.org/c#p/B", ""), ""));
    }
}
