#!/bin/sh
# Prints the text to submit, once it is proved. See --help.
self=$(readlink -f -- "$0") || exit 2
# shellcheck source=scripts/judge/launch.sh
. "${self%/*}/judge/launch.sh"
launch "${self%/*/*}" submit "$@"
