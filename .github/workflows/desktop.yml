name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx install-electron

      - name: Test the desktop shell
        if: runner.os != 'Linux'
        run: npm run test:desktop
      - name: Test the desktop shell under Xvfb
        if: runner.os == 'Linux'
        # Ubuntu denies Chromium's sandbox its namespaces unless the program has an AppArmor profile.
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' npm run test:desktop

      - run: npm run package
        if: ${{ !cancelled() }}
        env:
          # The ad hoc signature uses no secret, and macOS will not start the app without it.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: spell-ledger-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.AppImage
            dist/*.deb
