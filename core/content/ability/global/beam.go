package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	beamLength = 10 * Tile
	beamTime   = 3 * Second / 2
	beamPulse  = Second / 6
)

// beamOf is a ray that stays with the hero, turns after foes, and does something at each pulse.
func beamOf(look string, width fixed.Length, lasts fixed.Ticks, pulse Effect) Effect {
	return Each{beamHum, Place{Zone: &Zone{
		Look: look, Shape: Line(beamLength, width), Lasts: lasts, Follows: true,
		Beat: Each{If{When: Every(beamPulse), Do: pulse}, Track{Reach: beamLength, Turn: 2 * Degree}},
	}}}
}

// beamRay is a beam whose pulse only strikes those in it.
func beamRay(look string, width fixed.Length, lasts fixed.Ticks, do Effect) Effect {
	return beamOf(look, width, lasts, Strike{Shape: Line(beamLength, width), Do: do})
}

// beamColour is one of the rays that leave the prism.
func beamColour(turn fixed.Angle, do Effect) Effect {
	return Ahead{Turn: turn, From: AtAim, Do: Strike{Shape: Line(8*Tile, Tile*2/3), From: AtAim, Do: do}}
}

// beamDraw drags the target sideways, into the line that the cast is aimed along.
type beamDraw struct{ Most fixed.Length }

func (d beamDraw) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil && f.Movable(c, b) {
		out := b.Pos.Sub(f.Origin(c))
		way := c.Dir.Times(out.Along(c.Dir)).Sub(out).AtMost(d.Most)
		if !way.Within(fixed.Vec{}, Tile/4) { // or those in the line could never walk
			f.Propel(b, way.Scaled(1, fixed.Length(beamPulse)), beamPulse)
		}
	}
}

// beamFeed makes the beam behind a cast last longer, up to a limit on all its time.
type beamFeed struct {
	By    fixed.Ticks `figure:"extend,Adds"`
	Limit fixed.Ticks `figure:"limit,Up to"`
}

func (e beamFeed) Apply(f *combat.Fight, c combat.Cast) {
	for i := range f.Fields {
		if field := &f.Fields[i]; field.Cast.Source == c.Source && field.Until > f.Tick {
			field.Until = min(field.Until+e.By, field.Since+e.Limit)
		}
	}
}

func beamVoid(drag fixed.Length) Effect {
	return Each{
		Strike{Shape: Line(beamLength, Tile), Do: Hit{Damage: 70 * Percent, Type: combat.Void, Ignore: 100 * Percent}},
		Strike{Shape: Line(beamLength, 4*Tile), Do: beamDraw{Most: drag}},
	}
}

// beamJaw is a void beam that starts to one side of the aim and closes on it.
func beamJaw(look string, side fixed.Angle) Effect {
	return Ahead{Turn: side * fixed.Angle(beamJawTime), Do: Place{Zone: &Zone{
		Look: look, Lasts: beamJawTime, Follows: true, Spin: -side, Every: beamPulse, Beat: beamVoid(2 * Tile),
	}}}
}

const beamJawTime = 5 * Second / 4

var (
	beamHum  = Show{Cue: &Cue{Sound: "beam"}}
	beamBurn = Fester(Burn, 60, 3*Second)
	beamCold = Damage(70).As(combat.Frost).And(novaBite(4))

	beamClash = &Zone{Lasts: beamJawTime, Follows: true, End: Each{
		Strike{Shape: Line(12*Tile, 4*Tile), Cue: &Cue{Look: "beam_clash", Sound: "explosion"}, Do: Hit{Damage: 900 * Percent, Type: combat.Void, Ignore: 100 * Percent}},
		Deflect{Shape: Line(12*Tile, 4*Tile)},
	}}
)

func init() { Trees.Add(beam) }

var beam = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Beam", Icon: card.Icon{Glyph: "beam", Element: card.Holy},
	Text:     "Fire a beam for {lasts} that turns after foes, and hits all in it for {damage} six times a second.",
	Cooldown: 6 * Second, Reach: 8 * Tile,
	Cast: beamRay("beam", Tile*2/3, beamTime, Damage(60).As(combat.Holy)),
	Branches: []ability.Node{{
		Name: "Fire Beam", Icon: card.Icon{Badge: "flame", Element: card.Fire},
		Text: "A wider beam of fire hits for {damage}, and leaves foes burning for {burn_rate} a second, for {burn}.",
		Cast: beamRay("beam_fire", Tile, beamTime, Damage(70).As(combat.Fire).And(beamBurn)),
		Branches: []ability.Node{{
			Name: "Death Ray", Icon: card.Icon{Glyph: "beam_death", Element: card.Blood},
			Text:     "A skull's ray burns for {damage} and kills foes below {below}. Each kill feeds it {extend} more, up to {limit}.",
			Cooldown: 7 * Second,
			Cast: beamRay("beam_death", 3*Tile/2, 2*Second, Damage(100).As(combat.Fire).And(
				beamBurn, If{When: TargetBelow(15 * Percent), Do: Execute{}},
				If{When: Killed{}, Do: Each{beamFeed{By: Second / 5, Limit: 5 * Second}, Show{Cue: &Cue{Look: "beam_soul"}}}},
			)),
		}},
	}, {
		Name: "Ice Beam", Icon: card.Icon{Badge: "slow", Element: card.Frost},
		Text: "A beam of frost hits for {damage} and chills. A foe hit {needs} times freezes for {freeze}.",
		Cast: beamRay("beam_ice", Tile*2/3, beamTime, beamCold),
		Branches: []ability.Node{{
			Name: "Prismatic Laser", Icon: card.Icon{Glyph: "beam_prism"},
			Text: "For {lasts} a prism splits off rays for {damage2} each, which burn, stun, poison and mark.",
			Cast: beamOf("beam_prism", Tile*2/3, 2*Second, Each{
				Strike{Shape: Line(beamLength, Tile*2/3), Do: beamCold},
				Ahead{Distance: 2 * Tile, Do: Each{
					beamColour(-36*Degree, Damage(30).As(combat.Fire).And(beamBurn)),
					beamColour(-18*Degree, Damage(30).As(combat.Lightning).And(Lay(Stun, Second/3))),
					beamColour(18*Degree, Damage(30).As(combat.Poison).And(Fester(Poison, 5, 3*Second))),
					beamColour(36*Degree, Damage(30).As(combat.Void).And(Lay(Mark, 3*Second))),
				}},
			}),
		}},
	}, {
		Name: "Void Beam", Icon: card.Icon{Badge: "spiral", Element: card.Shadow},
		Text: "A beam of void drags in the foes on either side, and hits for {damage} through any armor.",
		Cast: beamOf("beam_void", Tile, beamTime, beamVoid(Tile)),
		Branches: []ability.Node{{
			Name: "Annihilation", Icon: card.Icon{Glyph: "beam_annihilation"},
			Text: "Two void beams close like jaws, herding foes. Where they meet, shots vanish and foes take {damage}.",
			Aim:  combat.AtCrowd,
			Cast: Each{beamHum, Place{Zone: beamClash}, beamJaw("beam_dark_jaw", Degree*2/3), beamJaw("beam_light_jaw", -Degree*2/3)},
		}},
	}},
}}
