# shellcheck shell=sh
# launch ROOT COMMAND [ARGUMENT...] runs the judge, building it first if its source has changed.
#
# It calls rustc and not cargo, which is slow to start and gives up on a half-made folder in bins/.
launch() {
    judge_source=$1/scripts/judge
    judge=$1/target/judge/judge
    for judge_file in "$judge_source"/src/*.rs "$judge_source"/src/*/*.rs "$judge_source"/src/*/*/*.rs \
        "$judge_source"/templates/* "$judge_source"/templates/*/*; do
        # shellcheck disable=SC3013 # every sh in use has -nt, and it costs no process
        if [ ! -x "$judge" ] || [ "$judge_file" -nt "$judge" ]; then
            build_judge || exit 2
            break
        fi
    done
    exec "$judge" --workspace "$@"
}

# The rename is atomic, so two runs may build at once.
build_judge() (
    if ! command -v rustc >/dev/null; then
        echo "error: rustc is not on the PATH; install Rust 1.88 or later with rustup" >&2
        exit 2
    fi
    echo "Building the judge; this happens once." >&2
    cd "$judge_source" && mkdir -p "${judge%/*}" && folder=$(mktemp -d "$judge.XXXXXX") || exit 2
    trap 'rm -rf "$folder"' EXIT
    trap 'exit 2' HUP INT TERM
    if ! rustc --edition=2024 -Copt-level=2 -Cstrip=symbols -Awarnings --crate-name=judge \
        --out-dir "$folder" src/main.rs </dev/null >&2; then
        echo "error: the judge did not build; it needs Rust 1.88 or later" >&2
        exit 2
    fi
    mv -f "$folder/judge" "$judge"
)
