# shellcheck shell=bash
# Finds or installs Node, and the packages of package-lock.json.

node_is_recent() {
    have node && have npm && [[ $(node --version) =~ ^v([0-9]+)\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= 20019))
}

check_node() { node_is_recent || installed node-22 || need_conda_for "Node 20.19 or later"; }

use_node() {
    if node_is_recent; then return; fi
    install_once node-22 conda_install nodejs=22
    export PATH=$NOVA_CACHE/node-22/bin:$PATH
}

use_node_packages() {
    use_node
    locked npm install_node_packages
}

install_node_packages() {
    local installed_from=node_modules/.installed-from.json
    if cmp -s package-lock.json "$installed_from"; then return; fi
    say "Installing the npm packages"
    npm ci --include=dev --prefer-offline --no-audit --no-fund --no-update-notifier --loglevel=error
    cp package-lock.json "$installed_from"
}
