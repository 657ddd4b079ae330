package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	impaleReach     = 3 * Tile
	impaleLength    = 5 * Tile
	impaleCarryTime = Second
	// The foes on the spit hang this far apart, and the first twice that from the hero.
	impaleSpacing = 16 * Px
)

var (
	impaleLane = Line(impaleLength, 30*Px)

	impaleKebab = &Status{Name: "kebab", Look: "impale_kebab", Every: 1, Pulse: impaleTurn{}, End: Ahead{Distance: 3 * Tile, Do: Strike{
		Shape: Circle(3 * Tile), From: AtAim, Cue: &Cue{Look: "impale_slam", Sound: "explosion"}, Do: Damage(350).And(Lay(Stun, Second)),
	}}}
	// The spitted are out of reach, so that the hero's weapons leave something to slam.
	impaleSpitted = &Status{
		Name: "spitted", Look: "impale_spitted", Flags: combat.Stunned | combat.Phasing | combat.Aloft | combat.Aloof,
		Every: 1, Pulse: impaleHold{impaleKebab}, End: Hit{Damage: 800 * Percent, Sure: true, Then: Lay(Stun, Second)},
	}
	impalePinned    = &Status{Name: "pinned", Look: "impale_pinned", Flags: combat.Rooted}
	impaleCrucified = &Status{Name: "crucified", Look: "impale_crucified", Triggers: []Trigger{{
		On: combat.OnDeath, Do: Aftermath{Do: After(Second/8, Strike{
			Shape: Circle(5 * Tile / 2), From: AtAim, Cue: &Cue{Look: "impale_martyr", Sound: "explosion"}, Do: Damage(220).As(combat.Holy),
		})},
	}}}
)

// impaleOne is the thrust that the tree starts from.
func impaleOne(look string, do Effect) Effect {
	return Pick{Reach: impaleReach, Cue: &Cue{Look: look, Sound: "crit"}, Do: Each{do, RefundOnKill(75)}}
}

// impaleSpit lifts foes in the lane onto the spear. Each one's cast reaches as far as its place there.
type impaleSpit struct {
	Most int `figure:"most,Carries"`
	Lift Effect
	Rest Effect // happens to those that it has no room for, or cannot move
}

func (s impaleSpit) Apply(f *combat.Fight, c combat.Cast) {
	carried := 0
	f.Each(combat.Area{Shape: impaleLane, At: f.Origin(c), Dir: c.Dir}, f.Team(c).Foes(), func(b *combat.Body) {
		on := c.On(b)
		if carried == s.Most || !f.Movable(c, b) {
			s.Rest.Apply(f, on)
			return
		}
		carried++
		on.Reach = fixed.Length(carried+1) * impaleSpacing
		s.Lift.Apply(f, on)
	})
}

func (impaleSpit) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: impaleLane, At: f.Origin(c), Dir: c.Dir})
}

// impaleTurn, in a status's pulse, swings the status round to the way that the hero walks.
type impaleTurn struct{}

func (impaleTurn) Apply(f *combat.Fight, c combat.Cast) {
	if m := f.MarkOf(f.HeroBody(), f.StatusOf(c)); m != nil && !f.Hero.Move.IsZero() {
		m.Cast.Dir = m.Cast.Dir.Towards(f.Hero.Move.Dir(), 4*Degree)
	}
}

// impaleHold carries the target at its place on the spear, wherever that points now.
type impaleHold struct {
	Spear *Status `figure:"-"`
}

func (h impaleHold) Apply(f *combat.Fight, c combat.Cast) {
	if m := f.MarkOf(f.HeroBody(), h.Spear); m != nil {
		c.Dir = m.Cast.Dir
		Carry{Ahead: c.Reach}.Apply(f, c)
	}
}

// impaleHeart deals a percentage of the target's full health, which none of the attacker's stats change.
type impaleHeart struct {
	Share fixed.Num `figure:"share,Of full health"`
	Boss  fixed.Num `figure:"boss,Of a boss's"`
}

