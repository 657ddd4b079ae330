package screen_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/platform"
	"cindercrown/core/platform/cloud"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/platform/store"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
)

func openApp(t *testing.T) *screentest.Phone {
	return screentest.OpenApp(t, vault.Memory(), portrait, screentest.Everything)
}

func shown(p *screentest.Phone) string {
	var all []string
	p.Draw(&canvas.Canvas{OnText: func(text string, _ float32, _ canvas.Rect) { all = append(all, text) }}, 1)
	return strings.Join(all, " ")
}

func expectText(t *testing.T, p *screentest.Phone, want string) {
	t.Helper()
	if p.Wait(1); !strings.Contains(shown(p), want) {
		t.Fatalf("the screen says %q, without %q", shown(p), want)
	}
}

func TestABuildShowsOnlyTheServicesThatItHas(t *testing.T) {
	p := screentest.OpenApp(t, vault.Memory(), portrait, platform.Capabilities{})
	title := shown(p)
	p.Tap("Settings", "Save")
	if all := title + shown(p); strings.Contains(all, "Supporter") || strings.Contains(all, "Cloud") || !strings.Contains(all, "Export") {
		t.Errorf("the title and the settings say %q", all)
	}
}

func TestAPriceIsShownRightOrNotAtAll(t *testing.T) {
	const hidden = ""
	p := openApp(t)
	p.Tap("Supporter")
	// As CLDR formats them.
	for price, want := range map[string]string{
		"$4.99": "$4.99", "£4.99": "£4.99", "1\u202f234,50\u00a0€": "1 234,50 €", "￥1,235": "¥1,235", "₩1,235": "₩1,235",
		"₹1,234.50": "₹1,234.50", "₺1.234,50": "₺1.234,50", "1234,50\u00a0zł": "1234,50 zł", "99,00\u00a0Kč": "99,00 Kč",
		"\u200f1,234.50\u00a0\u200f₪": "1,234.50 ₪", "1.235\u00a0₫": "1.235 VND", "฿1,234.50": "THB 1,234.50",
		"GH₵1,234.50": "GHS 1,234.50", "১,২৩৪.৫০৳": "1,234.50 BDT", "၁,၂၃၅\u00a0K": "1,235 K", "1234,50\u00a0лв.": "1234,50 BGN",
		"\u200f١٬٢٣٤٫٥٩\u00a0ر.س.\u200f": "1,234.59 SAR", "\u200f1,234.50\u00a0د.إ.\u200f": "1,234.50 AED",
		"नेरू\u00a0१,२३४.५०": hidden, "1\u00a0234,50\u00a0сом": hidden, "\xff4.99": hidden, strings.Repeat("9", 99): hidden,
	} {
		p.Device.Store.OnProduct(price)
		if want == hidden {
			expectText(t, p, "stronger. See the price Restore")
		} else {
			expectText(t, p, "Buy for "+want+" Restore")
		}
		if p.Button("Buy").Disabled {
			t.Errorf("the pack cannot be bought for %q", price)
		}
	}
}

func TestLooksAreChosenOnlyWhileOwned(t *testing.T) {
	p := openApp(t)
	p.Tap("Supporter")
	p.Tap("Stargazer")
	expectText(t, p, "Wanderer · worn")
	p.Device.Store.OnEntitlement(store.Owned, "")
	p.Tap("Stargazer")
	expectText(t, p, "Stargazer · worn")
	p.Tap("Back")
	expectText(t, p, "SUPPORTER")

	p.Device.Store.OnEntitlement(store.NotOwned, "")
	if strings.Contains(shown(p), "SUPPORTER") {
		t.Error("the banner outlives a refund")
	}
	p.Tap("Supporter")
	expectText(t, p, "Wanderer · worn")
}

func TestHapticsFollowTheirOwnSetting(t *testing.T) {
	for off, want := range map[string][]platform.Haptic{"Effects down": {platform.Light}, "Vibration": nil} {
		p := openApp(t)
		p.Tap("Settings", off, "Back", "PLAY")
		p.TapAt(p.RollButton())
		if !slices.Equal(p.Shell.Haptics, want) {
			t.Errorf("with %s off, a roll is felt as %v", off, p.Shell.Haptics)
		}
	}
}

func TestAnotherAccountIsAskedAboutOnceAndNeverInAFight(t *testing.T) {
	for answer, want := range map[string]int{"Not now": 2, "Switch": 3, "Combine": 5} {
		p := openApp(t)
		p.Device.Cloud.OnCloud(cloud.Data, "ada", save.EncodeCloud(platformtest.Profile(1, 2)))
		p.Tap("PLAY")
		p.Device.Cloud.OnCloud(cloud.Data, "bob", save.EncodeCloud(platformtest.Profile(10, 3)))
		p.Tap("Pause")
		p.Tap("Title")
		expectText(t, p, "Another account")
		p.Tap(answer)
		p.Wait(2)
		if p.Expect("title"); p.Game.Profile.RunsPlayed() != want {
			t.Errorf("%s leaves %d runs, want %d", answer, p.Game.Profile.RunsPlayed(), want)
		}
	}
}

func TestAnImportIsConfirmedAndCanBeTakenBack(t *testing.T) {
	p := openApp(t)
	p.Tap("PLAY")
	p.Wait(50)
	run := p.Game.Run.Hash()
	file := (&save.Contents{Profile: platformtest.Profile(1, 4)}).Export()

	p.Import(file[1:])
	expectText(t, p, "Not imported")
	p.Tap("OK")
	p.Import(file)
	expectText(t, p, "That save: 4 runs")
	p.Tap("Cancel")
	p.Expect("pause")
	p.Import(file)
	p.Tap("Replace")
	if p.Game.InRun() || p.Game.Profile.RunsPlayed() != 4 {
		t.Fatalf("after the import the screen says %q", shown(p))
	}
	p.Tap("OK", "Settings", "Save", "Earlier save", "Replace", "OK", "CONTINUE")
	if p.Game.Run.Hash() != run || p.Game.Profile.RunsPlayed() != 0 {
		t.Error("the earlier save did not come back whole")
	}
}
