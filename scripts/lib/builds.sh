# shellcheck shell=bash
# The builds. CMakePresets.json has their settings.

# With relative paths in its keys, ccache serves every checkout from one cache.
export CCACHE_BASEDIR=$PWD CMAKE_CXX_COMPILER_LAUNCHER=""
if have ccache; then CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
# The variable, unlike -G, yields to the generator of a folder that already exists.
if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi

# configure PRESET [OPTION...]: quiet unless it fails, since it runs before every build.
configure() {
    local cmake=(cmake) output
    if [[ $1 == web || $1 == node ]]; then cmake=(emcmake cmake); fi
    # A newer compiler's new warning should fail CI, but not stop someone who came to play.
    output=$("${cmake[@]}" --preset "$@" -DNOVA_WARNINGS_AS_ERRORS="${CI:-OFF}" 2>&1) || die "$output"
}

# build PRESET TARGET...: runs take turns, since two CMakes in one folder fail.
build() { locked "build-$1" build_alone "$@"; }

build_alone() {
    case $1 in
        web | node) use_emscripten ;;
        sanitize | fuzz) use_clang ;;
    esac
    say "Building build/$1"
    configure "$1"
    cmake --build "build/$1" --parallel "$NOVA_JOBS" --target "${@:2}"
}

# provide NEED...: requires them all, and then makes those that are builds.
provide() {
    require "$@"
    if wants 'web|node|nodejs'; then use_node; fi
    if wants native; then build native nova nova_library; fi
    if wants tests; then build native all; fi
    if wants node; then build node nova; fi
    if wants web; then
        build web all
        locked npm install_node_packages
        say "Building dist"
        locked site npm run --silent build
    fi
}
