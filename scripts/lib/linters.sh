# shellcheck shell=bash
# Finds or installs the linters, and runs them.

# One major version for everyone, since each formats and warns a little differently. This is
# the first whose clang-tidy skips system headers, which makes it several times as fast.
llvm_version=22
actionlint_version=1.7.12

# Prints the folder of an LLVM of that version on PATH, if it has all the tools.
system_llvm() {
    local tidy folder
    tidy=$(command -v "clang-tidy-$llvm_version" || command -v clang-tidy) &&
        [[ $("$tidy" --version) == *"version $llvm_version."* ]] &&
        folder=$(dirname "$(realpath "$tidy")") &&
        [[ -x $folder/clang && -x $folder/clang-format && -x $folder/clang-scan-deps ]] &&
        echo "$folder"
}

linters_come_from_conda() { installed "lint-$llvm_version" || conda_program >/dev/null; }

check_linters() {
    if linters_come_from_conda; then return; fi
    if system_llvm >/dev/null; then
        need shellcheck shellcheck
        have actionlint || need_conda_for actionlint
    else
        need_conda_for "clang-format and clang-tidy $llvm_version (unless LLVM $llvm_version is on PATH)"
    fi
}

use_linters() {
    if linters_come_from_conda; then
        install_once "lint-$llvm_version" \
            conda_install "clang-tools=$llvm_version" "clang=$llvm_version" shellcheck=0.11
        llvm=$NOVA_CACHE/lint-$llvm_version/bin
        shellcheck=$llvm/shellcheck
    else
        llvm=$(system_llvm)
        shellcheck=shellcheck
    fi
}

format_cpp() { "$llvm/clang-format" -i "$@"; }
lint_format() { "$llvm/clang-format" --dry-run --Werror "$@"; }
lint_imports() { awk -f scripts/lib/imports.awk "$@"; }
lint_shell() { "$shellcheck" --external-sources "$@"; }

# It checks each `run:` with ShellCheck too.
lint_workflows() {
    local name=actionlint-$actionlint_version actionlint=actionlint
    if installed "$name" || conda_program >/dev/null; then
        install_once "$name" conda_install "actionlint=$actionlint_version"
        actionlint=$NOVA_CACHE/$name/bin/actionlint
    fi
    "$actionlint" -shellcheck "$shellcheck" "$@"
}

# Configures the web build, and prints the options that em++ passes to clang.
emscripten_flags() {
    set -e # which a command substitution switches off
    {
        use_emscripten
        use_sdl_port
        configure web -B build/lint/web
        # The first compilation with the port installs SDL's headers.
        em++ --use-port=sdl2 -flto -fsyntax-only -xc++ /dev/null
    } >&2
    env -u EM_COMPILER_WRAPPER em++ --use-port=sdl2 -flto --cflags
}

lint_tidy() {
    local flags=""
    # Warnings as errors whatever the caller's CI variable says, so that all share their results.
    CI=true configure native -B build/lint/native
    if [[ " $*" == *" web/"* ]]; then flags=$(CI=true emscripten_flags); fi
    CLANG=$llvm/clang CLANG_SCAN_DEPS=$llvm/clang-scan-deps CLANG_TIDY=$llvm/clang-tidy \
        EMSCRIPTEN_FLAGS=$flags NOVA_JOBS=$(job_count) node scripts/lib/tidy.mjs "$@"
}

format_scripts() {
    use_node_packages
    npx --no-install prettier --write --log-level warn "$@"
}

# lint_scripts [FILE...]: ESLint and Prettier, then the layers and tsc, which know only the whole shell.
lint_scripts() {
    use_node_packages
    if (($# == 0)); then
        npm run --silent lint
    else
        npx --no-install eslint --max-warnings 0 "$@"
        npx --no-install prettier --check --log-level warn "$@"
        if [[ "$* " == *".ts "* ]]; then
            npx --no-install depcruise shell
            npx --no-install tsc
        fi
        if [[ "$*" == *shell/pages/offline/* ]]; then npx --no-install tsc -p shell/pages/offline; fi
    fi
}
