#!/usr/bin/env bash
# Checks that scripts/lib/imports.awk allows the imports of docs/console/architecture.md, and no others.
set -euo pipefail

rule=$PWD/scripts/lib/imports.awk
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# allowed FOLDER HEADER: whether a file in that folder may include that header.
allowed() {
    mkdir -p "$1"
    echo "#include $2" >"$1/file.h"
    awk -f "$rule" "$1/file.h" >/dev/null
}

for folder in core/{lang,video,audio,console,debug,lab,search,host,cli,library} web; do
    printf '%s:' "$folder"
    for other in lang video audio console debug lab search host cli library web; do
        if allowed "$folder" "\"$other/file.h\""; then printf ' %s' "$other"; fi
    done
    for header in '<nova/console.h>' '"overlay/box.h"' '"../file.h"' '<SDL.h>' '<cstdio>' \
        '<iostream>' '<array>'; do
        if allowed "$folder" "$header"; then printf ' %s' "$header"; fi
    done
    echo
done >found
if allowed core/newcomer '<array>'; then echo "a new folder is not noticed" >>found; fi

diff - found <<'END'
core/lang: lang <array>
core/video: video <array>
core/audio: audio <array>
core/console: lang video audio console <array>
core/debug: lang video audio console debug <array>
core/lab: lang video audio console debug lab <array>
core/search: lang video audio console debug search <array>
core/host: lang video audio console debug lab search host <array>
core/cli: lang video audio console debug lab search host cli <cstdio> <array>
core/library: lang video audio console debug lab search host cli library <nova/console.h> <array>
web: lang video audio console debug lab search host web "overlay/box.h" <SDL.h> <cstdio> <array>
END
