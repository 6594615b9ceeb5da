#!/bin/sh
# Runs a solution once, on your input. See --help.
self=$0
while [ -L "$self" ] && link=$(readlink -- "$self"); do
    case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/judge/launch.sh
. "${self%run.sh}./judge/launch.sh"
launch "${self%run.sh}.." run "$@"
