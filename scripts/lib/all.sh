# shellcheck shell=bash
# The one file that a script sources.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
source scripts/lib/prerequisites.sh
source scripts/lib/emscripten.sh
source scripts/lib/node.sh
source scripts/lib/builds.sh
source scripts/lib/linters.sh
source scripts/lib/clang.sh
source scripts/lib/steps.sh
