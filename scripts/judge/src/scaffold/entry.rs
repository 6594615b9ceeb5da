//! What the judge calls, one function or the methods of a class, and whether examples fit it.

use super::starter::{Function, Signature, Starter};
use super::types::Type;
use crate::error::Result;
use crate::json::Json;
use crate::report::count;

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub args: Vec<Json>,
    pub expected: Json,
}

pub enum Entry {
    /// `path` leads from the top of the file to the function.
    Function {
        path: &'static str,
        signature: Signature,
    },
    Class {
        name: String,
        constructor: Signature,
        methods: Vec<Signature>,
    },
}

/// A name without its letter case and underscores: `dartResult` and `dart_result` are one.
pub fn folded(name: &str) -> String {
    name.trim_start_matches("r#").replace('_', "").to_lowercase()
}

impl Entry {
    /// Finds LeetCode's entry point among the helpers of a finished solution.
    pub fn choose(starter: &Starter, examples: &[Example]) -> Result<Self> {
        let of = |owner: &str| {
            Vec::from_iter(starter.functions.iter().filter(|f| f.owner.as_deref() == Some(owner)))
        };
        let mut functions = of("Solution");
        if functions.is_empty() || functions.iter().any(|function| function.name == "new") {
            let name = class_name(starter, examples)?;
            return class(&name, &of(&name), examples);
        }
        let entry = |function: &Function| match function.takes_self {
            true => Err(format!(
                "`{}` takes `self`, so the judge supplies an API that no driver has. Write it as \
                 a plain function of the examples' arguments",
                function.name
            )),
            false => {
                Ok(Entry::Function { path: "Solution::", signature: function.signature.clone()? })
            }
        };
        let fits = |function: &Function| entry(function).is_ok_and(|e| e.check(examples).is_ok());
        let signs: [&dyn Fn(&Function) -> bool; 3] =
            [&|f| f.is_public, &|f| !f.is_called, &|f| examples.is_empty() || fits(f)];
        for sign in signs {
            if functions.iter().any(|function| sign(function)) {
                functions.retain(|function| sign(function));
            }
        }
        let [function] = functions[..] else {
            let names =
                Vec::from_iter(functions.iter().map(|function| &*function.name)).join("`, `");
            return Err(format!("the judge could call any of `{names}`; leave `pub` on one only"));
        };
        entry(function)
    }

    /// The type of what is printed: the result, or else the first argument after the call.
    pub fn output(signature: &Signature) -> Result<&Type> {
        let in_place = signature.params.first().filter(|param| param.borrow == "&mut ");
        signature.returns.as_ref().or(in_place.map(|param| &param.kind)).ok_or(format!(
            "`{}` returns nothing and its first parameter is not `&mut`, so there is nothing to \
             compare; give it a result",
            signature.name
        ))
    }

    /// Refuses examples that the driver would misread.
    pub fn check(&self, examples: &[Example]) -> Result<()> {
        for (number, example) in (1..).zip(examples) {
            let checked = match self {
                Entry::Function { signature, .. } => {
                    check_args(signature, &example.args).and_then(|()| {
                        check_value("the output", Entry::output(signature)?, &example.expected)
                    })
                }
                Entry::Class { constructor, methods, .. } => {
                    check_calls(constructor, methods, example)
                }
            };
            checked.map_err(|cause| {
                format!(
                    "example {number} does not fit the starter: {cause}. If the site tests this \
                     problem in a way of its own, leave out the page and write the cases yourself"
                )
            })?;
        }
        Ok(())
    }
}

/// A design problem's example as its method names and their argument lists.
fn calls(example: &Example) -> Option<Vec<(&str, &[Json])>> {
    let [Json::List(names), Json::List(args)] = &example.args[..] else { return None };
    let calls = names.iter().zip(args).map(|(name, args)| name.text().zip(args.list()));
    calls.collect::<Option<_>>().filter(|_| names.len() == args.len() && !names.is_empty())
}

fn class_name(starter: &Starter, examples: &[Example]) -> Result<String> {
    let constructors = starter.functions.iter().filter(|function| function.name == "new");
    let mut classes: Vec<_> =
        constructors.filter_map(|function| function.owner.as_deref()).collect();
    let named = examples.first().and_then(calls).map(|calls| folded(calls[0].0));
    if classes.iter().any(|class| Some(folded(class)) == named) {
        classes.retain(|class| Some(folded(class)) == named);
    }
    match classes[..] {
        [class] => Ok(class.into()),
        [] => Err("the starter has no `impl Solution` and no type with `fn new`; copy it with Rust picked as the language".into()),
        _ => Err(format!("the class could be any of `{}`; give the page too", classes.join("`, `"))),
    }
}

fn class(name: &str, functions: &[&Function], examples: &[Example]) -> Result<Entry> {
    let used: Vec<_> =
        examples.iter().filter_map(calls).flatten().map(|call| folded(call.0)).collect();
    let (mut constructor, mut methods) = (None, Vec::new());
    for function in functions {
        // A helper may use any type, but a method that the judge calls may not.
        let is_helper = function.is_called && !used.contains(&folded(&function.name));
        if function.name == "new" {
            constructor = Some(function.signature.clone()?);
        } else if function.takes_self && !(is_helper && function.signature.is_err()) {
            methods.push(function.signature.clone()?);
        }
    }
    let constructor = constructor.filter(|_| !methods.is_empty());
    let constructor =
        constructor.ok_or(format!("`{name}` needs `fn new` and a method that takes `self`"))?;
    Ok(Entry::Class { name: name.into(), constructor, methods })
}

fn check_calls(constructor: &Signature, methods: &[Signature], example: &Example) -> Result<()> {
    let calls =
        calls(example).ok_or("it is not a list of methods and a list of their arguments")?;
    let results = example.expected.list().filter(|results| results.len() == calls.len());
    let results = results.ok_or("its output is not a list with a result for each call")?;
    check_args(constructor, calls[0].1)?;
    for ((name, args), result) in calls.iter().zip(results).skip(1) {
        let method = methods.iter().find(|method| folded(&method.name) == folded(name));
        let method = method.ok_or(format!("there is no method for {name:?}"))?;
        check_args(method, args)?;
        match &method.returns {
            Some(kind) => check_value(&format!("the result of `{}`", method.name), kind, result)?,
            None if *result == Json::Null => {}
            None => {
                return Err(format!("`{}` returns nothing, not {}", method.name, result.brief()));
            }
        }
    }
    Ok(())
}

fn check_args(Signature { name, params, .. }: &Signature, args: &[Json]) -> Result<()> {
    if args.len() != params.len() {
        return Err(format!(
            "`{name}` takes {}, not {}",
            count(params.len(), "argument"),
            args.len()
        ));
    }
    params
        .iter()
        .zip(args)
        .try_for_each(|(p, arg)| check_value(&format!("`{}`", p.name), &p.kind, arg))
}

fn check_value(what: &str, kind: &Type, value: &Json) -> Result<()> {
    match kind.holds(value) {
        true => Ok(()),
        false => Err(format!("{what} is `{}`, which cannot hold {}", kind.rust(), value.brief())),
    }
}
