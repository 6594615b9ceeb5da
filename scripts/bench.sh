#!/bin/sh
# Measures the solutions and the judge. See --help.
self=$(readlink -f -- "$0") || exit 2
# shellcheck source=scripts/judge/launch.sh
. "${self%/*}/judge/launch.sh"
launch "${self%/*/*}" bench "$@"
