name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/hollowdeep
          key: tools-${{ hashFiles('ci/src/setup/**') }}
      - name: Install what needs root
        run: |
          sudo apt-get update
          sudo apt-get install -y qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross xvfb xauth libgl1-mesa-dri \
            fontconfig fonts-noto-cjk
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/hollowdeep-linux-x86_64.tar.gz
          if-no-files-found: error

  long:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    # The ARM64 engine comes from Debian's packages.
    container: rust:1-bookworm
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask long

  android:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      SIGNS: ${{ github.ref_type == 'tag' && secrets.ANDROID_KEYSTORE_BASE64 != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Install the SDK's packages
        run: >-
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager"
          platform-tools "build-tools;36.1.0" "platforms;android-36" "ndk;29.0.14206865"
      - name: Export and inspect, with a throwaway key
        if: env.SIGNS != 'true'
        run: cargo xtask export android --trial
      - name: Export, inspect and sign
        if: env.SIGNS == 'true'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PATH: ${{ runner.temp }}/upload.keystore
          GODOT_ANDROID_KEYSTORE_RELEASE_USER: ${{ secrets.ANDROID_KEY_ALIAS }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          base64 --decode <<< "$KEYSTORE" > "$GODOT_ANDROID_KEYSTORE_RELEASE_PATH"
          cargo xtask export android
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.SIGNS == 'true' && 'android' || 'android-trial' }}
          path: |
            dist/hollowdeep*.apk
            dist/hollowdeep.aab
          if-no-files-found: error

  ios:
    if: github.event_name != 'pull_request'
    runs-on: macos-26
    timeout-minutes: 90
    env:
      SIGNS: ${{ github.ref_type == 'tag' && secrets.APPLE_TEAM_ID != '' }}
      HOLLOWDEEP_STOREKIT_URL: ${{ vars.STOREKIT_URL }}
      HOLLOWDEEP_STOREKIT_SHA256: ${{ vars.STOREKIT_SHA256 }}
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - name: Export and inspect, unsigned
        if: env.SIGNS != 'true'
        run: cargo xtask export ios --unsigned
      - name: Export, inspect and sign
        if: env.SIGNS == 'true'
        env:
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          API_KEY: ${{ secrets.APPLE_API_KEY }}
          APPLE_API_KEY_PATH: ${{ runner.temp }}/key.p8
          APPLE_API_KEY_ID: ${{ secrets.APPLE_API_KEY_ID }}
          APPLE_API_ISSUER_ID: ${{ secrets.APPLE_API_ISSUER_ID }}
        run: |
          printf '%s\n' "$API_KEY" > "$APPLE_API_KEY_PATH"
          cargo xtask export ios
      - uses: actions/upload-artifact@v4
        if: env.SIGNS == 'true'
        with:
          name: ios
          path: dist/Hollowdeep.ipa
          if-no-files-found: error

  kit:
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Debian, so that the kit runs on older C libraries.
          - { os: ubuntu-24.04, name: linux, container: "rust:1-bookworm" }
          - { os: macos-15, name: macos }
          - { os: windows-2022, name: windows }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      KIT: hollowdeep-kit-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - name: Prepare the container
        if: matrix.container
        run: |
          git config --global --add safe.directory "$PWD"
          apt-get update && apt-get install -y zip
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask export kit
      - name: Add Intel Macs
        if: runner.os == 'macOS'
        run: |
          rustup target add x86_64-apple-darwin
          cargo build --locked -p hollowdeep-bridge --features editor --target x86_64-apple-darwin
          cargo build --locked --release -p hollowdeep --target x86_64-apple-darwin
          join() { lipo -create -output joined "$1" "$2" && mv joined "$1"; }
          join "dist/$KIT/godot/bin/debug/libhollowdeep_bridge.dylib" target/x86_64-apple-darwin/debug/libhollowdeep_bridge.dylib
          join "dist/$KIT/hollowdeep" target/x86_64-apple-darwin/release/hollowdeep
      # An artifact by itself would lose the hidden folders, and the command's right to run.
      - name: Pack
        working-directory: dist
        run: if [ "$RUNNER_OS" = Windows ]; then 7z a "$KIT.zip" "$KIT"; else zip -qr "$KIT.zip" "$KIT"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.KIT }}
          path: dist/${{ env.KIT }}.zip
          if-no-files-found: error

  publish:
    needs: [kit, test]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: hollowdeep-kit-*
          merge-multiple: true
      - name: Lay the kits' libraries out as in a checkout
        run: |
          mkdir -p godot/bin/debug
          for kit in hollowdeep-kit-*.zip; do unzip -j "$kit" '*/godot/bin/debug/*' -d godot/bin/debug; done
          mkdir godot/.godot
          touch godot/bin/.gdignore
          echo res://hollowdeep.gdextension > godot/.godot/extension_list.cfg
          zip -r hollowdeep-libraries.zip godot
      - uses: actions/upload-artifact@v4
        with:
          name: hollowdeep-libraries
          path: hollowdeep-libraries.zip
      - name: Attach them and the kits to the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" hollowdeep-*.zip --clobber
