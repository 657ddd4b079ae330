package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	barrageReach  = 10 * Tile
	barrageTime   = 2 * Second
	barrageGap    = Second / 10
	barrageWobble = 12 * Degree
	// barrageBeams is as many beams as extra arrows can fork the laser into.
	barrageBeams = 5
)

var (
	barrageSlow = Lay(&Status{Name: "suppressed", Look: "barrage_suppressed", Mods: []stat.Mod{stat.Times(stat.Speed, 50)}}, 2*Second)
	// barrageStruck counts a foe's hits from a storm.
	barrageStruck = &Status{Name: "struck", MaxStacks: 3}
	barragePin    = Each{Lay(barrageStruck, 3*Second), If{
		When: Not{Condition: Stacks{Status: barrageStruck, AtLeast: 2}}, Do: barrageSlow, Else: If{
			When: Not{Condition: Stacks{Status: barrageStruck, AtLeast: 3}}, Do: Lay(Stun, Second),
			Else: Lay(&Status{Name: "pinned", Look: "barrage_pinned", Flags: combat.Rooted}, 3*Second),
		},
	}}

	barrageWarhead = &Status{Name: "warhead"}
	barrageBlast   = Ration{Tally: barrageWarhead, Most: 1, Do: Strike{
		Shape: Circle(4 * Tile), From: AtAim, Cue: &Cue{Look: "barrage_nuke", Sound: "explosion"},
		Do: Damage(1300).As(combat.Fire).And(Push{Distance: Tile}),
	}}

	barragePlain    = barrageStream("barrage", barrageSpray{Do: barrageArrow(Missile{Look: "barrage", Damage: 90 * Percent})}, nil)
	barrageSuppress = barrageStream("barrage_heavy", barrageSpray{Do: barrageArrow(Missile{
		Look: "barrage_heavy", Damage: 90 * Percent, Pierce: 1, Then: barrageSlow,
	})}, nil)
	barrageStorm = barrageStream("barrage_storm", barrageSpray{Do: Shoot{Extra: 2, Spread: 22 * Degree, Cue: &Cue{Look: "barrage_muzzle", Sound: "bow"}, Missile: &Missile{
		Look: "barrage_storm", Speed: 11 * Px, Radius: 4 * Px, Damage: 90 * Percent, Pierce: 1, Then: barragePin,
	}}}, nil)
	barrageFocused = barrageStream("barrage_focused", barrageSpray{Settles: 3 * Second / 2, Bonus: 80 * Percent, Do: barrageArrow(Missile{
		Look: "barrage_focused", Damage: 90 * Percent,
	})}, nil)
	barrageLaser = barrageStream("barrage_laser", barrageSpray{Settles: 3 * Second / 2, Bonus: 80 * Percent, True: true, Do: barrageBeam{Strike{
		Shape: Line(14*Tile, 14*Px), Cue: &Cue{Look: "barrage_laser", Sound: "bow"}, Do: Hit{Damage: 100 * Percent, Type: combat.Holy, Sure: true},
	}}}, nil)
	barrageReload = barrageStream("barrage_reload", barragePlain.Pulse, Sighted{Reach: barrageReach, Do: Shoot{
		Cue: &Cue{Look: "barrage_burst", Sound: "slam"}, Missile: &Missile{
			Look: "barrage_bolt", Speed: 11 * Px, Radius: 16 * Px, Damage: 500 * Percent, Pierce: stat.Endless, Then: Push{Distance: Tile, Along: true},
		},
	}})
	barrageCharge = barrageStream("barrage_reload", barragePlain.Pulse, Lay(&Status{Name: "charging", Look: "barrage_charging", End: Each{
		Rationed(barrageWarhead, 3*Second),
		Sighted{Reach: barrageReach, Do: Shoot{Cue: &Cue{Look: "barrage_burst", Sound: "slam"}, Missile: &Missile{
			Look: "barrage_warhead", Speed: 7 * Px, Radius: 12 * Px, Damage: 500 * Percent, Then: barrageBlast, End: barrageBlast,
		}}},
	}}, Second/2))
)

// barrageStream is the channel. The hero walks freely while it lasts.
func barrageStream(look string, shot, end Effect) *Status {
	return &Status{Name: "barrage", Look: look, Every: barrageGap, Pulse: shot, End: end}
}

func barrageArrow(m Missile) Effect {
	m.Speed, m.Radius = 11*Px, 4*Px
	return Shoot{Missile: &m, Cue: &Cue{Look: "barrage_muzzle", Sound: "bow"}}
}

