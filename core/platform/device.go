package platform

import (
	"cindercrown/core/platform/cloud"
	"cindercrown/core/platform/store"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// Haptic is a kind of vibration.
type Haptic int32

const (
	Light Haptic = iota
	Medium
	Heavy
	Success
)

// Host is a phone's shell. Package mobile describes each method.
type Host interface {
	store.Billing
	cloud.Service
	Haptic(kind Haptic)
	KeepAwake(on bool)
	SetBackHandled(on bool)
	ExportSave(name string, data []byte)
	PickImport()
}

// Capabilities are the services that a build has.
type Capabilities struct{ Store, Cloud bool }

// Device is what a phone has and a desktop or a browser does not. Its host may be replaced.
type Device struct {
	Host
	Store *store.Store // nil in a build without one
	Cloud *cloud.Sync  // likewise
	Power Power
}

// NewDevice starts the services for a game that was opened in a folder.
func NewDevice(host Host, has Capabilities, game *save.Game, folder vault.Folder) *Device {
	d := &Device{Host: host}
	if has.Store {
		d.Store = store.Open(folder, d)
	}
	if has.Cloud {
		d.Cloud = cloud.New(game, d)
	}
	return d
}

// Tick lets a sixtieth of a second pass.
func (d *Device) Tick() {
	if d.Store != nil {
		d.Store.Tick()
	}
	if d.Cloud != nil {
		d.Cloud.Tick()
	}
}
