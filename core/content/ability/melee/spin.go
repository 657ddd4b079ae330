package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	spinRadius    = 3 * Tile
	spinTurn      = Second / 4
	spinGuardTime = Second
	spinLongest   = 6 * Second
)

func spinCut(do Effect) Strike {
	return Strike{Shape: Circle(spinRadius), Cue: &Cue{Sound: "sword"}, Do: do}
}

// spinning cuts at once, and lays the status that cuts on each turn after.
func spinning(s *Status, lasts fixed.Ticks) Effect { return Each{Gain(s, lasts), s.Pulse} }

// spinGuard sends back the shots that come near a spinning hero.
func spinGuard(as *Missile, also Effect) Effect {
	return Place{Zone: &Zone{Lasts: spinGuardTime, Follows: true, Beat: Deflect{Shape: Circle(2 * Tile), Return: as, Do: also}}}
}

// spinToll, in a status's pulse, drains a point of stamina each time that the status has lasted so long.
type spinToll struct {
	Every fixed.Ticks `figure:"toll,A stamina lasts"`
}

func (t spinToll) Apply(f *combat.Fight, c combat.Cast) {
	if caster, s := f.Living(c.Caster), f.StatusOf(c); caster != nil && s != nil {
		if m := f.MarkOf(caster, s); m != nil && f.Tick < m.Until && (f.Tick-m.Since)%t.Every == 0 {
			Drain{}.Apply(f, c)
		}
	}
}

// spinSwirl drags the target round the caster and in to an orbit, until the next turn.
type spinSwirl struct{ Orbit fixed.Length }

func (s spinSwirl) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil && f.Movable(c, b) {
		centre := f.Origin(c)
		out := b.Pos.Sub(centre)
		to := centre.Add(out.Dir().Turned(35 * Degree).Times(max(out.Len()-3*Tile/2, s.Orbit)))
		way := to.Sub(b.Pos)
		f.Propel(b, way.Dir().Times(way.Len()/fixed.Length(spinTurn)), spinTurn)
	}
}

var (
	spinQuick = &Status{Name: "spin", Look: "spin", Every: spinTurn, Pulse: spinCut(Damage(100))}

	spinDizzy  = &Status{Name: "dizzy", Mods: []stat.Mod{stat.Times(stat.Speed, 80)}}
	spinVortex = &Status{
		Name: "blade vortex", Look: "spin_vortex", Every: spinTurn,
		Pulse: Each{spinCut(Damage(70).And(Push{Distance: Tile / 3})), GainExactly(spinDizzy, spinTurn+1), spinToll{2 * Second}},
	}
	spinStorm = &Status{
		Name: "bladestorm", Look: "spin_bladestorm", Flags: combat.Phasing, Every: spinTurn,
		Pulse: Each{
			spinCut(Damage(80)),
			Strike{Shape: Circle(6 * Tile), Do: spinSwirl{Orbit: 5 * Tile / 2}},
			spinToll{2 * Second},
		},
		End: Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: "spin_fling", Sound: "slam"}, Do: Damage(150).And(Push{Distance: 3 * Tile})},
	}

	spinDeflecting = &Status{Name: "deflecting", Look: "spin_deflecting", Every: Second / 3, Pulse: spinCut(Damage(85))}
	spinReturned   = &Missile{Look: "spin_returned", Speed: 9 * Px, Radius: 6 * Px, Damage: 200 * Percent, Plain: true}
	spinParried    = Show{Cue: &Cue{Look: "spin_parry", Sound: "block"}}

	spinShard  = &Missile{Look: "spin_shard", Speed: 6 * Px, Radius: 6 * Px, Damage: 100 * Percent, Homing: 540, Plain: true, Lasts: 2 * Second}
	spinSeeker = &Missile{Look: "spin_seeker", Speed: 7 * Px, Radius: 7 * Px, Damage: 200 * Percent, Homing: 540, Pierce: 2, Plain: true, Lasts: 2 * Second}
	spinMirror = &Status{Name: "mirror dance", Look: "spin_mirror", Every: Second / 3, Pulse: Each{
		spinCut(Damage(85)),
		Ring{Count: 4, Radius: 2 * Tile, Do: Shoot{Missile: spinShard, From: AtAim, Range: 3 * Tile}},
	}}

	spinRazors = Ring{Count: 4, Radius: Tile, Do: Place{From: AtAim, Zone: &Zone{
		Look: "spin_razor", Shape: Circle(14 * Px), Lasts: 3 * Second / 2, Spin: 5 * Degree, Orbit: Tile, Speed: 3 * Px / 2,
		Once: true, Pulse: Damage(70),
	}}}
	spinTornado = &Zone{
		Look: "spin_tornado", Shape: Circle(2 * Tile), Lasts: 7 * Second, Most: 2,
		Speed: 3 * Px / 2, Seeks: 3 * Degree, Every: Second / 3,
		Pulse: Damage(30), Beat: Vortex{Radius: 3 * Tile, Distance: Tile / 2},
	}
)

