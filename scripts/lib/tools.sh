# shellcheck shell=bash
# The tools: those that the machine must have, and those that conda-forge puts in the cache.

can_use_apt() { ((EUID == 0)) && have apt-get; }
is_ubuntu() { [[ -r /etc/os-release && $(</etc/os-release) =~ ID(_LIKE)?=\"?ubuntu ]]; }

apt_install() {
    say "Installing $*"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# is_at_least COMMAND MAJOR MINOR
is_at_least() {
    have "$1" && [[ $("$1" --version) =~ ([0-9]+)\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= $2 * 1000 + $3))
}

have_node() { have npm && is_at_least node 20 19; }
have_emscripten() { have emcc && [[ $(emcc -dumpversion) == 4.* ]]; }

# wants 'NEED|NEED...': whether the latest `require` named one of them.
wants() { [[ $needs =~ \ ($1)\  ]]; }

# advise LINE...: adds a paragraph to the message of `require`.
advise() { advice+=$'\n'$(printf '\n  %s' "$@"); }

# need PACKAGE COMMAND...: Debian's package is missing unless one of the commands is on PATH.
need() { have "${@:2}" || packages+=" $1"; }

# need_browser SNAP PACKAGE COMMAND...: Ubuntu's apt has no browsers, and would refuse the whole list.
need_browser() { if is_ubuntu; then have "${@:3}" || snaps+=" $1"; else need "${@:2}"; fi; }

# require NEED...: checks for what the builds and tools of these names start from. Root gets
# Debian's packages installed. Whatever else is missing is named in one message.
require() {
    local packages="" snaps="" from_conda="" advice=""
    needs=" $* "
    need cmake cmake
    need make make ninja
    if wants 'native|tests|lint'; then need g++ "${CXX:-c++}" g++ clang++; fi
    if wants 'git|lint'; then need git git; fi
    if wants python; then need python3 python3; fi
    if wants lua; then need lua5.4 lua5.4 && need luajit luajit; fi
    # The browsers' names are those that the tests look for.
    if wants chromium; then
        need_browser chromium chromium "${NOVA_CHROMIUM:-chromium}" chromium-browser \
            google-chrome google-chrome-stable /Applications/Chromium.app/Contents/MacOS/Chromium \
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    fi
    if wants firefox; then
        need_browser firefox firefox-esr "${NOVA_FIREFOX:-firefox-esr}" firefox \
            /Applications/Firefox.app/Contents/MacOS/firefox
    fi
    if wants webkit; then
        need webkit2gtk-driver "${NOVA_WEBKIT:-WebKitWebDriver}"
        need xvfb xvfb-run && need xauth xauth && need dbus-x11 dbus-launch
    fi
    if wants 'web|node|lint' && ! have_emscripten; then from_conda+=", Emscripten 4"; fi
    if wants 'web|node|lint|nodejs' && ! have_node; then from_conda+=", Node 20.19 or later"; fi
    if wants 'sanitize|fuzz|lint'; then from_conda+=", LLVM 22"; fi

    if [[ -n $packages ]] && can_use_apt; then
        # shellcheck disable=SC2086 # a list of words
        locked apt apt_install $packages
    elif [[ -n $packages ]] && have apt-get; then
        advise "sudo apt-get update && sudo apt-get install$packages"
    elif [[ -n $packages ]]; then
        advise "With your package manager:$packages"
    fi
    if [[ -n $snaps ]]; then advise "sudo snap install$snaps"; fi
    # An older one fails with a message about presets, which does not name the cause.
    if have cmake && ! is_at_least cmake 3 21; then
        advise "CMake 3.21 or later, in place of $(command -v cmake):" https://cmake.org/download/
    fi
    if [[ -n $from_conda ]] && ! have micromamba mamba conda; then
        advise "micromamba, mamba or conda, to fetch${from_conda#,}. It needs no root:" \
            https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
    fi
    [[ -z $advice ]] || die "Some things must be installed first.$advice" "" "Then run this command again."
}

# conda_install NAME PACKAGE...: fills the cache's folder NAME, once. The folder is marked only when
# it is whole, so an interrupted installation starts again.
conda_install() { locked "$1" conda_install_alone "$@"; }

conda_install_alone() {
    local folder=$NOVA_CACHE/$1 conda
    if [[ -e $folder/.installed ]]; then return; fi
    say "Installing $1 in $NOVA_CACHE"
    rm -rf "$folder"
    conda=$(command -v micromamba || command -v mamba || command -v conda)
    trap 'exit 130' INT # micromamba answers Ctrl+C with the status of success
    "$conda" create --yes --quiet --override-channels --channel conda-forge --prefix "$folder" "${@:2}" ||
        die "Could not install $1. It is safe to try again."
    touch "$folder/.installed"
}

# Call it in a subshell: conda's Emscripten brings its own node, python3, clang and ld.
use_emscripten() {
    # ccache must wrap the clang inside em++, and not em++ itself.
    export EM_COMPILER_WRAPPER=$CMAKE_CXX_COMPILER_LAUNCHER CMAKE_CXX_COMPILER_LAUNCHER=""
    if have_emscripten; then return; fi
    conda_install emscripten-4.0.9 emscripten=4.0.9
    # That package brings Binaryen 117, which lacks options that an optimised link uses.
    conda_install binaryen-121 binaryen=121
    export PATH=$NOVA_CACHE/emscripten-4.0.9/bin:$PATH EM_BINARYEN_ROOT=$NOVA_CACHE/binaryen-121
    export EM_CACHE=$NOVA_CACHE/emscripten-4.0.9-libraries
}

use_clang() {
    conda_install clang-22 clangxx=22 compiler-rt=22 llvm-tools=22
    export CXX=$NOVA_CACHE/clang-22/bin/clang++
    export CCACHE_NOHASHDIR=1 # or line tables would keep checkouts from sharing the cache
}

use_node() {
    if have_node; then return; fi
    conda_install node-22 nodejs=22
    export PATH=$NOVA_CACHE/node-22/bin:$PATH
}

install_node_packages() {
    if cmp -s package-lock.json node_modules/.installed-from.json; then return; fi
    say "Installing the npm packages"
    npm ci --include=dev --prefer-offline --no-audit --no-fund --no-update-notifier --loglevel=error
    cp package-lock.json node_modules/.installed-from.json
}
