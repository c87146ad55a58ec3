# shellcheck shell=bash
# Finds or installs a clang with the sanitizers' and libFuzzer's libraries, and builds with it.

clang_version=22

# Prints the path of a clang++ on PATH that will do. Those before 16 lack parts of C++20.
system_clang() {
    local clang
    clang=$(command -v "clang++-$clang_version" || command -v clang++) &&
        [[ $("$clang" -dumpversion) =~ ^[0-9]+ ]] && ((BASH_REMATCH[0] >= 16)) &&
        compgen -G "$("$clang" -print-resource-dir)/lib/*/libclang_rt.fuzzer*" >/dev/null &&
        echo "$clang"
}

check_clang() {
    installed "clang-$clang_version" || system_clang >/dev/null ||
        need_conda_for "clang with libFuzzer (unless clang 16 or later is on PATH with it)"
}

# build_with_clang PRESET TARGET...
build_with_clang() (
    local preset=$1 name=clang-$clang_version clang
    shift
    if installed "$name" || ! clang=$(system_clang); then
        install_once "$name" conda_install \
            "clangxx=$clang_version" "compiler-rt=$clang_version" "llvm-tools=$clang_version"
        clang=$NOVA_CACHE/$name/bin/clang++
    fi
    say "Building build/$preset"
    export CCACHE_NOHASHDIR=1 # or line tables would keep checkouts from sharing the cache
    build_preset "$preset" "$*" -DCMAKE_CXX_COMPILER="$clang"
)