func init() { Trees.Add(spin) }

var spin = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Spin", Icon: card.Icon{Glyph: "spin", Element: card.Steel},
	Text:     "Spin on your heel, cutting every foe within {radius} twice for {damage}.",
	Cooldown: 3 * Second, Aim: combat.AtSelf, When: Foes{Count: 1, Within: 2 * Tile},
	Cast: spinning(spinQuick, spinTurn),
	Branches: []ability.Node{{
		Name: "Blade Vortex", Icon: card.Icon{Badge: "speed"},
		Text:     "Keep spinning for up to {blade_vortex}, {speed} slower, for {damage} a turn. Drains a stamina every {toll}.",
		Cooldown: 4 * Second, Stamina: 1, Holds: spinVortex,
		Cast: spinning(spinVortex, spinLongest),
		Branches: []ability.Node{{
			Name: "Bladestorm", Icon: card.Icon{Glyph: "bladestorm", Element: card.Frost},
			Text:  "Spin at full speed for {damage} a turn. Foes within {radius2} are sucked in, whirled and flung for {damage2}.",
			When:  Foes{Count: 1, Within: 4 * Tile},
			Holds: spinStorm, Cast: spinning(spinStorm, spinLongest),
		}},
	}, {
		Name: "Deflecting Spin", Icon: card.Icon{Badge: "return"},
		Text:     "Spin for {deflecting}, for {damage} a turn. Shots that come near fly back for {damage3}.",
		Cooldown: 4 * Second, When: Or{Foes{Count: 1, Within: 2 * Tile}, ShotAt(Second / 3)},
		Cast: Each{spinning(spinDeflecting, spinGuardTime), spinGuard(spinReturned, spinParried)},
		Branches: []ability.Node{{
			Name: "Mirror Dance", Icon: card.Icon{Glyph: "mirror_dance", Element: card.Shadow},
			Text: "{count} reflections spin with you, loosing seeking shards for {damage2}. Shots sent back seek and pierce.",
			When: Or{Foes{Count: 1, Within: 5 * Tile}, ShotAt(Second / 3)},
			Cast: Each{spinning(spinMirror, spinGuardTime), spinGuard(spinSeeker, spinParried)},
		}},
	}, {
		Name: "Razor Tornado", Icon: card.Icon{Badge: "multi"},
		Text: "Spin, and loose {count} razors that spiral outwards, cutting each foe that they cross for {damage3}.",
		When: Foes{Count: 1, Within: 4 * Tile},
		Cast: Each{spinning(spinQuick, spinTurn), spinRazors},
		Branches: []ability.Node{{
			Name: "Storm of Steel", Icon: card.Icon{Glyph: "steel_storm", Element: card.Storm},
			Text:     "A tornado of razors rises too. It roams for {lasts2}, dragging foes in and shredding them for {damage4}.",
			Cooldown: 4 * Second,
			Cast:     Each{spinning(spinQuick, spinTurn), spinRazors, Place{Zone: spinTornado}},
		}},
	}},
}}
