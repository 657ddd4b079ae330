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
	holeBeat       = Second / 4
	holeRiftLength = 10 * Tile
)

var (
	holeOpen    = Show{Cue: &Cue{Look: "hole_open", Sound: "magnet"}}
	holePinned  = &Status{Name: "pinned", Look: "hole_pinned", Flags: combat.Rooted}
	holeFalling = &Status{Name: "falling", Look: "hole_falling", Flags: combat.Rooted | combat.NoMelee}
	holeMeals   = &Status{Name: "meals", MaxStacks: 6}

	holeMaw = holeFeeding(3*Tile, holeFeeding(4*Tile, holeFeeding(11*Tile/2, nil)))
)

func holeCrush(damage int64) Hit { return Damage(damage).As(combat.Void) }

func holeAt(z *Zone) Effect { return Each{holeOpen, Place{From: AtAim, Zone: z}} }

func holeBurst(radius fixed.Length, damage int64) Effect {
	return Strike{
		Shape: Circle(radius), From: AtAim, Cue: &Cue{Look: "hole_burst", Sound: "explosion"},
		Do: holeCrush(damage).And(Lay(Stun, Second/2)),
	}
}

// holeRift is a tear whose middle is where the cast is aimed.
func holeRift(lasts fixed.Ticks, damage int64) Effect {
	return Ahead{From: AtAim, Distance: -holeRiftLength / 2, Do: Place{From: AtAim, Zone: &Zone{
		Look: "hole_rift", Shape: Line(holeRiftLength, 2*Tile), Lasts: lasts, Every: holeBeat,
		Beat: holeSeam{}, Pulse: holeCrush(damage),
	}}}
}

// holeFeeding is a hole that hunts. When it has eaten its fill it gives way to the next, if there is one.
func holeFeeding(radius fixed.Length, next *Zone) *Zone {
	pull := Vortex{Radius: radius + Tile, Distance: Tile / 2}
	z := &Zone{
		Look: "hole_maw", Shape: Circle(radius), Lasts: 3 * Second, Every: holeBeat, Speed: Px, Seeks: 5 * Degree,
		Beat: pull, Pulse: holeCrush(60), End: holeBurst(radius+Tile, 500),
	}
	if next != nil {
		z.Pulse = holeCrush(60).And(If{When: Killed{}, Do: Gain(holeMeals, 3*Second)})
		z.Beat = If{When: Stacks{Status: holeMeals, AtLeast: holeMeals.MaxStacks}, Else: pull, Do: Each{
			Clear{Status: holeMeals}, Self{Do: Mend{Share: 5 * Percent}}, Lift{Zone: z},
			Show{Shape: next.Shape, Cue: &Cue{Look: "hole_gulp", Sound: "roar"}}, Place{From: AtAim, Zone: next},
		}}
	}
	return z
}

// holeSeam draws the foes beside a rift onto it.
type holeSeam struct{}

func (holeSeam) Apply(f *combat.Fight, c combat.Cast) {
	across := c.Dir.Turned(90 * Degree)
	f.Each(combat.Area{Shape: Line(holeRiftLength, 6*Tile), At: c.At, Dir: c.Dir}, combat.Horde, func(b *combat.Body) {
		if off := b.Pos.Sub(c.At).Along(across); f.Movable(c, b) {
			f.Propel(b, across.Times(-min(max(off, -Tile), Tile)/fixed.Length(holeBeat)), holeBeat)
		}
	})
}

// holeSpiral sweeps foes round the cast's place and in towards it.
type holeSpiral struct{ Radius fixed.Length }

func (s holeSpiral) Apply(f *combat.Fight, c combat.Cast) {
	f.Each(combat.Area{Shape: Circle(s.Radius), At: c.At}, combat.Horde, func(b *combat.Body) {
		if way := c.At.Sub(b.Pos); f.Movable(c, b) {
			f.Propel(b, way.Dir().Turned(-50*Degree).Times(min(way.Len()/16, 2*Px)), holeBeat)
		}
	})
}

func init() { Trees.Add(blackHole) }