func (h impaleHeart) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Living(c.Target); foe != nil {
		share := h.Share
		if f.KindOf(foe).Boss {
			share = h.Boss
		}
		c.Power = fixed.Int(f.MaxHP(foe))
		Hit{Damage: share, Sure: true, Raw: true}.Apply(f, c)
	}
}

func init() { Trees.Add(impaleTree) }

var impaleTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Impale", Icon: card.Icon{Glyph: "impale_spear", Element: card.Steel},
	Text:     "Run the toughest foe within {reach} through for {damage}. A kill refunds {refund} of the cooldown.",
	Cooldown: 4 * Second, Reach: impaleReach, Aim: combat.AtToughest,
	Cast: impaleOne("impale", Damage(450)),
	Branches: []ability.Node{{
		Name: "Skewer", Icon: card.Icon{Badge: "pierce"},
		Text:  "Thrust through every foe in a line of {length} for {damage}.",
		Reach: impaleLength - Tile/2, Aim: combat.AtCrowd,
		Cast: Strike{Shape: impaleLane, Cue: &Cue{Look: "impale_skewer", Sound: "crit"}, Do: Damage(450)},
		Branches: []ability.Node{{
			Name: "Shish Kebab", Icon: card.Icon{Glyph: "impale_kebab", Element: card.Fire},
			Text:     "Carry up to {most} foes on your spear for {kebab}, then slam them for {damage2} and those beneath for {damage}.",
			Cooldown: 5 * Second,
			Cast: Each{
				phrase.GainAnew(impaleKebab, impaleCarryTime), Show{Cue: &Cue{Sound: "crit"}},
				impaleSpit{Most: 6, Lift: Lay(impaleSpitted, impaleCarryTime), Rest: Damage(600)},
			},
		}},
	}, {
		Name: "Pinning Strike", Icon: card.Icon{Badge: "lock"},
		Text: "Run a foe through for {damage} and pin it to the floor for {pinned}.",
		Cast: impaleOne("impale_pin", Damage(600).And(Lay(impalePinned, 3*Second))),
		Branches: []ability.Node{{
			Name: "Crucify", Icon: card.Icon{Glyph: "impale_crucify", Element: card.Holy},
			Text:     "Pin {targets} foes to crosses for {crucified}, dealing {damage2}. Each that dies there explodes for {damage}.",
			Cooldown: 5 * Second, Reach: 4 * Tile,
			Cast: Pick{Reach: 4 * Tile, Count: 3, By: combat.AtToughest, Cue: &Cue{Look: "impale_crucify", Sound: "crit"}, Do: Each{
				Lay(impaleCrucified, 4*Second), Lay(Root, 4*Second), Damage(750),
			}},
		}},
	}, {
		Name: "Vital Strike", Icon: card.Icon{Badge: "crit"},
		Text: "Run a foe through for {damage}, with {crit} more chance of a critical hit.",
		Cast: impaleOne("impale_vital", Hit{Damage: 520 * Percent, Crit: 50 * Percent}),
		Branches: []ability.Node{{
			Name: "Heart Seeker", Icon: card.Icon{Glyph: "impale_heart", Element: card.Blood},
			Text:     "Seek the {targets} toughest hearts near: a sure crit of {damage}, plus {share} of full health ({boss} for a boss).",
			Cooldown: 5 * Second, Reach: 6 * Tile,
			Cast: Pick{Reach: 6 * Tile, Count: 3, By: combat.AtToughest, Cue: &Cue{Look: "impale_heart", Sound: "execute"}, Do: Each{Hit{
				Damage: 520 * Percent, Crit: 100 * Percent, Sure: true, Then: impaleHeart{Share: 25 * Percent, Boss: 2 * Percent},
			}, RefundOnKill(20)}},
		}},
	}},
}}
