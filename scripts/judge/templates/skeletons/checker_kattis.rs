fn main() {
    let output = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if let Err(reason) = check(&read(1), &output, &read(2)) {
        eprintln!("{reason}");
        process::exit(43);
    }
    process::exit(42);
}
