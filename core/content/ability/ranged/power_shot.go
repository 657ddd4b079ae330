package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const powerShotRailLength = 20 * Tile

var powerShotRail = Line(powerShotRailLength, 40*Px)

// powerShotDraw is the wind-up that every node starts with.
func powerShotDraw(look string, do Effect) Effect {
	return Charged(look, Second/2, combat.AtNearest, do)
}

// powerShotLoose fires one heavy arrow.
func powerShotLoose(m Missile) Effect {
	m.Radius = max(m.Radius, 8*Px)
	return Shoot{Missile: &m, Cue: &Cue{Look: "power_shot", Sound: "crit"}}
}

// powerShotHunt is the beat of a zone that flies after its prey. It is a zone because no wall stops one.
type powerShotHunt struct {
	Speed fixed.Length
	Turn  fixed.Angle // in a tick
	Catch Effect
	Most  uint8 `figure:"most,Prey at most"`
}

func (h powerShotHunt) Apply(f *combat.Fight, c combat.Cast) {
	if i := OwnField(f, c); i >= 0 && !h.fly(f, &f.Fields[i].Cast) {
		f.Fields[i].Until = f.Tick
	}
}

// fly takes one step, and reports whether the hunt goes on. Depth counts the prey that it has killed.
func (h powerShotHunt) fly(f *combat.Fight, c *combat.Cast) bool {
	prey := f.Living(c.Target)
	if prey == nil {
		if prey = f.Select(combat.Search{From: c.At, Reach: c.Reach, Team: f.Team(*c).Foes()}, combat.AtToughest); prey == nil {
			return false
		}
		c.Target = prey.Self
	}
	way := prey.Pos.Sub(c.At)
	if way.Len() <= h.Speed+f.RadiusOf(prey) {
		h.Catch.Apply(f, c.On(prey))
		c.Depth++
		return !prey.Alive() && c.Depth < h.Most
	}
	c.Dir = c.Dir.Towards(way.Dir(), h.Turn)
	c.At = f.Terrain.Bounds().Clamp(c.At.Add(c.Dir.Times(h.Speed)))
	return true
}

func init() { Trees.Add(powerShotTree) }

var powerShotTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Power Shot", Icon: card.Icon{Glyph: "arrow", Element: card.Steel},
	Text:     "Draw for {wind_up} as you move, then loose one heavy arrow for {damage} that knocks its foe back.",
	Cooldown: 3 * Second, Reach: 10 * Tile,
	Cast: powerShotDraw("power_shot_draw", powerShotLoose(Missile{
		Look: "power_shot", Speed: 16 * Px, Damage: 700 * Percent, Then: Push{Distance: 2 * Tile, Along: true},
	})),
	Branches: []ability.Node{{
		Name: "Piercing Shot", Icon: card.Icon{Badge: "pierce"},
		Text: "Loose a heavy arrow that pierces {pierce} foes, for {damage} a hit.",
		Aim:  combat.AtCrowd,
		Cast: powerShotDraw("power_shot_point", powerShotLoose(Missile{
			Look: "power_shot_piercing", Speed: 18 * Px, Damage: 750 * Percent, Pierce: 4, Then: Push{Distance: Tile, Along: true},
		})),
		Branches: []ability.Node{{
			Name: "Rail Gun", Icon: card.Icon{Glyph: "power_shot_rail", Element: card.Storm},
			Text:     "A slug for {damage} and a beam for {damage2} pierce every foe for {length}. The trail shocks for {lasts}.",
			Cooldown: 4 * Second,
			Cast: powerShotDraw("power_shot_coils", Each{
				Shoot{Range: powerShotRailLength, Missile: &Missile{
					Look: "power_shot_piercing", Speed: 60 * Px, Radius: 14 * Px, Damage: 700 * Percent, Pierce: stat.Endless,
				}},
				Strike{Shape: powerShotRail, Cue: &Cue{Look: "power_shot_rail", Sound: "explosion"}, Do: Damage(500).As(combat.Lightning)},
				Place{Zone: &Zone{
					Look: "power_shot_rail", Shape: powerShotRail, Lasts: 3 * Second / 2, Every: Second / 2,
					Pulse: Damage(60).As(combat.Lightning).And(Lay(Stun, Second/5)),
				}},
			}),
		}},
	}, {
		Name: "Explosive Shot", Icon: card.Icon{Badge: "area"},
		Text: "Loose a heavy arrow for {damage} that explodes where it stops, for {damage2} within {radius}.",
		Cast: powerShotDraw("power_shot_fuse", powerShotLoose(Missile{
			Look: "power_shot_explosive", Speed: 14 * Px, Damage: 600 * Percent,
			End: Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"}, Do: Damage(350).As(combat.Fire)},
		})),
		Branches: []ability.Node{{
			Name: "Nuke Arrow", Icon: card.Icon{Glyph: "power_shot_nuke", Element: card.Fire},
			Text:     "An arrow for {damage} raises a blast that rolls out {radius}, dealing {damage2} and burning for {burn}.",
			Cooldown: 7 * Second, Aim: combat.AtCrowd,
			Cast: powerShotDraw("power_shot_fuse", powerShotLoose(Missile{
				Look: "power_shot_nuke", Speed: 9 * Px, Damage: 2000 * Percent, End: Each{
					Show{Cue: &Cue{Look: "power_shot_nuke", Sound: "boss_down"}},
					Place{From: AtAim, Zone: &Zone{
						Look: "power_shot_blast", Shape: Circle(8 * Tile), Lasts: 2 * Second / 3, Grows: true, Most: 3,
						Pulse: Damage(700).As(combat.Fire).And(Fester(Burn, 60, 3*Second), Push{Distance: Tile}),
					}},
				},
			})),
		}},
	}, {
		Name: "Homing Shot", Icon: card.Icon{Badge: "homing"},
		Text: "Loose a heavy arrow that turns after the nearest foe for up to {lasts}, and deals {damage}.",
		Cast: powerShotDraw("power_shot_scent", powerShotLoose(Missile{
			Look: "power_shot_homing", Speed: 9 * Px, Damage: 1050 * Percent, Homing: 720, Lasts: 2 * Second,
			Then: Each{Show{Cue: &Cue{Look: "power_shot_found"}}, Push{Distance: 2 * Tile, Along: true}},
		})),
		Branches: []ability.Node{{
			Name: "Nemesis Arrow", Icon: card.Icon{Glyph: "power_shot_nemesis", Element: card.Shadow},
			Text:     "An arrow of {damage} hunts the toughest foe through walls. After a kill it hunts on, up to {most} foes.",
			Cooldown: 4 * Second, Aim: combat.AtToughest,
			Cast: powerShotDraw("power_shot_grudge", Each{
				Show{Cue: &Cue{Sound: "crit"}},
				Place{Zone: &Zone{
					Look: "power_shot_nemesis", Shape: Circle(12 * Px), Lasts: 10 * Second, Once: true, Most: 4,
					Beat: powerShotHunt{Speed: 7 * Px, Turn: 16 * Degree, Most: 5, Catch: Each{
						Show{Cue: &Cue{Look: "power_shot_nemesis", Sound: "execute"}}, Hit{Damage: 1700 * Percent, Sure: true},
					}},
					// What it brushes on the way is hit by an arrow, so that the arrow powers work.
					Pulse: Shoot{From: AtAim, Range: Px, Missile: &Missile{Look: "arrow", Speed: 12 * Px, Radius: 2 * Px, Damage: 200 * Percent}},
				}},
			}),
		}},
	}},
}}
