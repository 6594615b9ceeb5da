#!/bin/sh
# Judges solutions on their stored cases. See --help.
self=$0
while [ -L "$self" ] && link=$(readlink -- "$self"); do
    case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/judge/launch.sh
. "${self%check.sh}./judge/launch.sh"
launch "${self%check.sh}.." check "$@"
