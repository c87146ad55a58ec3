# shellcheck shell=bash
# Runs independent steps to the end, so that one run shows every failure.

failed_steps=""

# step NAME COMMAND...
step() {
    local name=$1 started=$SECONDS status
    shift
    say "$name"
    # Not `COMMAND || ...`, which would switch off `set -e` inside the command too.
    set +e
    (
        set -e
        "$@"
    )
    status=$?
    set -e
    if ((status == 0)); then
        say "$name: passed in $((SECONDS - started)) s"
    else
        say "$name: FAILED"
        failed_steps+=", $name"
    fi
}

finish_steps() { [[ -z $failed_steps ]] || die "Failed:${failed_steps#,}"; }
