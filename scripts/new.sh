#!/bin/sh
# Adds a problem. See --help.
self=$(readlink -f -- "$0") || exit 2
# shellcheck source=scripts/judge/launch.sh
. "${self%/*}/judge/launch.sh"
launch "${self%/*/*}" new "$@"
