package save

import (
	"math"
	"reflect"
	"testing"

	"cindercrown/core/codec"
	ct "cindercrown/core/combat/combattest"
)

func settingsAfterReading(t *testing.T, format int, stored any) Settings {
	t.Helper()
	d, err := read(format, codec.Encode(map[string]any{"settings": stored}))
	must(t, err)
	return d.withoutRun().Settings
}

func TestEverySettingOfFormat1CarriesOver(t *testing.T) {
	old := map[string]any{"muted": true, "no_shake": true, "no_flash": true, "left_hand": true, "no_haptics": true, "look": "hero_fox"}
	ct.Equal(t, "all on", settingsAfterReading(t, 1, old),
		Settings{MusicCut: 100, EffectsCut: 100, ReducedMotion: true, NoFlash: true, LeftHand: true, NoHaptics: true, Look: "hero_fox"})
	ct.Equal(t, "all off", settingsAfterReading(t, 1, map[string]any{"muted": false, "no_shake": false}), Settings{})
}

func TestNonsenseInASettingIsClamped(t *testing.T) {
	for n, want := range map[int64]Settings{
		math.MinInt64: {},
		13:            {MusicCut: 10, EffectsCut: 10, ButtonGrowth: 10, Slowdown: 10, Margin: 12, Halvings: 2, Numbers: 2},
		math.MaxInt64: {MusicCut: 100, EffectsCut: 100, ButtonGrowth: 40, Slowdown: 50, TextGrowth: 50, Margin: 24, Halvings: 2, Transparency: 80, Numbers: 2},
	} {
		var stored Settings
		for _, field := range reflect.ValueOf(&stored).Elem().Fields() {
			if field.CanInt() {
				field.SetInt(n)
			}
		}
		ct.Equal(t, "settings", settingsAfterReading(t, Format, stored), want)
	}
}
