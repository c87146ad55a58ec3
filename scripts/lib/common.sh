# shellcheck shell=bash
# What every script starts with: the project's root as the working directory, the cache, and locks.

set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$(pwd -P)
cd "$root"

# Shared by all checkouts. cmake/Sources.cmake chooses the same folder.
export NOVA_CACHE=${NOVA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/nova-console}

# With relative paths in its keys, ccache serves every checkout from one cache.
export CCACHE_BASEDIR=$root

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Prints the comment at the top of the running script as its help, and exits with status $1.
usage() {
    sed -n '2,/^$/s/^# \{0,1\}//p' "scripts/${0##*/}"
    exit "$1"
}

job_count() { echo "${NOVA_JOBS:-$(getconf _NPROCESSORS_ONLN)}"; }

# locked NAME COMMAND...: runs the command in a subshell, while no other process holds NAME.
# The kernel drops the lock when its holder dies, so none is ever stale.
locked() {
    local name=$1
    shift
    mkdir -p "$NOVA_CACHE/locks"
    (
        if have flock; then
            flock --nonblock 9 || { say "Waiting for another run to set up $name" && flock 9; }
        else
            perl -e 'open(my $lock, ">&=", 9) or die; flock($lock, 2) or die' # macOS
        fi
        "$@"
    ) 9>"$NOVA_CACHE/locks/$name"
}

installed() { [[ -e $NOVA_CACHE/$1/.installed ]]; }

# install_once NAME INSTALLER [ARGUMENT...]: has `INSTALLER FOLDER ARGUMENT...` fill the cache's
# folder NAME. It is marked only when whole, so an interrupted installation starts again.
install_once() {
    installed "$1" || locked "$1" install_afresh "$@"
}

install_afresh() {
    local name=$1 installer=$2 folder=$NOVA_CACHE/$1
    shift 2
    if installed "$name"; then return; fi # by the run that we waited for
    say "Installing $name in $NOVA_CACHE"
    rm -rf "$folder"
    trap 'exit 130' INT # micromamba answers Ctrl+C with the status of success
    "$installer" "$folder" "$@" || die "Could not install $name. It is safe to try again."
    touch "$folder/.installed"
}

may_try_github() { [[ ${NOVA_UPSTREAM:-} != off ]]; }

github_is_reachable() {
    may_try_github &&
        curl --silent --head --fail --max-time 5 --output /dev/null https://github.com
}

conda_program() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install FOLDER PACKAGE...
conda_install() {
    "$(conda_program)" create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
}
