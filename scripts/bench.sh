#!/bin/sh
# Measures the solutions and the judge. See --help.
self=$0
while [ -L "$self" ] && link=$(readlink -- "$self"); do
    case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/judge/launch.sh
. "${self%bench.sh}./judge/launch.sh"
launch "${self%bench.sh}.." bench "$@"
