package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const zapJump = 4 * Tile

// zapShot is an arrow that does something where it strikes.
func zapShot(look string, then ...Effect) Effect {
	return Shoot{Cue: &Cue{Sound: "bow"}, Missile: &Missile{
		Look: look, Speed: 14 * Px, Radius: 7 * Px, Type: combat.Lightning, Damage: 500 * Percent, Then: Each(then),
	}}
}

func zapChain(look string, jumps int, do ...Effect) Effect {
	return Chain{Jumps: jumps, Reach: zapJump, Cue: &Cue{Look: look, Sound: "crit"}, Do: Each(do)}
}

func zapHit(percent int64) Hit { return Damage(percent).As(combat.Lightning) }

func zapBolt(look string, percent int64) Effect {
	return Strike{Shape: Circle(Tile), From: AtAim, Cue: &Cue{Look: look, Sound: "slam"}, Do: zapHit(percent)}
}

// zapDesperate does something with more power the more health the caster lacks.
type zapDesperate struct {
	Bonus fixed.Num `figure:"desperate,Near death"`
	Do    Effect
}

func (d zapDesperate) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Caster); b != nil {
		full := f.MaxHP(b)
		c.Power = c.Power.Percent(100*Percent + d.Bonus.MulDiv(fixed.Int(full-b.HP), fixed.Int(full)))
	}
	d.Do.Apply(f, c)
}

func (d zapDesperate) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(d.Do, f, c, areas)
}

// zapEachLinked visits the others near a status's bearer that bear it too.
func zapEachLinked(f *combat.Fight, c combat.Cast, visit func(*combat.Body)) {
	link := f.StatusOf(c)
	f.Each(combat.Area{Shape: Circle(2 * zapJump), At: c.At}, f.Team(c).Foes(), func(b *combat.Body) {
		if b.Self != c.Target && f.Has(b, link) {
			visit(b)
		}
	})
}

// zapShare passes a share of the bearer's wounds to all linked with it. They are summed between pulses,
// or each of a thousand hits would go to each of a hundred foes.
type zapShare struct {
	Share fixed.Num `figure:"share,Shared"`
}

func (s zapShare) Apply(f *combat.Fight, c combat.Cast) {
	shared := Hit{Damage: s.Share, Type: combat.Lightning, DOT: true, Raw: true}
	zapEachLinked(f, c, func(b *combat.Body) { shared.Apply(f, c.On(b)) })
}

// zapWire, in a status's pulse, shows the link to the next of its bearers, so that all are strung together.
type zapWire struct{ Cue *Cue }

func (w zapWire) Apply(f *combat.Fight, c combat.Cast) {
	var next *combat.Body
	zapEachLinked(f, c, func(b *combat.Body) {
		if b.Self.Slot > c.Target.Slot && (next == nil || b.Self.Slot < next.Self.Slot) {
			next = b
		}
	})
	if next != nil {
		phrase.ShowLine(f, c, w.Cue, c.At, next.Pos)
	}
}

var (
	// A fork passes on only the time that it has left, which allows five generations.
	zapFork = Lay(&Status{Name: "fork", Look: "zap_fork", Every: 5, Pulse: If{When: Newly{Within: 5}, Do: Each{
		Spread{Reach: zapJump, Count: 2, Cue: &Cue{Look: "zap_fork", Sound: "crit"}}, zapHit(350),
	}}}, 25)

	zapPass = OfAmount{Do: zapShare{Share: 25 * Percent}}
	zapLink = &Status{
		Name: "link", Look: "zap_link", Every: Second / 4, Pulse: Each{Release{Do: zapPass}, zapWire{Cue: &Cue{Look: "zap_wire"}}},
		Triggers: []Trigger{{On: combat.OnHurt, Do: Store{}}, {On: combat.OnDeath, Do: Release{Do: zapPass}}},
	}
	zapCharge    = &Status{Name: "charge", Look: "zap_charge", MaxStacks: 10}
	zapDischarge = &Zone{Look: "zap_discharge", Lasts: Second / 3, Follows: true, End: Strike{
		Shape: Circle(7 * Tile), Cue: &Cue{Look: "zap_discharge", Sound: "explosion"}, Do: zapHit(700).And(Lay(Stun, Second/2)),
	}}

	zapCall    = After(Second*2/5, zapBolt("zap_bolt", 200))
	zapThunder = zapShot("zap_thunder", zapCall, zapChain("zap_arc", 4, zapHit(250), zapCall))
	zapStorm   = &Status{Name: "storm", Look: "zap_storm", MaxStacks: 3, Every: Second / 3, Pulse: Pick{
		Reach: 7 * Tile, By: combat.AtRandom, Do: zapBolt("zap_storm_bolt", 60),
	}}
)

