# shellcheck shell=bash
# What must be on the machine before a script can fetch the rest into the cache.

missing_packages="" # Debian's names, each after a space
missing_snaps="" # the same, for what Ubuntu keeps out of apt
missing_conda_for="" # what only conda-forge can supply here, each after a comma

have_any() {
    local command
    for command in "$@"; do
        if have "$command"; then return; fi
    done
    return 1
}

# need PACKAGE COMMAND...: the package is missing unless one of the commands is on PATH.
need() {
    have_any "${@:2}" || [[ "$missing_packages " == *" $1 "* ]] || missing_packages+=" $1"
}

# need_file PACKAGE PATTERN: the same for a package with no command. The pattern is of Debian's paths.
need_file() {
    if have apt-get && ! compgen -G "$2" >/dev/null; then need "$1"; fi
}

is_ubuntu() { [[ -r /etc/os-release && $(</etc/os-release) =~ ID(_LIKE)?=\"?ubuntu ]]; }

# need_browser SNAP PACKAGE COMMAND...: one name that apt does not know fails its whole command.
need_browser() {
    if is_ubuntu; then
        have_any "${@:3}" || [[ $missing_snaps == *" $1"* ]] || missing_snaps+=" $1"
    else
        need "${@:2}"
    fi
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
    need_browser chromium chromium "${NOVA_CHROMIUM:-chromium}" chromium-browser \
        google-chrome google-chrome-stable /Applications/Chromium.app/Contents/MacOS/Chromium \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# The places that tests/browser/firefox.test.js looks in.
check_firefox() {
    need_browser firefox firefox-esr "${NOVA_FIREFOX:-firefox-esr}" firefox \
        /Applications/Firefox.app/Contents/MacOS/firefox
}

# The driver brings the browser, and the rest give it a display, WebGL and sound.
check_webkit() {
    need webkit2gtk-driver "${NOVA_WEBKIT:-WebKitWebDriver}"
    need xvfb xvfb-run
    need xauth xauth
    need dbus-x11 dbus-launch
    need_file libgl1-mesa-dri '/usr/lib*/*/dri/swrast_dri.so'
    need_file gstreamer1.0-plugins-base '/usr/lib*/*/gstreamer-1.0/libgstaudioconvert.so'
    need_file gstreamer1.0-plugins-good '/usr/lib*/*/gstreamer-1.0/libgstautodetect.so'
}

check_prerequisites() {
    local purpose
    missing_packages="" missing_snaps="" missing_conda_for=""
    need cmake cmake
    need make make ninja
    for purpose in "$@"; do
        case $purpose in
            native) need g++ "${CXX:-c++}" g++ clang++ ;;
            wasm) check_emscripten && check_node ;;
            node) check_node ;;
            lua) need lua5.4 lua5.4 && need luajit luajit ;;
            python) need python3 python3 ;;
            clang) check_clang ;;
            browser) check_chromium ;;
            firefox) check_firefox ;;
            webkit) check_webkit ;;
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
    if [[ -n $missing_snaps ]]; then
        printf '\n  sudo snap install%s\n' "$missing_snaps"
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
    local tried=""
    check_prerequisites "$@"
    # Once curl is there, more may turn out to be missing.
    while [[ -n $missing_packages && $missing_packages != "$tried" ]] && can_install_debian_packages; do
        tried=$missing_packages
        # shellcheck disable=SC2086 # a list of words
        locked apt install_debian_packages $missing_packages
        check_prerequisites "$@"
    done
    if [[ -n $missing_packages$missing_snaps$missing_conda_for ]] || cmake_is_too_old; then
        die "$(report_missing)"
    fi
}
