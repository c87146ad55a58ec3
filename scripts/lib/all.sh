# shellcheck shell=bash
# The one file that a script sources. It moves to the project's root, and answers --help.

set -euo pipefail
[[ $0 == /* ]] && script=$0 || script=$PWD/$0
cd -P "$(dirname "${BASH_SOURCE[0]}")/../.."

# Shared by all checkouts. cmake/Sources.cmake chooses the same folder.
export NOVA_CACHE=${NOVA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/nova-console}
export NOVA_JOBS=${NOVA_JOBS:-$(getconf _NPROCESSORS_ONLN)}

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Prints the comment at the top of the running script, and exits with status $1.
usage() {
    sed -n '2,/^$/s/^# \{0,1\}//p' "$script"
    exit "$1"
}

# have COMMAND...: whether any of them is on PATH.
have() { [[ -n $(command -v "$@") ]]; }

# locked NAME COMMAND...: runs the command in a subshell, while no other process holds NAME.
# The kernel drops the lock when its holder dies, so none is ever stale.
locked() {
    mkdir -p "$NOVA_CACHE/locks"
    (
        if have flock; then
            flock --nonblock 9 || { say "Waiting for another run to finish with $1" && flock 9; }
        else
            perl -e 'open(my $lock, ">&=", 9) or die; flock($lock, 2) or die' # macOS
        fi
        "${@:2}"
    ) 9>"$NOVA_CACHE/locks/$1"
}

failed_steps=""

# step NAME COMMAND...: a failure is left for finish_steps, so that one run shows them all.
step() {
    local started=$SECONDS status
    say "$1"
    set +e # `COMMAND || ...` would switch off `set -e` inside the command too
    (set -e && "${@:2}")
    status=$?
    set -e
    if ((status == 0)); then
        say "$1: passed in $((SECONDS - started)) s"
    else
        say "$1: FAILED"
        failed_steps+=", $1"
    fi
}

finish_steps() { [[ -z $failed_steps ]] || die "Failed:${failed_steps#,}"; }

source scripts/lib/tools.sh
source scripts/lib/builds.sh

case ${1:-} in -h | --help) usage 0 ;; esac
