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
	hookReach     = 7 * Tile
	hookTime      = Second / 3
	hookZipReach  = 11 * Tile
	hookZipTime   = Second * 2 / 3
	hookSwingTime = Second * 3 / 5
	hookAloft     = combat.Immune | combat.Phasing | combat.Aloft
)

var (
	hookFired   = &Cue{Sound: "bow"}
	hookLanding = Each{Show{Cue: &Cue{Look: "hook_landing", Sound: "bow"}}, Ring{Count: 8, Do: Shoot{Range: 5 * Tile, Missile: &Missile{
		Look: "arrow", Speed: 9 * Px, Radius: 6 * Px, Damage: 200 * Percent,
	}}}}
	hookVolley = Shoot{Extra: 4, Spread: 12 * Degree, Cue: hookFired, Missile: &Missile{
		Look: "arrow", Speed: 10 * Px, Radius: 5 * Px, Damage: 130 * Percent, Pierce: 1,
	}}

	hookRiding = Gain(&Status{
		Name: "zipline", Look: "hook_riding", Flags: hookAloft, Every: Second / 15,
		Pulse: Sighted{Reach: hookReach, Do: Shoot{Range: hookReach, Missile: &Missile{Look: "arrow", Speed: 11 * Px, Radius: 5 * Px, Damage: 120 * Percent}}},
	}, hookZipTime)

	hookMomentum = Gain(&Status{Name: "momentum", Look: "hook_momentum", Mods: []stat.Mod{stat.Times(stat.Speed, 140)}}, 3*Second)
	// hookHeft counts the foes that the ball has gone through.
	hookHeft = &Status{Name: "heft", MaxStacks: 10}
)

// hookFlight fires a line as far as the cast is aimed, or to the first wall, and does something along it.
type hookFlight struct {
	Line *Zone // laid at the hook, for as long as the line is seen
	Cue  *Cue
	Do   Effect
}

func hookTo(look string, lasts fixed.Ticks, do ...Effect) Effect {
	return hookFlight{Line: &Zone{Look: look, Lasts: lasts}, Cue: hookFired, Do: Each(do)}
}

func hookBite(f *combat.Fight, c combat.Cast) combat.Cast {
	c.At, _ = f.Terrain.Trace(f.Origin(c), c.At)
	return c
}

func (h hookFlight) Apply(f *combat.Fight, c combat.Cast) {
	c = hookBite(f, c)
	Show{Cue: h.Cue}.Apply(f, c)
	f.Place(c, h.Line)
	h.Do.Apply(f, c)
}

func (h hookFlight) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	c, from := hookBite(f, c), f.Origin(c)
	return append(areas,
		combat.Area{Shape: Line(c.At.Sub(from).Len(), Tile/2), At: from, Dir: c.Dir}, combat.Area{Shape: Circle(Tile), At: c.At, Dir: c.Dir},
	)
}

// hookWire lays a zone where the caster stands, with the length of the line as its reach.
type hookWire struct{ Zone *Zone }

func (w hookWire) Apply(f *combat.Fight, c combat.Cast) {
	c.Reach = c.At.Sub(f.Origin(c)).Len()
	Place{Zone: w.Zone}.Apply(f, c)
}

// hookShock does something to every foe along a [hookWire].
type hookShock struct {
	Cue *Cue
	Do  Effect
}

func (s hookShock) Apply(f *combat.Fight, c combat.Cast) {
	Strike{Shape: Line(c.Reach, 3*Tile/2), From: AtAim, Cue: s.Cue, Do: s.Do}.Apply(f, c)
}

// hookSwing carries the caster round half a circle, to where the cast is aimed.
type hookSwing struct {
	Rope  *Zone // laid at the pivot
	Wake  *Zone
	Glide *Status
	Cue   *Cue
}

func hookSwinging(look string, wake *Zone) Effect {
	return hookSwing{
		Rope: &Zone{Look: look, Lasts: hookSwingTime}, Wake: wake, Cue: hookFired,
		Glide: &Status{Name: "swinging", Look: look, Flags: hookAloft, Every: 1, Pulse: hookArc{}},
	}
}

func (s hookSwing) pivot(f *combat.Fight, c combat.Cast) combat.Cast {
	from := f.Origin(c)
	c.Reach = hookBite(f, c).At.Sub(from).Len() / 2
	c.At = from.Add(c.Dir.Times(c.Reach))
	return c
}

func (s hookSwing) Apply(f *combat.Fight, c combat.Cast) {
	c = s.pivot(f, c)
	Show{Cue: s.Cue}.Apply(f, c)
	f.Place(c, s.Rope)
	f.Afflict(c, f.HeroBody(), s.Glide, hookSwingTime)
	f.Propel(f.HeroBody(), fixed.Vec{}, 2)
	Place{Zone: s.Wake}.Apply(f, c)
}

func (s hookSwing) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	c = s.pivot(f, c)
	return append(areas, combat.Area{Shape: Arc(c.Reach+s.Wake.Shape.Reach, 180*Degree), At: c.At, Dir: c.Dir.Turned(-90 * Degree)})
}

// hookArc is one tick of a swing, whose radius is the cast's reach.
type hookArc struct{}

func (hookArc) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	age := f.Tick - f.MarkOf(hero, f.StatusOf(c)).Since
	rope := func(age fixed.Ticks) fixed.Vec {
		return c.Dir.Turned(180*Degree + 180*Degree*fixed.Angle(age)/fixed.Angle(hookSwingTime)).Times(c.Reach)
	}
	// A step that outlasts its tick keeps other movements from being cast in the middle of the swing.
	f.Propel(hero, rope(age).Sub(rope(age-1)), min(2, hookSwingTime-age+1))
}

