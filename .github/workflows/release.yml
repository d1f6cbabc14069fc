name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: "1.95"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Compare the tag with Cargo.toml
        run: |
          source scripts/lib.sh
          [[ $GITHUB_REF_NAME == "v$(app_version)" ]] || die "The tag must be v$(app_version)."

  deb:
    needs: version
    runs-on: ubuntu-24.04
    # The oldest system that the package is to install on.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: deb
          path: target/package/*.deb
          if-no-files-found: error

  windows:
    needs: version
    runs-on: windows-2025
    steps:
      # The data files are compiled in, and must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup default "$RUST" && rustup target add wasm32-unknown-unknown
      - run: cargo build --release --locked --package hahmo-desktop --package hahmo-cli
      - name: Pack
        run: |
          mkdir hahmo
          cp -R target/release/hahmo.exe target/release/hahmo-desktop.exe LICENSE NOTICE.md licenses hahmo
          7z a "hahmo_${GITHUB_REF_NAME#v}_windows_x64.zip" hahmo
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: hahmo_*.zip
          if-no-files-found: error

  macos:
    needs: version
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup default "$RUST" && rustup target add wasm32-unknown-unknown
      - run: npm ci
      - run: npm run tauri -- build --ci --bundles app -- --locked
      - run: cargo build --release --locked --package hahmo-cli
      - name: Pack
        run: |
          mkdir hahmo
          cp -R target/release/hahmo target/release/bundle/macos/Hahmo.app LICENSE NOTICE.md licenses hahmo
          # Without even an ad hoc signature, macOS calls a downloaded app damaged.
          codesign --force --sign - hahmo/Hahmo.app
          tar -czf "hahmo_${GITHUB_REF_NAME#v}_macos_arm64.tar.gz" hahmo
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: hahmo_*.tar.gz
          if-no-files-found: error

  android:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: rustup default "$RUST"
      - name: Unpack the signing key
        env:
          ANDROID_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          : "${ANDROID_KEYSTORE:?}" "${ANDROID_KEYSTORE_PASSWORD:?}" "${ANDROID_KEY_ALIAS:?}"
          base64 --decode <<<"$ANDROID_KEYSTORE" >"$RUNNER_TEMP/hahmo.jks"
          # A backslash is an escape in a properties file.
          sed 's/\\/\\\\/g' >gen/android/keystore.properties <<END
          storeFile=$RUNNER_TEMP/hahmo.jks
          password=$ANDROID_KEYSTORE_PASSWORD
          keyAlias=$ANDROID_KEY_ALIAS
          END
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/android
      - run: cp gen/android/app/build/outputs/apk/universal/release/app-universal-release.apk "hahmo_${GITHUB_REF_NAME#v}_android.apk"
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: hahmo_*.apk
          if-no-files-found: error

  publish:
    needs: [deb, windows, macos, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./hahmo_*
