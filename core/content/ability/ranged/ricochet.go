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
	ricochetReach = 9 * Tile
	// ricochetGenerations is how many times a fractal doubles.
	ricochetGenerations = 5
)

var (
	// ricochetTally bounds what one cast spawns, whatever the arrow powers make of it.
	ricochetTally = &Status{Name: "ricochet"}

	ricochetShard = &Missile{Look: "ricochet_shard", Speed: 8 * Px, Radius: 5 * Px, Damage: 130 * Percent, Homing: 360, Plain: true}
)

// ricochetArrow looses a bouncing arrow, whose leaps are traced in a look of the same name.
func ricochetArrow(m Missile) Effect {
	m.Speed, m.Radius, m.Leap.Cue = 12*Px, 6*Px, &Cue{Look: m.Look}
	return Shoot{Missile: &m, Cue: &Cue{Sound: "bow"}}
}

// ricochetFork fires two missiles from where the cast has landed, one to each side.
func ricochetFork(m *Missile, turn fixed.Angle, gap fixed.Length) Effect {
	shoot := Shoot{Missile: m, From: AtAim, Range: 4 * Tile}
	return Each{Ahead{From: AtAim, Turn: turn, Distance: gap, Do: shoot}, Ahead{From: AtAim, Turn: -turn, Distance: gap, Do: shoot}}
}

// ricochetFractal is a tree of shards: each flies a little less far than its parent, and forks where
// it stops. Each generation is a missile of its own, so the tree cannot outgrow its declaration.
type ricochetFractal struct {
	Shards int `figure:"shards,Shards"`
	Fork   Effect
}

func newRicochetFractal(damage fixed.Num) (tree ricochetFractal) {
	const flight = Second / 5
	for generation := ricochetGenerations; generation > 0; generation-- {
		step := Px * fixed.Length(9-generation) * 2 / 5
		tree.Shards += 1 << generation
		fork := ricochetFork(&Missile{
			Look: "ricochet_twig", Speed: step, Radius: 3 * Px, Lasts: flight, Damage: damage, Pierce: stat.Endless, Plain: true, End: tree.Fork,
		}, 30*Degree, 0)
		tree.Fork = Each{fork, Show{Cue: &Cue{Look: "ricochet_branch"}, Shape: Line(7*Px+step*fixed.Length(flight-1), Px)}}
	}
	return tree
}

func (r ricochetFractal) Apply(f *combat.Fight, c combat.Cast) {
	// Left on the arrow's heading, it would grow out of the back of the crowd.
	var struck combat.Memory
	struck.Add(c.Target)
	if foe := f.Select(combat.Search{From: c.At, Reach: 6 * Tile, Team: f.Team(c).Foes(), Except: &struck}, combat.AtRandom); foe != nil {
		c.Dir = foe.Pos.Sub(c.At).Dir()
	}
	r.Fork.Apply(f, c)
}

// ricochetHunt marks the target. When it dies, or if it has already, a hawk takes the mark to another.
func ricochetHunt() Effect {
	quarry := &Status{Name: "quarry", Look: "ricochet_quarry", Mods: []stat.Mod{stat.Plus(stat.Taken, 40)}}
	mark := Lay(quarry, 6*Second)
	hawk := Ration{Tally: ricochetTally, Most: 6, Do: Pick{
		Reach: 7 * Tile, From: AtAim, Others: true, By: combat.AtFreshest, Cue: &Cue{Look: "ricochet_hawk", Sound: "roll"},
		Do: Each{mark, Damage(200)},
	}}
	quarry.Triggers = []Trigger{{On: combat.OnDeath, Do: hawk}}
	return Each{mark, If{When: And{Killed{}, Not{Condition: TargetHas{Status: quarry}}}, Do: hawk}}
}

// ricochetJackpot does something with the power that an arrow's bounces have gathered.
type ricochetJackpot struct {
	Gain fixed.Num
	Do   Effect
}

func (j ricochetJackpot) Apply(f *combat.Fight, c combat.Cast) {
	c.Power = c.Power.Percent(j.Gain * fixed.Num(c.Depth+1))
	j.Do.Apply(f, c)
}

