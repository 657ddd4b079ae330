# The Android app; see docs/android.md. Paths are from the repository's root.

ANDROID_HOME ?= $(HOME)/$(if $(filter Darwin,$(shell uname)),Library/Android/sdk,Android/Sdk)
export ANDROID_HOME

# ANDROID_TARGETS=android/arm64 binds faster, and suits nearly every phone.
ANDROID_TARGETS ?= android/arm64,android/arm,android/amd64

android_setting = $(shell sed -n 's/^$(1)=//p' android/gradle.properties)

# Left alone, the binder takes whichever NDK it finds. The pinned one aligns to 16 KB pages.
android_bind = mkdir -p android/app/libs dist && \
	ANDROID_NDK_HOME="$(ANDROID_HOME)/ndk/$(call android_setting,ndkRelease)" \
	go tool ebitenmobile bind -target $(ANDROID_TARGETS) -androidapi $(call android_setting,minSdkLevel) \
	-javapkg com.cindercrown.bind -trimpath -o android/app/libs/mobile.aar ./mobile

define android_apk
$(android_bind)
android/gradlew -p android assembleSideloadDebug
cp android/app/build/outputs/apk/sideload/debug/app-sideload-debug.apk dist/cindercrown.apk
endef

.PHONY: apk install aab

apk:
	@android/tools.sh apk
	$(android_apk)

install:
	@android/tools.sh install
	$(android_apk)
	PATH="$(ANDROID_HOME)/platform-tools:$$PATH" adb install -r dist/cindercrown.apk

aab:
	@android/tools.sh aab
	$(android_bind)
	android/gradlew -p android bundlePlayRelease
	cp android/app/build/outputs/bundle/playRelease/app-play-release.aab dist/cindercrown.aab
