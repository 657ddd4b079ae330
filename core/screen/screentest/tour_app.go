package screentest

import (
	"testing"

	"cindercrown/core/platform"
	"cindercrown/core/platform/cloud"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/platform/store"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

// Everything is a build with a store and a cloud.
var Everything = platform.Capabilities{Store: true, Cloud: true}

// TourApp visits each state of the screens that only the phone apps have.
func TourApp(t testing.TB, view ui.View, visit func(p *Phone, name string)) {
	t.Helper()
	p := OpenApp(t, vault.Memory(), view, Everything)
	shop, sync := p.Device.Store, p.Device.Cloud
	see := func(screen, name string) {
		t.Helper()
		p.Wait(2)
		p.Expect(screen)
		visit(p, name)
	}
	p.Game.Profile = platformtest.Profile(1, 120)
	see("title", "title")

	p.Tap("Supporter")
	see("supporter", "offline")
	shop.OnProduct("1\u00a0234,50\u00a0₽")
	see("supporter", "for-sale")
	shop.OnEntitlement(store.Pending, "")
	see("supporter", "pending")
	shop.OnEntitlement(store.Owned, "token")
	for _, look := range []string{"Clockwork", "Stargazer", "Frost Fox"} {
		p.Tap(look)
		see("supporter", "owned")
		p.Tap("Back")
		see("title", "banner")
		if p.Game.InRun() {
			p.Tap("CONTINUE")
			p.Tap("RESUME")
		} else {
			p.Tap("PLAY")
		}
		p.Wait(150)
		see("fight", "fight-"+p.Game.Settings.Look)
		p.Tap("Pause")
		p.Tap("Title")
		p.Tap("Supporter")
	}
	p.Tap("Back")

	p.Tap("Settings")
	for _, tab := range []string{"Sound", "Play", "Screen", "Comfort"} {
		p.Tap(tab)
		see("settings", "settings-"+tab)
	}
	p.Tap("Credits")
	see("credits", "credits")
	p.Tap("Licences")
	see("licence", "licence")
	p.Tap("Back", "Back", "Save")
	sync.OnCloud(cloud.NoAccount, "", nil)
	see("settings", "signed-out")
	sync.OnCloud(cloud.Failed, "", nil)
	see("settings", "cloud-offline")
	sync.OnCloud(cloud.Data, "ada", []byte("?"))
	see("settings", "cloud-unreadable")
	sync.OnCloud(cloud.Data, "ada", vault.Seal(save.CloudFormat+1, []byte{0}))
	see("settings", "cloud-later")
	sync.OnCloud(cloud.Data, "ada", save.EncodeCloud(p.Game.Profile))
	see("settings", "synced")
	sync.OnCloud(cloud.Data, "bob", save.EncodeCloud(platformtest.Profile(500, 3)))
	see("settings", "foreign")
	p.Tap("Choose")
	see("dialog", "account")
	p.Tap("Not now")
	p.Import(p.Game.Export())
	see("dialog", "import")
}
