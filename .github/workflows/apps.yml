name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: apps-${{ github.ref }}
  cancel-in-progress: true

jobs:
  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: gradle
      - name: Install the pinned SDK packages
        run: |
          setting() { sed -n "s/^$1=//p" android/gradle.properties; }
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" \
            "platforms;android-$(setting sdkLevel)" "ndk;$(setting ndkRelease)"
      - run: make apk
      - uses: actions/upload-artifact@v5
        with:
          name: cindercrown-apk
          path: dist/cindercrown.apk
          if-no-files-found: error
      - name: Check for 16 KB pages
        run: |
          unzip -q dist/cindercrown.apk 'lib/*' -d dist
          for abi in arm64-v8a x86_64; do
            test "$(readelf -lW "dist/lib/$abi/libgojni.so" | awk '$1 == "LOAD" {print $NF}' | sort -u)" = 0x4000
          done
      - name: Compile the Play flavour against Google's libraries
        run: android/gradlew -p android assemblePlayDebug

  ios:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make ios
