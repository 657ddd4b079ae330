package mobile

// Capabilities, added together for [Start]. The game shows nothing of one that is missing, and never
// calls its [Host] methods.
const (
	CapStore int32 = 1
	CapCloud int32 = 2
)

// Stages, for [SetStage]. They are those of golang.org/x/mobile/event/lifecycle.
const (
	// StageHidden is off the screen: after onStop, or sceneDidEnterBackground.
	StageHidden int32 = 1
	// StageVisible is on the screen without the input: after onPause or a loss of window focus, or
	// sceneWillResignActive.
	StageVisible int32 = 2
	// StageFocused is in the player's hands: resumed with window focus, or sceneDidBecomeActive.
	StageFocused int32 = 3
)

// What a finger has done, for [Touch].
const (
	TouchLanded int32 = 0
	TouchMoved  int32 = 1
	TouchLifted int32 = 2
)

// Thermal levels, for [SetPower]. They are NSProcessInfoThermalState's. Android's statuses map as
// NONE to nominal, LIGHT to fair, MODERATE and SEVERE to serious, and the rest to critical.
const (
	ThermalNominal  int32 = 0
	ThermalFair     int32 = 1
	ThermalSerious  int32 = 2
	ThermalCritical int32 = 3
)

// Kinds of haptic, for [Host.Haptic].
const (
	HapticLight   int32 = 0 // a tick: a roll
	HapticMedium  int32 = 1 // a knock: the hero is hurt
	HapticHeavy   int32 = 2 // a thud: the hero or a boss falls
	HapticSuccess int32 = 3 // good news: a level, a purchase
)

// How the store's purchase sheet closed, for [OnPurchaseEnd].
const (
	PurchaseDone      int32 = 0 // bought, pending or already owned: [OnEntitlement] says which
	PurchaseCancelled int32 = 1
	PurchaseFailed    int32 = 2
)

// What the store knows of the supporter pack, for [OnEntitlement].
const (
	// EntitlementUnknown is a query or a restore that failed or was cancelled. The last answer stands.
	EntitlementUnknown int32 = 0
	// EntitlementNotOwned is a successful query without the pack, or a revoked transaction.
	EntitlementNotOwned int32 = 1
	// EntitlementPending is a purchase that waits for payment or approval.
	EntitlementPending int32 = 2
	// EntitlementOwned is Play's PURCHASED, or a verified StoreKit transaction that is not revoked.
	EntitlementOwned int32 = 3
)

// What the cloud holds, for [OnCloud].
const (
	// CloudData comes with the account and the saved bytes.
	CloudData int32 = 0
	// CloudEmpty comes with the account, which has no save yet.
	CloudEmpty int32 = 1
	// CloudFailed is a read that failed, for instance offline. It must never be reported as empty.
	CloudFailed int32 = 2
	// CloudSignedOut is a device with no account, or a sign-in that was declined.
	CloudSignedOut int32 = 3
	// CloudAccountChanged is the system's word that the account is another. The game fetches again.
	CloudAccountChanged int32 = 4
)

const (
	// ProductID is the supporter pack, a non-consumable, in both stores.
	ProductID = "supporter_pack"
	// CloudSlot is the name of the Saved Games snapshot, and the iCloud key.
	CloudSlot = "profile"
	// EntitlementFile is the file in the data directory that backups should leave out.
	EntitlementFile = "entitlement.cbor"
	// MaxImportSize is the size in bytes of the largest save. See [OnImport].
	MaxImportSize int32 = 16 << 20
)
