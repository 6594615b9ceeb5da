#!/bin/sh
# The test command. It needs only Rust, with rustfmt and clippy.
set -eu
CDPATH='' cd -P -- "$(dirname -- "$0")/.."

case ${1-} in
'') ;;
-h | --help)
    cat <<'END'
Usage: scripts/test.sh

Runs rustfmt and clippy on all Rust, every test, check.sh, the known mistakes
and a short seeded stress test. A test that needs scripts/toolchains.sh prints
SKIPPED without it, or fails if JUDGE_NO_SKIPS is set.
END
    exit
    ;;
*) echo "error: scripts/test.sh takes no arguments" >&2 && exit 2 ;;
esac

# shellcheck source=scripts/judge/launch.sh
. scripts/judge/launch.sh
templates=scripts/judge/templates
mkdir -p target
scratch=$(mktemp -d target/lint.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

# lint EDITION FILE [FLAG...]
lint() {
    edition=$1 && shift
    clippy-driver --edition "$edition" --emit=metadata --out-dir "$scratch" -Dwarnings "$@"
}

# A helper is linted as the judge compiles it: in its problem's edition, with the driver or the kit.
lint_helper() {
    id=${1#testcases/} && package=bins/${id%%/*}
    edition=$(sed -n 's/^edition = "\(.*\)".*/\1/p' "$package/Cargo.toml")
    rustfmt --check --edition "${edition:=2021}" "$1"
    (launch "$PWD" assemble "$1") >"$scratch/helper.rs"
    lint "$edition" "$scratch/helper.rs" --remap-path-prefix "$scratch/helper.rs=$1"
}

echo "== Formatting and lints"
cargo fmt --all --check
cargo clippy --quiet --workspace --all-targets -- -Dwarnings
# The tests lint the driver pieces, in the drivers that they make up.
find scripts/judge -name '*.rs' -exec rustfmt --check --edition 2024 {} +
lint 2021 $templates/kit.rs --crate-type lib
for file in $templates/stdin.rs scripts/judge/tests/programs/*.rs; do
    lint 2021 "$file"
done
lint 2024 scripts/judge/tests/glue/lib.rs --crate-type lib
find testcases -name '*.rs' ! -name 'ce-*' | while IFS= read -r file; do
    lint_helper "$file"
done

echo "== Tests"
cargo test --quiet --workspace --no-fail-fast

echo "== Cases"
scripts/check.sh
scripts/check.sh --wrong
scripts/stress.sh --seed 1 --runs 300
