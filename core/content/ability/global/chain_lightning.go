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
	lightningReach = 8 * Tile
	lightningJump  = 4 * Tile
)

var (
	lightningArc    = &Cue{Look: "lightning_arc", Sound: "lightning"}
	lightningFizzle = Show{Cue: &Cue{Look: "lightning_fizzle", Sound: "lightning"}}
)

func lightningHit(damage int64) Hit { return Damage(damage).As(combat.Lightning) }

// lightningLeaps strikes the target, and leaps on from it.
func lightningLeaps(damage int64, jumps int) Each {
	return Each{lightningHit(damage), Chain{Jumps: jumps, Reach: lightningJump, Cue: lightningArc, Do: lightningHit(damage)}}
}

// lightningBolt goes from the hero to one foe.
func lightningBolt(do ...Effect) Pick {
	return Pick{Reach: lightningReach, Cue: lightningArc, Do: Each(do), Miss: lightningFizzle}
}

// lightningRising strikes the target and leaps on, gaining power with each jump. Jumps that find nobody
// go into the last foe struck.
type lightningRising struct {
	Hit   Hit
	Jumps int       `figure:"jumps,Jumps"` // fewer than a [combat.Memory] holds
	Gain  fixed.Num `figure:"gain,Each jump"`
	Spare fixed.Num `figure:"spare,Each spare jump"`
	Cue   *Cue
}

func (r lightningRising) Apply(f *combat.Fight, c combat.Cast) {
	var met combat.Memory
	power := c.Power
	r.Hit.Apply(f, c)
	for n := range r.Jumps {
		met.Add(c.Target)
		next := f.Nearest(combat.Search{From: c.At, Reach: lightningJump, Team: f.Team(c).Foes(), Except: &met})
		if next == nil {
			c.Power = power
			Hit{Damage: r.Spare * fixed.Num(r.Jumps-n), Type: r.Hit.Type}.Apply(f, c)
			return
		}
		way := next.Pos.Sub(c.At)
		// The line's width tells the look how far the charge has grown.
		f.Show(c, r.Cue, combat.Area{Shape: Line(way.Len(), fixed.Length(n+1)*Px), At: c.At, Dir: way.Dir()})
		c = c.On(next)
		c.Power += power.Percent(r.Gain)
		r.Hit.Apply(f, c)
	}
}

func lightningOvercharged(damage int64) Effect {
	arc := &Cue{Look: "lightning_rising", Sound: "lightning"}
	return Pick{Reach: lightningReach, Cue: arc, Miss: lightningFizzle, Do: lightningRising{
		Hit: lightningHit(damage), Jumps: 7, Gain: 15 * Percent, Spare: 20 * Percent, Cue: arc,
	}}
}

// lightningBars throws back the foes that have come to the edge of a circle.
type lightningBars struct {
	Radius fixed.Length
	Do     Effect
}

const lightningBarsBeat = Second / 6

func (l lightningBars) Apply(f *combat.Fight, c combat.Cast) {
	f.Each(combat.Area{Shape: Circle(l.Radius + Tile/2), At: c.At}, f.Team(c).Foes(), func(b *combat.Body) {
		if b.Pos.Within(c.At, l.Radius-Tile/2) {
			return
		}
		if f.Movable(c, b) {
			f.Propel(b, c.At.Sub(b.Pos).Dir().Times(Tile/fixed.Length(lightningBarsBeat)), lightningBarsBeat)
		}
		l.Do.Apply(f, c.On(b))
	})
}

