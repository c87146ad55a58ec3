# Reports each #include that runs against the project's one direction of imports:
#
#     lang, video, audio <- console <- debug <- cli, web     and     cli <- library
#
# and each header that the core does without.

BEGIN {
    may_import["lang"] = may_import["video"] = may_import["audio"] = ""
    may_import["console"] = "lang video audio"
    may_import["debug"] = may_import["console"] " console"
    may_import["cli"] = may_import["web"] = may_import["debug"] " debug"
    may_import["library"] = may_import["cli"] " cli"
}

function report(fault) {
    printf "%s:%d: error: %s\n", FILENAME, FNR, fault
    failed = 1
}

FNR == 1 {
    split(FILENAME, parts, "/")
    in_core = parts[1] == "core"
    layer = in_core ? parts[2] : parts[1]
    if (in_core && !(layer in may_import)) report(layer " has no place in scripts/lib/imports.awk")
}

layer in may_import && /^[ \t]*#[ \t]*include/ {
    split($0, parts, /["<>]/)
    header = parts[2]
    split(header, parts, "/")
    imported = parts[1]

    if (header ~ /(^|\/)\.\.\//) {
        report("name " header " from core/, without ..")
    } else if (imported in may_import) {
        if (imported != layer && !index(" " may_import[layer] " ", " " imported " "))
            report(layer " may not import " imported)
    } else if (header ~ /^(format|iostream|[fios]stream)$/) {
        report("<" header "> adds too much to the WebAssembly")
    } else if (in_core && header ~ /^(SDL|imgui|emscripten|doctest)/) {
        report("the core has no dependency, so it may not include " header)
    }
}

END { exit failed }
