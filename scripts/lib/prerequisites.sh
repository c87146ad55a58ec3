# shellcheck shell=bash
# What must be on the machine before a script can fetch the rest into the cache.

missing_packages="" # Debian's names, each after a space
missing_conda_for="" # what only conda-forge can supply here, each after a comma

# need PACKAGE COMMAND...: the package is missing unless one of the commands is on PATH.
need() {
    local package=$1 command
    shift
    for command in "$@"; do
        if have "$command"; then return; fi
    done
    [[ "$missing_packages " == *" $package "* ]] || missing_packages+=" $package"
}

need_conda_for() {
    conda_program >/dev/null || [[ $missing_conda_for == *"$1"* ]] || missing_conda_for+=", $1"
}

# An older one fails with a message about presets, which does not name the cause.
cmake_is_too_old() {
    have cmake && [[ $(cmake --version) =~ ([0-9]+)\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] < 3021))
}

# The places that tests/browser/support/browsers.js looks in.
check_chromium() {
    need chromium "${NOVA_CHROMIUM:-chromium}" chromium-browser google-chrome google-chrome-stable \
        /Applications/Chromium.app/Contents/MacOS/Chromium \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# The places that tests/browser/firefox.test.js looks in.
check_firefox() {
    need firefox-esr "${NOVA_FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox
}

check_prerequisites() {
    local purpose
    missing_packages="" missing_conda_for=""
    need cmake cmake
    need make make ninja
    for purpose in "$@"; do
        case $purpose in
            native) need g++ "${CXX:-c++}" g++ clang++ ;;
            wasm) check_emscripten && check_node ;;
            node) check_node ;;
            lua) need lua5.4 lua5.4 && need luajit luajit ;;
            clang) check_clang ;;
            browser) check_chromium ;;
            firefox) check_firefox ;;
            lint) need git git && check_linters && check_node ;;
        esac
    done
}

install_debian_packages() {
    say "Installing $*"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

can_install_debian_packages() { ((EUID == 0)) && have apt-get; }

report_missing() {
    echo "Some things must be installed first."
    if [[ -n $missing_packages ]] && have apt-get; then
        printf '\n  sudo apt-get update && sudo apt-get install%s\n' "$missing_packages"
    elif [[ -n $missing_packages ]]; then
        printf '\n  With your package manager:%s\n' "$missing_packages"
    fi
    if cmake_is_too_old; then
        printf '\n  CMake 3.21 or later, in place of %s:\n' "$(command -v cmake)"
        echo "  https://cmake.org/download/"
    fi
    if [[ -n $missing_conda_for ]]; then
        printf '\n  micromamba, mamba or conda, to fetch%s. It needs no root:\n' "${missing_conda_for#,}"
        echo "  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    fi
    printf '\nThen run this command again.\n'
}

# require PURPOSE...: makes sure of everything for each, as check_prerequisites lists them.
# Root installs Debian's packages; anyone else is told of all that is missing in one message.
require() {
    check_prerequisites "$@"
    if [[ -n $missing_packages ]] && can_install_debian_packages; then
        # shellcheck disable=SC2086 # a list of words
        locked apt install_debian_packages $missing_packages
        check_prerequisites "$@"
    fi
    if [[ -n $missing_packages$missing_conda_for ]] || cmake_is_too_old; then die "$(report_missing)"; fi
}
