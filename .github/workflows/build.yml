# Builds, tests and packages on each system. A tag such as v0.1.0 also drafts a release with the packages.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      image: debian:12 # The oldest system that the packages are for.
      options: --init --privileged # The checks in minimal systems mount file systems.
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: packaging/install-toolchain /opt/toolchain && echo /opt/toolchain/bin >>"$GITHUB_PATH"
      - run: .ci/run
      - run: ./dev fresh
      - run: ./dev package
      - run: packaging/install-packages package-check && tests/packages/check
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 90
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v5
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          install: git
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p librsvg:p icoutils:p nsis:p
            qt6-base:p qt6-tools:p qt6-translations:p qtkeychain-qt6:p karchive:p libmariadbclient:p postgresql:p
            curl:p icu:p md4c:p mongo-c-driver:p openssl:p pugixml:p simdjson:p sqlite3:p tomlplusplus:p
      - run: packaging/build-rapidcheck build/deps
      - run: cmake --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
      - run: cmake --build build
      - run: ctest --test-dir build --label-regex portable --output-on-failure --no-tests=error
      - run: cmake --install build --prefix build/installed
      - name: Start the installed program without MSYS2's libraries
        run: build/installed/bin/quayside-cli.exe -w build/demo init --demo
        shell: pwsh
      - run: packaging/package
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/
          if-no-files-found: error

  macos:
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: brew bundle --file packaging/macos/Brewfile
      - run: packaging/build-rapidcheck build/deps
      - run: packaging/macos/configure -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
      - run: cmake --build build
      - run: ctest --test-dir build --label-regex portable --output-on-failure --no-tests=error
      - name: Take in the credentials, where a release has them
        if: github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          [[ -n $CERTIFICATE ]] || exit 0
          password=$(uuidgen)
          security create-keychain -p "$password" signing.keychain
          security set-keychain-settings signing.keychain # It then never locks by itself.
          security default-keychain -s signing.keychain
          security list-keychains -d user -s signing.keychain login.keychain
          security unlock-keychain -p "$password" signing.keychain
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k signing.keychain -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" signing.keychain >/dev/null
          echo "MACOS_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"

          [[ -n $APPLE_ID ]] || exit 0
          xcrun notarytool store-credentials quayside --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" \
            --password "$APPLE_APP_PASSWORD"
          echo MACOS_NOTARY_PROFILE=quayside >>"$GITHUB_ENV"
      - run: packaging/package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: test -e "Quayside-${GITHUB_REF_NAME#v}-setup.exe"
      - run: sha256sum -- [Qq]uayside* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
