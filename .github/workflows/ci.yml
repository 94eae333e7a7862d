name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm test

      - name: Run every desktop test
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb poppler-utils
          # Chromium's sandbox needs user namespaces, which Ubuntu withholds from programs it has no profile for.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          npm run test:desktop
      - name: Open the app and fight a battle
        if: runner.os != 'Linux'
        # PowerShell would swallow the "--".
        shell: bash
        run: npm run test:desktop -- shell.spec.ts

      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v6
        with:
          name: skymarshal-${{ runner.os }}
          path: |
            dist/*.AppImage
            dist/*.tar.gz
            dist/*.dmg
            dist/*.exe
          if-no-files-found: error
