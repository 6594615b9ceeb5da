fn main() {
    if let Err(reason) = check(&read(1), &read(2), &read(3)) {
        eprintln!("{reason}");
        process::exit(1);
    }
}
