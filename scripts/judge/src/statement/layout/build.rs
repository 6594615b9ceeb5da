//! Adding a shape's fields and lists to a form.

use super::shapes::Shape;
use super::wishes::Slot;
use crate::form::expr::Expr;
use crate::form::{FieldId, Form, Kind, Part, Relation};
use crate::statement::formula;

/// Each with the slot that it stands for.
pub type Fields = Vec<(FieldId, Slot)>;

/// Adds a shape's fields to the form, and gives its lines.
pub fn build(form: &mut Form, shape: &Shape, merged: Slot) -> Option<(Vec<Part>, Fields)> {
    let mut fields = Vec::new();
    let mut value = |form: &mut Form, slot: &Slot| {
        fields.push((form.add_field(&slot.name, Kind::Integer, None), slot.clone()));
        form.fields.len() - 1
    };
    let list = |form: &mut Form, item: FieldId, length: Expr| {
        let name = form.fields[item].name.clone();
        Part::List(form.add_list(
            if name.is_empty() { "values" } else { &name },
            length,
            vec![Part::Value(item)],
        ))
    };
    let mut parts = Vec::new();
    match shape {
        Shape::Slots(slots) => {
            for slot in slots {
                let field = value(form, slot);
                parts.push(match &slot.count {
                    Some(count) => {
                        let length =
                            formula::of_text(form, count).filter(|length| !length.has(field))?;
                        list(form, field, length)
                    }
                    None => Part::Value(field),
                });
            }
        }

        Shape::Values(1) => parts.push(Part::Value(value(form, &merged))),
        Shape::Values(count) => {
            let is_of_one_kind = merged.mentions.len() == 1;
            let slot = if is_of_one_kind {
                Slot { name: String::new(), ..merged }
            } else {
                Slot::default()
            };
            parts.extend((0..*count).map(|_| Part::Value(value(form, &slot))));
        }
        Shape::List(length) => {
            let item = value(form, &merged);
            parts.push(list(form, item, length.clone()));
        }

        Shape::Joined(_) | Shape::Phrase => {
            let text = value(form, &merged);
            let letters = form.make_text(text);
            if let Shape::Joined(length) = shape {
                form.lay_down(Relation::equal(Expr::Field(letters), length.clone()));
            } else {
                form.make_line(text);
            }
            parts.push(Part::Value(text));
        }
        Shape::Commands(kinds) => {
            for (word, slots) in kinds {
                let values = slots.iter().map(|slot| Part::Value(value(form, slot)));
                parts.push(Part::Line(
                    [Part::Word(word.clone())].into_iter().chain(values).collect(),
                ));
            }
            return Some((vec![Part::Either(parts)], fields));
        }
    }
    Some((vec![Part::Line(parts)], fields))
}