// barrageOf starts a stream.
func barrageOf(s *Status) Effect {
	return Previewed{Do: Gain(s, barrageTime), As: Strike{Shape: Arc(barrageReach, 2*barrageWobble)}}
}

// barrageSpray aims one shot of a stream at a foe, and scatters it.
type barrageSpray struct {
	Settles fixed.Ticks `figure:"settles,Settles in"` // the scatter shrinks to nothing over this time; zero is never
	Bonus   fixed.Num   `figure:"focus,Focus bonus"`  // and the power grows by this much
	True    bool        // there is no scatter to begin with
	Do      Effect
}

func (s barrageSpray) Apply(f *combat.Fight, c combat.Cast) {
	wobble := barrageWobble
	if m := f.MarkOf(f.HeroBody(), f.StatusOf(c)); m != nil && s.Settles > 0 {
		held := min(f.Tick-m.Since, s.Settles)
		wobble -= wobble * fixed.Angle(held) / fixed.Angle(s.Settles)
		c.Power = c.Power.Percent(100*Percent + s.Bonus*fixed.Num(held)/fixed.Num(s.Settles))
	}
	if c = Sight(f, c, f.Origin(c), c.Reach); s.True {
		s.Do.Apply(f, c)
	} else {
		Astray{Half: wobble, Do: s.Do}.Apply(f, c)
	}
}

// barrageBeam strikes a line as far as the first wall, and one more beside it for each extra arrow.
type barrageBeam struct{ Strike Strike }

func (b barrageBeam) Apply(f *combat.Fight, c combat.Cast) {
	from, aim := f.Origin(c), c.Dir
	for n := range fixed.Angle(min(1+f.CasterStats(&c)[stat.ExtraShots].Whole(), barrageBeams)) {
		c.Dir = aim.Turned(10 * Degree * ((n + 1) / 2) * (n%2*2 - 1))
		beam := b.Strike
		if end, open := f.Terrain.Trace(from, from.Add(c.Dir.Times(beam.Shape.Reach))); !open {
			beam.Shape.Reach = end.Sub(from).Len()
		}
		beam.Apply(f, c)
	}
}

func init() { Trees.Add(barrageTree) }

var barrageTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Barrage", Icon: card.Icon{Glyph: "barrage", Element: card.Steel},
	Text:     "For {barrage}, spray a rapid stream of arrows of {damage} each. You can move as you fire.",
	Cooldown: 4 * Second, Reach: barrageReach,
	Cast: barrageOf(barragePlain), Holds: barragePlain,
	Branches: []ability.Node{{
		Name: "Suppressing Fire", Icon: card.Icon{Badge: "slow"},
		Text: "The stream's arrows of {damage} pass through {pierce} foe, and slow all that they hit by {speed} for {suppressed}.",
		Cast: barrageOf(barrageSuppress), Holds: barrageSuppress,
		Branches: []ability.Node{{
			Name: "Bullet Storm", Icon: card.Icon{Glyph: "barrage_storm", Element: card.Storm},
			Text: "Fire {shots} streams of {damage}. A first hit slows, a second stuns for {stun}, and a third roots for {pinned}.",
			Cast: barrageOf(barrageStorm), Holds: barrageStorm,
		}},
	}, {
		Name: "Focused Stream", Icon: card.Icon{Badge: "crit"},
		Text: "Over {settles} the spray narrows to a perfect line, and its arrows of {damage} grow {focus} stronger.",
		Cast: barrageOf(barrageFocused), Holds: barrageFocused,
		Branches: []ability.Node{{
			Name: "Laser Precision", Icon: card.Icon{Glyph: "barrage_laser", Element: card.Holy},
			Text: "The stream becomes a beam of {length} that never misses. It burns all in line for {damage}, rising by {focus}.",
			Cast: barrageOf(barrageLaser), Holds: barrageLaser,
		}},
	}, {
		Name: "Reload Burst", Icon: card.Icon{Badge: "pierce"},
		Text: "When the stream ends, or you tap to stop it, a great bolt ploughs through every foe for {damage2}.",
		Cast: barrageOf(barrageReload), Holds: barrageReload,
		Branches: []ability.Node{{
			Name: "Supercharged Shot", Icon: card.Icon{Glyph: "barrage_nuke", Element: card.Fire},
			Text:     "The last bolt charges for {charging}, hits for {damage2}, and sets off one blast of {damage3} within {radius}.",
			Cooldown: 5 * Second,
			Cast:     barrageOf(barrageCharge), Holds: barrageCharge,
		}},
	}},
}}
