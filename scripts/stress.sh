#!/bin/sh
# Searches for a failing input, and shrinks it. See --help.
self=$0
while [ -L "$self" ] && link=$(readlink -- "$self"); do
    case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/judge/launch.sh
. "${self%stress.sh}./judge/launch.sh"
launch "${self%stress.sh}.." stress "$@"
