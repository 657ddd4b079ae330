#!/usr/bin/env bash
# Names all that a make target (apk, install or aab) needs and this machine lacks.
set -euo pipefail
target=$1
missing=()

setting() { sed -n "s/^$1=//p" android/gradle.properties; }
has() { command -v "$1" >/dev/null; }
sdk_package() { [[ -e $ANDROID_HOME/$2 ]] || missing+=("$1 in $ANDROID_HOME: sdkmanager \"$1\""); }
jdk_release() { "$1" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p' || true; }

has go || missing+=("Go: https://go.dev/dl")

# The binder runs the javac on the PATH, and Gradle the JDK in JAVA_HOME.
release=$(jdk_release javac)
((${release:-0} >= 17)) || missing+=("JDK 17 or newer, with javac on the PATH")
if [[ -n ${JAVA_HOME:-} ]]; then
  release=$(jdk_release "$JAVA_HOME/bin/javac")
  ((${release:-0} >= 17)) || missing+=("JDK 17 or newer in JAVA_HOME ($JAVA_HOME)")
fi

[[ -d $ANDROID_HOME ]] || missing+=("the Android SDK: install it, and set ANDROID_HOME")
sdk=$(setting sdkLevel) ndk=$(setting ndkRelease)
sdk_package "platforms;android-$sdk" "platforms/android-$sdk/android.jar"
sdk_package "ndk;$ndk" "ndk/$ndk/source.properties"

case $target in
  install)
    has adb || sdk_package platform-tools platform-tools/adb
    ;;
  aab)
    for name in ANDROID_KEYSTORE ANDROID_KEYSTORE_PASSWORD ANDROID_KEY_ALIAS ANDROID_KEY_PASSWORD; do
      [[ -n ${!name:-} ]] || missing+=("$name, for signing")
    done
    [[ -z ${ANDROID_KEYSTORE:-} || -f $ANDROID_KEYSTORE ]] || missing+=("the keystore $ANDROID_KEYSTORE")
    ;;
esac

if ((${#missing[@]})); then
  echo "make $target is missing (see docs/android.md):" >&2
  printf '  - %s\n' "${missing[@]}" >&2
  exit 1
fi
