//! Chains of comparisons, such as `1 ≤ a, b ≤ N, a ≠ b`.

use super::Facts;
use crate::form::expr::Expr;
use crate::form::{Direction, Kind};
use crate::statement::formula::{self, Operand};
use crate::statement::names::Thing;
use crate::statement::tag::{Node, Tag};

#[derive(Default)]
struct Chain {
    /// One more than there are signs.
    groups: Vec<Vec<Operand>>,
    signs: Vec<Tag>,
}

impl Facts<'_> {
    pub(super) fn chains(&mut self, node: &Node) -> bool {
        // A chain that fails does not stop the others from giving their bounds.
        let results = Vec::from_iter(self.split(node).iter().map(|chain| self.chain(chain)));
        !results.contains(&false)
    }

    /// Whether it only tells which indices are meant, and those are all: `1 ≤ i ≤ N`, or `i ≠ j`.
    pub(super) fn only_counts(&self, node: &Node) -> bool {
        let counts = |chain: &Chain| {
            let is_known = |operand: &Operand| {
                matches!(operand, Operand::Index | Operand::Ellipsis)
                    || !self.is_item(operand) && matches!(operand, Operand::Things(..))
            };
            let operands = chain.groups.concat();
            operands.contains(&Operand::Index) && operands.iter().all(is_known)
        };
        self.split(node).iter().all(counts)
    }

    fn is_item(&self, operand: &Operand) -> bool {
        let Operand::Things(things, _) = operand else { return false };
        let fields = |thing: &Thing| {
            if let Thing::Number(value) = thing { value.fields() } else { thing.fields(&self.form) }
        };
        things.iter().flat_map(fields).any(|field| self.form.list_of(field).is_some())
    }

    fn is_row_length(&self, operand: &Operand) -> bool {
        let Operand::Things(things, _) = operand else { return false };
        matches!(things[..], [Thing::Number(Expr::Field(field))] if self.form.is_count(field))
    }

    /// A comma ends a chain in `1 ≤ N ≤ 9, 1 ≤ M`, but not in `1 ≤ N, M ≤ 9`.
    fn split(&self, node: &Node) -> Vec<Chain> {
        let mut whole = Chain { groups: vec![Vec::new()], signs: Vec::new() };
        for kid in node.kids.iter().filter(|kid| kid.tag != Tag::Comma) {
            if kid.tag.is_comparison() {
                whole.signs.push(kid.tag);
                whole.groups.push(Vec::new());
            } else if let Some(group) = whole.groups.last_mut() {
                group.push(self.binder.operand(kid));
            }
        }
        let is_rising = |sign: &Tag| matches!(sign, Tag::Less | Tag::AtMost);
        let (mut chains, mut chain) = (Vec::new(), Chain::default());
        for (at, mut group) in whole.groups.into_iter().enumerate() {
            let next = whole.signs.get(at);
            let goes_on = next.map_or(chain.signs.len() == 1, |next| {
                is_rising(next) && chain.signs.iter().all(is_rising)
            });
            if at > 0 && group.len() > 1 && (!goes_on || group.iter().any(Operand::is_constant)) {
                chain.groups.push(vec![group.remove(0)]);
                chains.push(std::mem::take(&mut chain));
            }
            chain.groups.push(group);
            chain.signs.extend(next);
        }
        chains.push(chain);
        chains
    }

    /// Each operand is compared with its neighbours, and with both ends, which bound it even if the rest
    /// of the chain has to be given up.
    fn chain(&mut self, chain: &Chain) -> bool {
        let operands = chain.groups.concat();
        // In `1 ≤ j ≤ L_i`, the item is the length of a row.
        let is_end =
            |operand: &Operand| operands.last() == Some(operand) && self.is_row_length(operand);
        let is_limited = |operand: &Operand| self.is_item(operand) && !is_end(operand);
        if operands.contains(&Operand::Index) && !operands.iter().any(is_limited) {
            return true;
        }
        let has_ellipsis = operands.contains(&Operand::Ellipsis);
        let groups = Vec::from_iter(
            chain.groups.iter().enumerate().filter(|(_, group)| group[..] != [Operand::Ellipsis]),
        );
        // In `1 ≤ A_i ≤ A_{i+1} ≤ 9`, the bounds are those of every item.
        let is_run =
            matches!(&operands[..], [_, Operand::Things(a, _), Operand::Things(b, _), _] if a == b);
        // In `A_1 < … < A_M = N`, only the last item is equal.
        if has_ellipsis && chain.signs.contains(&Tag::Equal) {
            return false;
        }
        let mut is_read = !chain.signs.is_empty();
        for (from, (start, lefts)) in groups.iter().enumerate() {
            for (to, (end, rights)) in groups.iter().enumerate().skip(from + 1) {
                let are_neighbours = to == from + 1;
                let Some(sign) = joint_sign(&chain.signs[*start..*end]) else { continue };
                let has_one_end = (from == 0) != (to + 1 == groups.len());
                if !are_neighbours && (has_ellipsis || !has_one_end && sign != Tag::Equal) {
                    continue;
                }
                for left in lefts.iter() {
                    for right in rights.iter() {
                        is_read &= self.operands(
                            left,
                            sign,
                            right,
                            has_ellipsis || is_run && (left.is_constant() || right.is_constant()),
                        ) || !are_neighbours;
                    }
                }
            }
        }
        is_read
    }

    fn operands(&mut self, left: &Operand, sign: Tag, right: &Operand, has_ellipsis: bool) -> bool {
        use Operand::{Ellipsis, Things, Tuple, Unknown};
        let (lefts, left_scripts, rights, right_scripts) = match (left, right) {
            (Things(a, b), Things(c, d)) => (a, b, c, d),
            (Tuple(a), Tuple(b)) => return sign == Tag::Unequal && self.unequal_tuples(a, b),
            (Things(row, _), Tuple(columns)) => {
                return sign == Tag::Equal
                    && row
                        .iter()
                        .flat_map(|row| row.aspect(&self.form, Tag::Items))
                        .eq(columns.iter().cloned());
            }
            (Things(things, _), name @ Unknown(_)) | (name @ Unknown(_), Things(things, _)) => {
                return sign == Tag::Equal && self.name_length(name, things);
            }
            _ => return *left == Ellipsis || *right == Ellipsis,
        };
        if lefts == rights && left_scripts != right_scripts {
            return self.among_items(lefts, [left_scripts, right_scripts], sign, has_ellipsis);
        }
        let picks_one = self.binder.picks_one(lefts, left_scripts)
            || self.binder.picks_one(rights, right_scripts);
        let are_of_two_rows =
            left_scripts.first().zip(right_scripts.first()).is_some_and(|(a, b)| a != b);
        if !has_ellipsis && (picks_one || are_of_two_rows && self.is_item(left)) {
            return false;
        }
        // Several kinds of query may have a field of one name each.
        let mut pairs =
            Vec::from_iter(lefts.iter().flat_map(|a| rights.iter().map(move |b| [a, b])));
        pairs.retain(|pair| {
            let [a, b] = pair.map(|thing| thing.fields(&self.form).pop());
            !a.zip(b).is_some_and(|(a, b)| self.form.are_apart(a, b))
        });
        !pairs.is_empty() && pairs.into_iter().all(|[a, b]| self.compare_things(a, sign, b))
    }

    /// `(u_i, v_i) ≠ (u_j, v_j)` or `(u_i, v_i) ≠ (v_j, u_j)`.
    fn unequal_tuples(&mut self, left: &[Thing], right: &[Thing]) -> bool {
        if left == right {
            return self.distinct_rows(left);
        }
        let is_item = self.is_item(&Operand::Things(left.to_vec(), Vec::new()));
        is_item && left.len() == 2 && left.iter().eq(right.iter().rev()) && self.graph(Tag::Simple)
    }

    /// `A_i < A_{i+1}` or `A_i ≠ A_j`.
    fn among_items(
        &mut self,
        things: &[Thing],
        [left, right]: [&Vec<String>; 2],
        sign: Tag,
        has_ellipsis: bool,
    ) -> bool {
        let has_step = [left.concat(), right.concat()].concat().contains(['+', '-']);
        match sign {
            _ if left.is_empty() || left.len() != right.len() => sign == Tag::Equal,
            Tag::Equal => false,
            _ if left.len() == 2 && left[0] == right[0] && !matches!(things, [Thing::List(_)]) => {
                let (left, right) = (left[1..].to_vec(), right[1..].to_vec());
                let rows = self.own_lists(things);
                !rows.is_empty() && self.among_items(&rows, [&left, &right], sign, has_ellipsis)
            }
            Tag::Unequal if has_step => false,
            Tag::Unequal => !self.binder.picks_one(things, left) && self.distinct_rows(things),
            _ if left.len() > 1 || !has_step && !has_ellipsis => false,
            _ => {
                let is_backwards = left[0].contains('+') || right[0].contains('-') && !has_ellipsis;
                let is_rising = matches!(sign, Tag::Less | Tag::AtMost) != is_backwards;
                let direction = if is_rising { Direction::Rising } else { Direction::Falling };
                self.sorted(things, direction, matches!(sign, Tag::Less | Tag::More))
            }
        }
    }

    /// Gives a length the name in `n == nums.length`. One name stands for one length, even if it is that of
    /// each string in a list.
    pub(super) fn name_length(&mut self, name: &Operand, lengths: &[Thing]) -> bool {
        let (
            Operand::Unknown(Some(name)),
            [Thing::Number(first @ Expr::Field(field)), others @ ..],
        ) = (name, lengths)
        else {
            return false;
        };
        if let Some(known) = formula::of_text(&self.form, name) {
            return lengths.iter().all(|length| {
                self.compare_things(length, Tag::Equal, &Thing::Number(known.clone()))
            });
        }
        let length = &mut self.form.fields[*field];
        if length.kind != Kind::Hidden || !length.name.is_empty() {
            return false;
        }
        length.name = name.clone();
        if self.form.is_json || self.form.list_of(*field).is_some() {
            self.form.fields[*field].scope = None;
        }
        others
            .iter()
            .all(|other| self.compare_things(other, Tag::Equal, &Thing::Number(first.clone())))
    }
}

/// The comparison between the two ends of a part of a chain.
fn joint_sign(signs: &[Tag]) -> Option<Tag> {
    use Tag::{AtMost, Equal, Less};
    let are_all = |allowed: &[Tag]| signs.iter().all(|sign| allowed.contains(sign));
    match signs {
        [only] => Some(*only),
        _ if are_all(&[Equal]) => Some(Equal),
        _ if are_all(&[Less, AtMost, Equal]) => {
            Some(if signs.contains(&Less) { Less } else { AtMost })
        }
        _ => None,
    }
}