func init() { Trees.Add(chainLightningArrow) }

var chainLightningArrow = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Chain Lightning Arrow", Icon: card.Icon{Glyph: "lightning_arrow", Element: card.Storm},
	Text:     "An arrow strikes for {damage}, and its lightning leaps on to {jumps} more foes for {damage2}.",
	Cooldown: 4 * Second, Reach: 10 * Tile,
	Cast: zapShot("zap_arrow", zapChain("zap_arc", 4, zapHit(250))),
	Branches: []ability.Node{{
		Name: "Overload", Icon: card.Icon{Badge: "warning"},
		Text: "The lightning leaps {jumps} times for {damage2}. Each shot costs {toll} of your health, but never kills you.",
		When: Not{Condition: CasterBelow(15 * Percent)},
		Cast: Each{
			zapShot("zap_overload", zapChain("zap_overload", 8, zapHit(350))),
			phrase.Toll{Share: Percent}, Self{Do: Show{Cue: &Cue{Look: "zap_toll"}}},
		},
		Branches: []ability.Node{{
			Name: "Unlimited Power", Icon: card.Icon{Glyph: "lightning_unlimited"},
			Text:     "Pay {toll} health: lightning forks through dozens for {damage2}, and up to {desperate} more the nearer you are to death.",
			Cooldown: 5 * Second,
			Cast: Each{
				zapDesperate{Bonus: 200 * Percent, Do: zapShot("zap_overload",
					Show{Cue: &Cue{Look: "zap_unlimited", Sound: "explosion"}}, zapFork, zapChain("zap_fork", 1, zapFork),
				)},
				phrase.Toll{Share: 4 * Percent}, Self{Do: Show{Cue: &Cue{Look: "zap_toll"}}},
			},
		}},
	}, {
		Name: "Static Field", Icon: card.Icon{Badge: "link"},
		Text: "The foes struck are linked for {link}: {share} of any hit on one is dealt to all the others.",
		Cast: zapShot("zap_static", Lay(zapLink, 4*Second), zapChain("zap_static", 4, Lay(zapLink, 4*Second), zapHit(250))),
		Branches: []ability.Node{{
			Name: "Capacitor", Icon: card.Icon{Glyph: "lightning_capacitor"},
			Text: "Hits on linked foes charge you. At {needs} charges you blast all within {radius} for {damage3} and stun them.",
			Triggers: []Trigger{{On: combat.OnHit, If: TargetHas{Status: zapLink}, Do: Self{Do: Each{
				Lay(zapCharge, RestOfWave),
				If{When: Stacks{Status: zapCharge, AtLeast: 10}, Do: Each{Clear{Status: zapCharge}, Sow{Zone: zapDischarge, Most: 1}}},
			}}}},
		}},
	}, {
		Name: "Thunder Strike", Icon: card.Icon{Badge: "bolt"},
		Text: "A bolt falls from the sky wherever the lightning has struck, for {damage2} to all that stand there.",
		Cast: zapThunder,
		Branches: []ability.Node{{
			Name: "Storm Caller", Icon: card.Icon{Glyph: "lightning_caller"},
			Text: "A storm follows you all wave, striking thrice a second for {damage4}. Each shot adds a cloud, up to {stacks}.",
			Cast: Each{zapThunder, Gain(zapStorm, RestOfWave)},
		}},
	}},
}}
