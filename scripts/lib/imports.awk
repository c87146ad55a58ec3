# Reports each #include that runs against the project's one direction of imports:
#
#     lang, video, audio <- console <- debug <- lab, search <- host <- cli, web   and   cli <- library
#
# and each header that the core does without. tests/imports/ tries every pair of folders.

BEGIN {
    may_import["lang"] = may_import["video"] = may_import["audio"] = ""
    may_import["console"] = "lang video audio"
    may_import["debug"] = may_import["console"] " console"
    may_import["lab"] = may_import["search"] = may_import["debug"] " debug"
    may_import["host"] = may_import["lab"] " lab search"
    may_import["cli"] = may_import["web"] = may_import["host"] " host"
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
    imported = parts[1] == "nova" ? "library" : parts[1]  # its installed header

    if (header ~ /(^|\/)\.\.\//) {
        report("name " header " from core/, without ..")
    } else if (imported in may_import) {
        if (imported != layer && !index(" " may_import[layer] " ", " " imported " "))
            report(layer " may not import " imported)
    } else if (in_core && /#[ \t]*include[ \t]*"/) {
        report(header " is not named from core/")
    } else if (header ~ /^(format|iostream|[fios]stream)$/) {
        report("<" header "> adds too much to the WebAssembly")
    } else if (in_core && header ~ /^(SDL|imgui|emscripten|doctest)/) {
        report("the core has no dependency, so it may not include " header)
    } else if (in_core && layer != "cli" && header ~ /^(cstdio|filesystem|unistd|sys\/|chrono|ctime|random)/) {
        report("only cli may reach a file, a clock or chance, so " layer " may not include " header)
    }
}

END { exit failed }
