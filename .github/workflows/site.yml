name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - name: Build and test
        run: python3 tools/dev.py test
      - uses: actions/upload-artifact@v7
        with:
          name: tableside-site
          path: tableside-site.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # Apart from the rest, so that a fault in a driver shows as that and holds up no release.
  engines:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - name: Install Safari's engine
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - name: Play in it, and in Firefox
        run: python3 tools/dev.py test --webkit --firefox tests/browser/test_engines.py

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
