#!/usr/bin/env bash
# tools/cut/site.sh NAME ALIAS system|advice: what the judge's table says of that alias's site.
# shellcheck disable=SC2154 # problem.sh sets the site's variables
# shellcheck disable=SC2034 # and it reads the others

die() {
    echo "submit: $*" >&2
    exit 2
}

root=$(dirname "$0")/../..
steps=$root/tools/judge
# shellcheck source=/dev/null
. "$steps/problem.sh"
choose_problem "$1/$2"
if [[ $3 == system ]]; then
    echo "$site_system"
elif [[ $site == core ]]; then
    echo "Build it with $site_advice."
else
    echo "On $site_name, choose $site_advice."
fi
