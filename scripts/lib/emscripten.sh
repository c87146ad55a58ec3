# shellcheck shell=bash
# Finds or installs Emscripten 4 and its SDL2 port.

emscripten_version=4.0.9
sdl_source=$NOVA_CACHE/sources/sdl2-2.32.4 # where cmake/Sources.cmake puts it

# Prints where Emscripten is to come from: path, emsdk or conda.
emscripten_origin() {
    if have emcc && [[ $(emcc -dumpversion 2>/dev/null) == 4.* ]]; then
        echo path
    elif installed "emsdk-$emscripten_version"; then
        echo emsdk
    elif installed "emscripten-$emscripten_version" || ! github_is_reachable; then
        echo conda
    else
        echo emsdk
    fi
}

check_emscripten() {
    if may_try_github && ! have curl; then
        need curl curl
        return # what else is needed depends on whether curl can reach GitHub
    fi
    case $(emscripten_origin) in
        emsdk) need git git && need python3 python3 && need xz-utils xz ;;
        conda) installed binaryen-121 || need_conda_for "Emscripten 4" ;;
    esac
}

install_emsdk() {
    git -c advice.detachedHead=false clone --quiet --depth=1 --branch="$emscripten_version" \
        https://github.com/emscripten-core/emsdk "$1" &&
        "$1/emsdk" install "$emscripten_version" &&
        "$1/emsdk" activate "$emscripten_version" >/dev/null
}

# Puts Emscripten on PATH. Call it in a subshell: conda's copy shadows node, python3, clang and ld.
use_emscripten() {
    local name
    case $(emscripten_origin) in
        emsdk)
            name=emsdk-$emscripten_version
            install_once "$name" install_emsdk
            export PATH=$NOVA_CACHE/$name/upstream/emscripten:$PATH
            export EM_CONFIG=$NOVA_CACHE/$name/.emscripten
            ;;
        conda)
            name=emscripten-$emscripten_version
            install_once "$name" conda_install "emscripten=$emscripten_version"
            # The package brings Binaryen 117, which lacks options that an optimised link uses.
            install_once binaryen-121 conda_install binaryen=121
            export PATH=$NOVA_CACHE/$name/bin:$PATH EM_BINARYEN_ROOT=$NOVA_CACHE/binaryen-121
            export EM_CACHE=$NOVA_CACHE/$name-libraries
            ;;
    esac
    if have ccache; then export EM_COMPILER_WRAPPER=ccache; fi
}

# Emscripten takes its copy of a local port for whole, even if the copying was interrupted.
discard_partial_sdl_port() {
    local port
    port=$(em-config PORTS)/sdl2
    diff -rq "$sdl_source" "$port"/* &>/dev/null || rm -rf "$port"
}

# The port downloads SDL from GitHub. Out of its reach, it is given Debian's copy of the release.
use_sdl_port() {
    if [[ ! -d $sdl_source ]]; then
        if [[ -d $(em-config PORTS)/sdl2 ]] || github_is_reachable; then return; fi
        cmake -DSOURCE=sdl2 -P cmake/Sources.cmake
    fi
    discard_partial_sdl_port
    export EMCC_LOCAL_PORTS=sdl2=$sdl_source
    export EMCC_LOGGING=0 # or every compiler call remarks on the local port
}