var blackHole = ability.Tree{Rarity: stat.Legendary, Base: ability.Node{
	Name: "Black Hole", Icon: card.Icon{Glyph: "hole", Element: card.Shadow},
	Text:     "For {lasts} a hole drags in foes within {pull}, and crushes them for {damage} four times a second.",
	Cooldown: 8 * Second, Reach: 7 * Tile, Aim: combat.AtCrowd,
	Cast: holeAt(&Zone{
		Look: "hole", Shape: Circle(5 * Tile / 2), Lasts: 3 * Second, Every: holeBeat,
		Beat: Vortex{Radius: 4 * Tile, Distance: Tile}, Pulse: holeCrush(16),
	}),
	Branches: []ability.Node{{
		Name: "Gravity Well", Icon: card.Icon{Badge: "down"},
		Text: "For {lasts} a well drags in foes within {pull}, pins them down and keeps crushing them for {damage}.",
		Cast: holeAt(&Zone{
			Look: "hole_well", Shape: Circle(4 * Tile), Lasts: 4 * Second, Every: holeBeat,
			Beat: Vortex{Radius: 6 * Tile, Distance: Tile / 2}, Pulse: holeCrush(25).And(Lay(holePinned, Second/3)),
		}),
		Branches: []ability.Node{{
			Name: "Event Horizon", Icon: card.Icon{Glyph: "hole_horizon", Element: card.Fire},
			Text:     "Lesser foes spiral in, helpless, and shots vanish. The core kills all below {below} health, bosses too.",
			Cooldown: 10 * Second,
			Cast: holeAt(&Zone{
				Look: "hole_horizon", Shape: Circle(6 * Tile), Lasts: 5 * Second, Every: holeBeat,
				Beat: Each{
					holeSpiral{6 * Tile},
					Deflect{Shape: Circle(6 * Tile), From: AtAim, Do: Show{Cue: &Cue{Look: "hole_swallow"}}},
					Strike{Shape: Circle(3 * Tile / 2), From: AtAim, Do: If{When: TargetBelow(25 * Percent), Do: Execute{Cue: &Cue{Look: "hole_swallow"}}}},
				},
				Pulse: holeCrush(40).And(If{When: Not{Condition: IsBoss{}}, Do: Lay(holeFalling, Second/2)}),
			}),
		}},
	}, {
		Name: "Void Rift", Icon: card.Icon{Badge: "pierce"},
		Text: "Tear a rift {length} long across the crowd. For {lasts} it drags foes in and keeps cutting for {damage}.",
		Cast: Each{holeOpen, Ahead{From: AtAim, Turn: 90 * Degree, Do: holeRift(3*Second, 40)}},
		Branches: []ability.Node{{
			Name: "Dimensional Collapse", Icon: card.Icon{Glyph: "hole_collapse", Element: card.Frost},
			Text: "{count} rifts cross, each cutting for {damage}. Then all within {pull} caves in and shatters for {damage2}.",
			Cast: Each{
				holeOpen, Ring{Count: 3, From: AtAim, Do: holeRift(2*Second, 35)},
				After(2*Second, Each{
					Show{Shape: Circle(7 * Tile), Cue: &Cue{Look: "hole_cave_in", Sound: "magnet"}},
					Vortex{Radius: 7 * Tile, Distance: 2 * Tile},
					After(Second/3, Strike{Shape: Circle(6 * Tile), From: AtAim, Cue: &Cue{Look: "hole_shatter", Sound: "explosion"}, Do: holeCrush(600)}),
				}),
			},
		}},
	}, {
		Name: "Singularity", Icon: card.Icon{Badge: "spikes"},
		Text: "The hole drags and crushes for {lasts} as it shrinks to a point, then explodes for {damage2}.",
		Cast: holeAt(&Zone{
			Look: "hole_singularity", Shape: Circle(5 * Tile / 2), Lasts: 2 * Second, Every: holeBeat,
			Beat: Vortex{Radius: 5 * Tile, Distance: Tile}, Pulse: holeCrush(20), End: holeBurst(4*Tile, 260),
		}),
		Branches: []ability.Node{{
			Name: "Void Consumption", Icon: card.Icon{Glyph: "hole_maw", Element: card.Blood},
			Text: "The hole chases foes, then explodes for {damage2}. {needs} kills make it larger and heal you {heal}, up to twice.",
			Cast: holeAt(holeMaw),
		}},
	}},
}}
