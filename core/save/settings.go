package save

import "cindercrown/core/content/feat"

// Settings are the player's preferences on this device. Each number is a distance from its default, so
// the zero value is safe.
type Settings struct {
	MusicCut   int  `cbor:"music_cut"` // percent below full volume
	EffectsCut int  `cbor:"effects_cut"`
	NoHaptics  bool `cbor:"no_haptics"`

	LeftHand     bool `cbor:"left_hand"`
	FixedStick   bool `cbor:"fixed_stick"`
	ButtonGrowth int  `cbor:"button_growth"` // percent
	Slowdown     int  `cbor:"slowdown"`      // percent below full speed

	TextGrowth int `cbor:"text_growth"` // percent
	Margin     int `cbor:"margin"`      // dp
	Halvings   int `cbor:"halvings"`    // of the frame cap, from 120

	ReducedMotion bool `cbor:"reduced_motion"`
	NoFlash       bool `cbor:"no_flash"`
	Transparency  int  `cbor:"transparency"` // percent, of the hero's effects
	Numbers       int  `cbor:"numbers"`      // of damage: all, only crits, or none

	// Look is the hero's look from the supporter pack. It is worn only while the pack is owned.
	Look string `cbor:"look"`
	// Regalia are the ids of the looks from feats, by where they are worn.
	Regalia [feat.Wears]string `cbor:"regalia"`
	// Taught has a bit for each tip that is not to be shown again.
	Taught uint32 `cbor:"taught,omitempty"`
}

// Dial is a setting that goes from zero to Most, in steps.
type Dial struct {
	Of         func(*Settings) *int
	Most, Step int
}

// The dials.
var (
	MusicCut     = Dial{func(s *Settings) *int { return &s.MusicCut }, 100, 10}
	EffectsCut   = Dial{func(s *Settings) *int { return &s.EffectsCut }, 100, 10}
	ButtonGrowth = Dial{func(s *Settings) *int { return &s.ButtonGrowth }, 40, 10}
	Slowdown     = Dial{func(s *Settings) *int { return &s.Slowdown }, 50, 10}
	TextGrowth   = Dial{func(s *Settings) *int { return &s.TextGrowth }, 50, 25}
	Margin       = Dial{func(s *Settings) *int { return &s.Margin }, 24, 6}
	Halvings     = Dial{func(s *Settings) *int { return &s.Halvings }, 2, 1}
	Transparency = Dial{func(s *Settings) *int { return &s.Transparency }, 80, 20}
	Numbers      = Dial{func(s *Settings) *int { return &s.Numbers }, 2, 1}
)

// Turn moves a dial by some steps, and stops at its ends.
func (d Dial) Turn(s *Settings, steps int) {
	*d.Of(s) = min(max(*d.Of(s)/d.Step+steps, 0), d.Most/d.Step) * d.Step
}

// clamp puts every dial on one of its steps, whatever a file held.
func (s *Settings) clamp() {
	for _, d := range [...]Dial{MusicCut, EffectsCut, ButtonGrowth, Slowdown, TextGrowth, Margin, Halvings, Transparency, Numbers} {
		d.Turn(s, 0)
	}
}

// FrameCap is the most frames a second that the player wants.
func (s *Settings) FrameCap() int { return 120 >> s.Halvings }
