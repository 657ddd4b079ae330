#!/bin/sh
# Names everything that make ios needs and this machine lacks.

status=0
missing() {
  echo "make ios: missing $1" >&2
  status=1
}

command -v go >/dev/null || missing "Go: install the version that go.mod names."

# Apple's command line tools alone have an xcodebuild too, which only fails.
if ! xcodebuild -version >/dev/null 2>&1; then
  missing "Xcode, which needs macOS: install it, then run sudo xcode-select --switch /Applications/Xcode.app"
elif ! xcodebuild -checkFirstLaunchStatus >/dev/null 2>&1; then
  missing "Xcode's first-launch setup: run sudo xcodebuild -runFirstLaunch"
else
  for sdk in iphoneos iphonesimulator; do
    xcrun --sdk $sdk --show-sdk-path >/dev/null 2>&1 ||
      missing "the $sdk SDK: run xcodebuild -downloadPlatform iOS"
  done
fi

if [ -n "$IOS_KEY_PATH" ]; then
  [ -f "$IOS_KEY_PATH" ] || missing "the file that IOS_KEY_PATH names: $IOS_KEY_PATH"
  [ -n "$IOS_KEY_ID" ] || missing "IOS_KEY_ID, which goes with IOS_KEY_PATH."
  [ -n "$IOS_KEY_ISSUER" ] || missing "IOS_KEY_ISSUER, which goes with IOS_KEY_PATH."
fi

exit $status