// hookReel drags a foe in. All harm waits for its arrival, or a weak one would die where it stood.
func hookReel(look string, stun fixed.Ticks, arrived ...Effect) Effect {
	return Pick{Reach: 9 * Tile, Cue: &Cue{Look: look, Sound: "bow"}, Do: Each{
		Pull{}, Lay(Stun, stun), Place{Zone: &Zone{Lasts: Second / 4, Follows: true, End: hookFacing{Each(arrived)}}},
	}}
}

// hookFacing aims the cast at the target as it stands now, if it is still there.
type hookFacing struct{ Do Effect }

func (h hookFacing) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Living(c.Target); foe != nil && foe.Pos != c.At {
		c.Dir, c.At = foe.Pos.Sub(c.At).Dir(), foe.Pos
	}
	h.Do.Apply(f, c)
}

func init() { Trees.Add(hookTree) }

var hookTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Grappling Hook", Icon: card.Icon{Glyph: "hook_line", Element: card.Holy},
	Text:     "Hook a spot up to {aim} away and fly to it over the crowd. You land in a ring of {count} arrows of {damage}.",
	Cooldown: 5 * Second, Reach: hookReach, Aim: combat.AlongStick, When: Foes{Count: 2, Within: 3 * Tile}, Moves: true,
	Cast: hookTo("hook_line", hookTime,
		Dash{Wake: Wake(0, hookTime, nil, hookLanding)}, Gain(&Status{Name: "reeling", Look: "hook_reeling", Flags: hookAloft}, hookTime),
	),
	Branches: []ability.Node{{
		Name: "Zipline", Icon: card.Icon{Badge: "speed"},
		Text:  "Ride a line of {aim} over the crowd, loosing arrows of {damage} all the way down.",
		Reach: hookZipReach, Moves: true,
		Cast: hookTo("hook_zipline", hookZipTime, hookRiding, Dash{Wake: Wake(0, hookZipTime, nil, hookLanding)}),
		Branches: []ability.Node{{
			Name: "Lightning Zip", Icon: card.Icon{Glyph: "hook_lightning", Element: card.Storm},
			Text:     "Ride the line as lightning, hitting all in your path for {damage2}. It stays live for {lasts3}, shocking for {damage4}.",
			Cooldown: 6 * Second, Moves: true,
			Cast: hookTo("hook_lightning", hookZipTime, hookRiding,
				Dash{Wake: Wake(3*Tile/2, hookZipTime, Each{Show{Cue: &Cue{Look: "hook_zap"}}, Damage(400).As(combat.Lightning)}, hookLanding)},
				hookWire{&Zone{Lasts: 3 * Second, Every: Second / 2, Beat: hookShock{&Cue{Look: "hook_wire"}, Damage(80).As(combat.Lightning)}}},
			),
		}},
	}, {
		Name: "Hook Shot", Icon: card.Icon{Badge: "hook"},
		Text:     "Reel in the toughest foe instead, to a blow of {damage} and {shots} arrows of {damage2}. Bosses stand firm.",
		Cooldown: 4 * Second, Reach: 9 * Tile, Aim: combat.AtToughest, When: And{},
		Cast: hookReel("hook_shot", Second/2, Damage(400), hookVolley),
		Branches: []ability.Node{{
			Name: "Get Over Here", Icon: card.Icon{Glyph: "hook_harpoon", Element: card.Fire},
			Text:     "The foe is stunned for {stun} and met with a sure critical hit of {damage}. Fire of {damage2} erupts behind it.",
			Cooldown: 5 * Second,
			Cast: hookReel("hook_harpoon", 2*Second,
				Hit{Damage: 700 * Percent, Crit: 100 * Percent, Sure: true},
				Strike{
					Shape: Arc(5*Tile, 70*Degree), From: AtAim, Others: true, Cue: &Cue{Look: "hook_eruption", Sound: "explosion"},
					Do: Damage(300).As(combat.Fire),
				},
				hookVolley,
			),
		}},
	}, {
		Name: "Swing", Icon: card.Icon{Badge: "orbit"},
		Text: "Swing round the hook in an arc, kicking foes for {damage}. You land {speed} faster for {momentum}.",
		Cast: hookSwinging("hook_swing", Wake(Tile, hookSwingTime, Damage(200).And(Push{Distance: Tile}), Each{hookMomentum, hookLanding})), Moves: true,
		Branches: []ability.Node{{
			Name: "Wrecking Ball", Icon: card.Icon{Glyph: "hook_wrecking", Element: card.Steel},
			Text:     "Swing on an iron ball for {damage}, and crash down for {damage2}: {per_stack} more for each foe hit, up to {stacks}.",
			Cooldown: 6 * Second, Moves: true,
			Cast: hookSwinging("hook_ball", Wake(3*Tile/2, hookSwingTime,
				Damage(300).And(Push{Distance: 2 * Tile}, Gain(hookHeft, Second)),
				Each{PerStack{Status: hookHeft, Bonus: 20 * Percent, Do: Strike{
					Shape: Circle(4 * Tile), Cue: &Cue{Look: "hook_crash", Sound: "explosion"}, Do: Damage(400).And(Push{Distance: Tile}),
				}}, Clear{Status: hookHeft}, hookMomentum, hookLanding},
			)),
		}},
	}},
}}
