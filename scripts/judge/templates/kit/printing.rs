//! Printing a large input in big pieces. A system call for each line would take most of the time.

use std::cell::RefCell;
use std::fmt::Write as _;

thread_local! {
    static HELD: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn start_holding() {
    HELD.with(|held| {
        held.borrow_mut().get_or_insert_with(String::new);
    });
}

pub fn release() {
    print!("{}", HELD.with(RefCell::take).unwrap_or_default());
}

pub fn hold(text: std::fmt::Arguments, end: &str) {
    HELD.with(|held| match &mut *held.borrow_mut() {
        Some(held) => {
            write!(held, "{text}{end}").expect("a value can be formatted");
            if held.len() > 1 << 16 {
                print!("{held}");
                held.clear();
            }
        }
        None => print!("{text}{end}"),
    });
}

// The judge gives these to a generator in the place of `print!` and `println!`.
#[allow(unused_macros)]
macro_rules! held_print {
    ($($text:tt)*) => { $crate::kit::printing::hold(format_args!($($text)*), "") };
}
#[allow(unused_macros)]
macro_rules! held_println {
    () => { $crate::kit::printing::hold(format_args!(""), "\n") };
    ($($text:tt)*) => { $crate::kit::printing::hold(format_args!($($text)*), "\n") };
}
#[allow(unused_imports)]
pub(crate) use {held_print, held_println};
