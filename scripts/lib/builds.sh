# shellcheck shell=bash
# The builds. CMakePresets.json has the settings of native, node and web.

# The variable, unlike -G, yields to the generator of a tree that already exists.
prefer_ninja() {
    if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
}

# configure PRESET [OPTION...]: quiet unless it fails, since it runs before every build.
configure() {
    local preset=$1 output command=(cmake)
    shift
    if [[ $preset == web || $preset == node ]]; then
        command=(emcmake cmake)
    elif have ccache; then
        set -- "$@" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
    else
        set -- "$@" -DCMAKE_CXX_COMPILER_LAUNCHER=
    fi
    prefer_ninja
    # A newer compiler's new warning should fail CI, but not stop someone who came to play.
    output=$("${command[@]}" --preset "$preset" -DNOVA_WARNINGS_AS_ERRORS="${CI:-OFF}" "$@" 2>&1) ||
        die "$output"
}

# compile FOLDER TARGETS: the targets are one argument, with spaces between them.
compile() {
    local targets
    read -ra targets <<<"$2"
    cmake --build "build/$1" --parallel "$(job_count)" --target "${targets[@]}"
}

# build_preset PRESET TARGETS [OPTION...]: runs take turns, since two CMakes in one folder fail.
build_preset() { locked "build-$1" build_preset_alone "$@"; }

build_preset_alone() {
    configure "$1" "${@:3}"
    compile "$1" "$2"
}

# build_native [OPTION...]
build_native() {
    say "Building build/native"
    build_preset native all "$@"
}

# A project that holds this one. With the flags and depth of build/native, it shares its ccache.
build_as_subdirectory() {
    local options=(-DCMAKE_BUILD_TYPE=Release -DNOVA_WARNINGS_AS_ERRORS="${CI:-OFF}")
    say "Building build/subdirectory"
    if have ccache; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
    prefer_ninja
    cmake -S tests/package/subdirectory -B build/subdirectory "${options[@]}" >/dev/null
    compile subdirectory all
}

build_node() (
    say "Building build/node"
    use_emscripten
    build_preset node all
)

build_wasm_module() (
    say "Building build/web (the first time, Emscripten takes a minute or two over its libraries)"
    use_emscripten
    use_sdl_port
    build_preset web all
)

build_site() {
    use_node
    locked site build_site_alone
}

build_site_alone() {
    build_wasm_module
    use_node_packages
    say "Building dist"
    npm run --silent build
}