func init() { Trees.Add(ricochetTree) }

var ricochetTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Ricochet", Icon: card.Icon{Glyph: "ricochet_arrow", Element: card.Steel},
	Text:     "Loose an arrow that hits a foe for {damage}, and bounces on to {bounces} more.",
	Cooldown: 3 * Second, Reach: ricochetReach,
	Cast: ricochetArrow(Missile{Look: "ricochet", Damage: 300 * Percent, Bounce: 2}),
	Branches: []ability.Node{{
		Name: "Infinite Bounce", Icon: card.Icon{Badge: "infinity"},
		Text:     "The arrow bounces without limit for {lasts}, for {damage} a hit. It comes back at a lone foe.",
		Cooldown: 5 * Second,
		Cast: ricochetArrow(Missile{
			Look: "ricochet_infinite", Damage: 150 * Percent, Bounce: stat.Endless, Repeats: true, Lasts: 5 * Second / 2,
			Leap: combat.Leap{By: combat.AtRandom, Rebounds: true},
		}),
		Branches: []ability.Node{{
			Name: "Pinball Wizard", Icon: card.Icon{Glyph: "ricochet_wizard", Element: card.Fire},
			Text:     "Bounces for {lasts}, starting at {damage} and gaining {gain} a bounce. It ends in a blast that grows too.",
			Cooldown: 7 * Second,
			Cast: ricochetArrow(Missile{
				Look: "ricochet_wizard", Damage: 150 * Percent, Bounce: stat.Endless, Repeats: true, Lasts: 3 * Second,
				Leap: combat.Leap{By: combat.AtRandom, Gain: 15 * Percent, Rebounds: true},
				End: ricochetJackpot{15 * Percent, Strike{
					Shape: Circle(5 * Tile / 2), From: AtAim, Cue: &Cue{Look: "ricochet_jackpot", Sound: "crown"}, Do: Damage(100),
				}},
			}),
		}},
	}, {
		Name: "Splitting Ricochet", Icon: card.Icon{Badge: "multi"},
		Text: "Each hit of {damage} splits off two seeking shards of {damage2}, up to {most} times a cast.",
		Cast: Each{Rationed(ricochetTally, 3*Second), ricochetArrow(Missile{
			Look: "ricochet_splitting", Damage: 300 * Percent, Bounce: 2,
			Then: Ration{Tally: ricochetTally, Most: 12, Do: ricochetFork(ricochetShard, 60*Degree, Tile/2)},
		})},
		Branches: []ability.Node{{
			Name: "Fractal Arrow", Icon: card.Icon{Glyph: "ricochet_fractal", Element: card.Frost},
			Text:     "An arrow of {damage}. Its first {most} hits each branch out into {shards} piercing shards of {damage2}.",
			Cooldown: 4 * Second,
			Cast: Each{Rationed(ricochetTally, 3*Second), ricochetArrow(Missile{
				Look: "ricochet_splitting", Damage: 800 * Percent, Bounce: 2, Leap: combat.Leap{By: combat.AtRandom},
				Then: Ration{Tally: ricochetTally, Most: 3, Do: newRicochetFractal(70 * Percent)},
			})},
		}},
	}, {
		Name: "Seeking Ricochet", Icon: card.Icon{Badge: "homing"},
		Text: "The arrow hits for {damage} and bounces {bounces} times, always to the least hurt foe.",
		Cast: ricochetArrow(Missile{Look: "ricochet_seeking", Damage: 300 * Percent, Bounce: 4, Leap: combat.Leap{By: combat.AtFreshest}}),
		Branches: []ability.Node{{
			Name: "Hunter's Mark", Icon: card.Icon{Glyph: "ricochet_hawk", Element: card.Blood},
			Text: "Foes hit take {damage_taken} more damage for {quarry}. When one dies, a hawk hits and marks another, up to {most} times.",
			Cast: Each{Rationed(ricochetTally, 12*Second), ricochetArrow(Missile{
				Look: "ricochet_hunter", Damage: 300 * Percent, Bounce: 4, Leap: combat.Leap{By: combat.AtFreshest},
				Then: ricochetHunt(),
			})},
		}},
	}},
}}
