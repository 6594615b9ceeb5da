#!/bin/sh
# Judges solutions on their stored cases. See --help.
self=$(readlink -f -- "$0") || exit 2
# shellcheck source=scripts/judge/launch.sh
. "${self%/*}/judge/launch.sh"
launch "${self%/*/*}" check "$@"
