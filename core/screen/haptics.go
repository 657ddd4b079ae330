package screen

import "cindercrown/core/platform"

// haptics are the sounds that are also felt, even with the sound off.
var haptics = map[string]platform.Haptic{
	"roll": platform.Light, "hurt": platform.Medium, "death": platform.Heavy, "boss_down": platform.Heavy,
	"level_up": platform.Success, "crown": platform.Success,
}

// hapticGap is the ticks in which a haptic gives way only to a greater one, so that they never blur into a buzz.
const hapticGap = 8

// feeling is the last haptic.
type feeling struct {
	kind  platform.Haptic
	until int
}

func (s *Stage) feel(sound string) {
	kind, ok := haptics[sound]
	if ok && s.device != nil && !s.game.Settings.NoHaptics && (s.ticks >= s.felt.until || kind > s.felt.kind) {
		s.felt = feeling{kind, s.ticks + hapticGap}
		s.device.Haptic(kind)
	}
}
