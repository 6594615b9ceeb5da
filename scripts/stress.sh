#!/bin/sh
# Searches for a failing input, and shrinks it. See --help.
self=$(readlink -f -- "$0") || exit 2
# shellcheck source=scripts/judge/launch.sh
. "${self%/*}/judge/launch.sh"
launch "${self%/*/*}" stress "$@"
