#!/bin/sh
# Adds a helper's skeleton or a snippet to a problem. See --help.
self=$0
while [ -L "$self" ] && link=$(readlink -- "$self"); do
    case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/judge/launch.sh
. "${self%add.sh}./judge/launch.sh"
launch "${self%add.sh}.." add "$@"
