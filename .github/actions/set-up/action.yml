name: Set up
description: >-
  Gives a bare Debian container what the scripts need in order to fetch the rest, and keeps what
  they fetch and compile between runs.

runs:
  using: composite
  steps:
    - name: Install the tools that the scripts start from
      shell: bash
      run: |
        apt-get install -qq --yes --no-install-recommends bzip2 ccache curl ninja-build zstd
        git config --system --add safe.directory '*'
        {
          echo "NOVA_UPSTREAM=off" # conda-forge and Debian, as the scripts are tested
          echo "NOVA_CACHE=/var/cache/nova/tools"
          echo "CCACHE_DIR=/var/cache/nova/ccache"
          echo "CCACHE_MAXSIZE=1G"
          echo "npm_config_cache=/var/cache/nova/npm"
        } >>"$GITHUB_ENV"

    - uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-binary-path: /usr/local/bin/micromamba
        init-shell: none

    - uses: actions/setup-node@v5
      with:
        node-version: 22
        package-manager-cache: false

    - name: Keep the compilers, linters and sources
      uses: actions/cache@v4
      with:
        path: |
          /var/cache/nova/tools
          /var/cache/nova/npm
        key: tools-${{ github.job }}-${{ hashFiles('scripts/lib/tools.sh', 'scripts/lint', 'cmake/Sources.cmake', 'package-lock.json') }}
        restore-keys: tools-

    - name: Keep the object files
      uses: actions/cache@v4
      with:
        path: /var/cache/nova/ccache
        key: objects-${{ github.job }}-${{ github.sha }}
        restore-keys: |
          objects-${{ github.job }}-
          objects-