var (
	lightningBall = &Zone{
		Look: "lightning_ball", Lasts: 3 * Second, Speed: Px, Seeks: 2 * Degree, Every: Second / 2,
		Beat: Pick{Reach: lightningReach, By: combat.AtNearest, From: AtAim, Cue: lightningArc, Do: lightningLeaps(65, 3)},
	}
	lightningStorm = &Zone{
		Look: "lightning_storm", Shape: Circle(5 * Tile), Lasts: 5 * Second, Speed: Px, Seeks: 3 * Degree, Every: Second / 3, Most: 3,
		Beat: Pick{Reach: 5 * Tile, By: combat.AtRandom, From: AtAim, Do: Each{
			Strike{Shape: Circle(Tile), From: AtAim, Cue: &Cue{Look: "lightning_strike", Sound: "lightning"}, Do: lightningHit(110).And(Lay(Stun, Second/3))},
			Chain{Jumps: 2, Reach: lightningJump, Cue: lightningArc, Do: lightningHit(65)},
		}},
	}

	lightningField = &Zone{
		Look: "lightning_field", Shape: Circle(5 * Tile / 2), Lasts: 3 * Second, Every: Second / 2, Most: 3, Pulse: lightningHit(30),
	}
	lightningPrison = &Zone{
		Look: "lightning_prison", Shape: Circle(3 * Tile), Lasts: 3 * Second, Every: lightningBarsBeat, Most: 4,
		Beat:  lightningBars{Radius: 3 * Tile, Do: lightningHit(40)},
		Pulse: Hit{Damage: 10 * Percent, Type: combat.Lightning, DOT: true},
		End:   Strike{Shape: Circle(3 * Tile), From: AtAim, Cue: &Cue{Look: "lightning_collapse", Sound: "explosion"}, Do: lightningHit(300)},
	}

	lightningSurge = &Status{
		Name: "power surge", Look: "lightning_surge", Flags: combat.Phasing, Mods: []stat.Mod{stat.Times(stat.Speed, 135)},
		Every: Second / 2, Pulse: lightningOvercharged(100),
	}
)

func init() { Trees.Add(chainLightning) }

var chainLightning = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Chain Lightning", Icon: card.Icon{Glyph: "lightning_chain", Element: card.Storm},
	Text:     "Strike a foe with lightning for {damage}. It leaps on to {jumps} more.",
	Cooldown: 3 * Second, Reach: lightningReach,
	Cast: lightningBolt(lightningLeaps(180, 5)),
	Branches: []ability.Node{{
		Name: "Ball Lightning", Icon: card.Icon{Badge: "orbit"},
		Text: "Loose a ball that drifts after foes for {lasts}. Twice a second it arcs for {damage}, leaping to {jumps} more.",
		Cast: Place{Zone: lightningBall},
		Branches: []ability.Node{{
			Name: "Thunderstorm", Icon: card.Icon{Glyph: "thunderhead"},
			Text:     "A storm hunts the crowd for {lasts}, raining bolts that stun, blast for {damage} and leap to {jumps} more.",
			Cooldown: 6 * Second, Aim: combat.AtCrowd,
			Cast: Place{From: AtAim, Zone: lightningStorm},
		}},
	}, {
		Name: "Lightning Field", Icon: card.Icon{Badge: "area"},
		Text: "The ground under the first foe struck stays live for {lasts}, shocking all on it for {damage3} twice a second.",
		Cast: lightningBolt(lightningLeaps(180, 5), Place{From: AtAim, Zone: lightningField}),
		Branches: []ability.Node{{
			Name: "Static Prison", Icon: card.Icon{Glyph: "lightning_prison"},
			Text:     "The field is a cage. Its bars hurl all but bosses back in for {damage3}. After {lasts} it implodes for {damage5}.",
			Cooldown: 4 * Second, Aim: combat.AtCrowd,
			Cast: lightningBolt(lightningLeaps(180, 5), Place{From: AtAim, Zone: lightningPrison}),
		}},
	}, {
		Name: "Overcharge", Icon: card.Icon{Badge: "plus"},
		Text: "The bolt makes {jumps} jumps and grows {gain} with each. Any left over hit the last foe for {spare} apiece.",
		Cast: lightningOvercharged(180),
		Branches: []ability.Node{{
			Name: "Power Surge", Icon: card.Icon{Glyph: "lightning_surge"},
			Text:     "Become lightning for {power_surge}: run {speed} faster, through foes, and loose a growing {damage} bolt twice a second.",
			Cooldown: 8 * Second,
			Cast:     Each{Gain(lightningSurge, 4*Second), lightningSurge.Pulse, Self{Do: Show{Cue: &Cue{Look: "lightning_strike"}}}},
		}},
	}},
}}
