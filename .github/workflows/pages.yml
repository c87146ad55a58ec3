# Puts dist/ on GitHub Pages. It does nothing until the repository's variable DEPLOY_PAGES is "true".
name: Pages

on:
  workflow_run:
    workflows: [Tests]
    branches: [main]
    types: [completed]

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    # Not for a pull request, whose branch may be called main too.
    if: >-
      vars.DEPLOY_PAGES == 'true' && github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event != 'pull_request'
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - name: Install Git, without which the checkout is no repository
        run: apt-get update -qq && apt-get install -qq --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: scripts/build web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
