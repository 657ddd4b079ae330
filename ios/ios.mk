# make ios builds for the simulator, unsigned. With IOS_TEAM it makes a signed archive. See docs/ios.md.

IOS_VERSION = $(shell cat assets/VERSION)
IOS_BUILD_NUMBER ?= $(IOS_VERSION)
IOS_MINIMUM = $(shell sed -n 's/^IPHONEOS_DEPLOYMENT_TARGET = //p' ios/Config.xcconfig)

IOS_XCODEBUILD = xcodebuild -project ios/Cindercrown.xcodeproj -scheme Cindercrown \
	-configuration Release -derivedDataPath ios/build/DerivedData
# Without a key, xcodebuild signs in with the account that Xcode has.
IOS_AUTHENTICATION = $(if $(IOS_KEY_PATH),-authenticationKeyPath "$(IOS_KEY_PATH)" \
	-authenticationKeyID "$(IOS_KEY_ID)" -authenticationKeyIssuerID "$(IOS_KEY_ISSUER)")

.PHONY: ios ios-framework ios-tools

ios: ios-framework
ifeq ($(IOS_TEAM),)
	$(IOS_XCODEBUILD) -destination 'generic/platform=iOS Simulator' \
		CODE_SIGNING_ALLOWED=NO CINDERCROWN_SERVICES=NO build
	@echo "Built ios/build/DerivedData/Build/Products/Release-iphonesimulator/Cindercrown.app"
else
	$(IOS_XCODEBUILD) -destination 'generic/platform=iOS' -archivePath ios/build/Cindercrown.xcarchive \
		-allowProvisioningUpdates $(IOS_AUTHENTICATION) DEVELOPMENT_TEAM="$(IOS_TEAM)" archive
	@echo "Built ios/build/Cindercrown.xcarchive"
endif

# All that the project needs before Xcode can build it.
ios-framework: ios-tools
	mkdir -p ios/build
	printf 'MARKETING_VERSION = %s\nCURRENT_PROJECT_VERSION = %s\n' \
		"$(IOS_VERSION)" "$(IOS_BUILD_NUMBER)" >ios/build/Version.xcconfig
	CGO_ENABLED=1 go tool ebitenmobile bind -target ios -iosversion $(IOS_MINIMUM) -trimpath \
		-o ios/build/Mobile.xcframework ./mobile

ios-tools:
	@sh ios/tools.sh
