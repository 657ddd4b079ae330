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

const (
	netTime    = 5 * Second / 2
	netSqueeze = Second / 2
)

// netShot is an arrow that opens into a net where it lands.
func netShot(look string, radius fixed.Length, caught Effect, also ...Effect) Effect {
	opens := Strike{Shape: Circle(radius), From: AtAim, Cue: &Cue{Look: look, Sound: "miss"}, Do: caught}
	return Shoot{Cue: &Cue{Sound: "bow"}, Missile: &Missile{
		Look: look, Speed: 7 * Px, Radius: 7 * Px, Damage: 700 * Percent, Then: append(Each{opens}, also...),
	}}
}

func netOf(s Status, lasts fixed.Ticks) Afflict {
	s.Name, s.Flags = "netted", combat.Rooted
	return Lay(&s, lasts)
}

// netTighten is one stage of a shrinking net: it waits at a radius, hauls in what is there, and crushes it.
func netTighten(look string, radius fixed.Length, damage int64, next ...Effect) Effect {
	return Place{From: AtAim, Zone: &Zone{Look: look, Shape: Circle(radius), Lasts: netSqueeze, Most: 3, End: append(Each{
		Strike{Shape: Circle(radius), From: AtAim, Cue: &Cue{Look: "net_crush", Sound: "slam"}, Do: Damage(damage)},
		Vortex{Radius: radius, Distance: Tile},
	}, next...)}}
}

func netShrink(look string, last ...Effect) Effect {
	return netTighten(look, 5*Tile/2, 100, netTighten(look, 2*Tile, 160, netTighten(look, 3*Tile/2, 260, last...)))
}

var (
	netPlain = netOf(Status{Look: "net_plain"}, netTime)
	netLive  = netOf(Status{Look: "net_electric", Every: Second / 2, Pulse: Hit{Damage: 70 * Percent, Type: combat.Lightning, DOT: true}}, netTime)
	netBarbs = Fester(Bleed, 25, 3*Second)

	netMaiden = &Status{Name: "maiden", Look: "net_maiden", Every: netGlance, Pulse: netToll{Do: Each{
		Show{Cue: &Cue{Look: "net_gore"}}, Hit{Damage: 110 * Percent, DOT: true},
	}}}
)

// netGlance is how often the maiden looks at its prisoner's pace.
const netGlance fixed.Ticks = 3

// netToll, as a status's pulse, does something for each tile that the bearer has gone, on foot or thrown.
type netToll struct{ Do Effect }

func (t netToll) Apply(f *combat.Fight, c combat.Cast) {
	b := f.Living(c.Target)
	m := f.MarkOf(b, f.StatusOf(c))
	m.Stored += fixed.Num(b.Pos.Sub(b.Was).Len()) * fixed.Num(netGlance)
	if m.Stored >= fixed.Num(Tile) {
		m.Stored -= fixed.Num(Tile)
		t.Do.Apply(f, c)
	}
}

func init() { Trees.Add(netTree) }

var netTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Net Arrow", Icon: card.Icon{Glyph: "net_arrow", Element: card.Steel},
	Text:     "Shoot an arrow for {damage}. Its net holds the foes within {radius} in place for {netted}.",
	Cooldown: 4 * Second, Reach: 8 * Tile,
	Cast: netShot("net_plain", 3*Tile/2, netPlain),
	Branches: []ability.Node{{
		Name: "Electric Net", Icon: card.Icon{Badge: "bolt"},
		Text: "The net is live: it shocks those that it holds for {damage2} twice a second.",
		Cast: netShot("net_electric", 3*Tile/2, netLive),
		Branches: []ability.Node{{
			Name: "Tesla Cage", Icon: card.Icon{Glyph: "net_tesla", Element: card.Storm},
			Text: "The net rises into a cage that zaps every foe within {radius3} for {damage3} twice a second.",
			Cast: netShot("net_electric", 3*Tile/2, netLive, Place{From: AtAim, Zone: &Zone{
				Look: "net_cage", Shape: Circle(3 * Tile / 2), Lasts: netTime, Every: Second / 2, Merges: true, Most: 3,
				Beat: Strike{Shape: Circle(4 * Tile), From: AtAim, Cue: &Cue{Look: "net_discharge", Sound: "crit"}, Do: Damage(90).As(combat.Lightning)},
			}}),
		}},
	}, {
		Name: "Barbed Net", Icon: card.Icon{Badge: "drop"},
		Text: "Barbs cut those held twice a second. Each cut adds a bleed of {bleed_rate} a second for {bleed}.",
		Cast: netShot("net_barbed", 3*Tile/2, netOf(Status{Look: "net_barbed", Every: Second / 2, Pulse: netBarbs}, netTime)),
		Branches: []ability.Node{{
			Name: "Iron Maiden", Icon: card.Icon{Glyph: "net_maiden", Element: card.Blood},
			Text: "The barbs close into a spiked case. Its prisoner flees, and for {maiden} takes {damage2} for each tile moved.",
			Cast: netShot("net_barbed", 9*Tile/4, phrase.Unrenewed(netOf(Status{
				Look: "net_barbed", Every: Second / 4, Pulse: netBarbs,
				End: Each{Lay(netMaiden, 4*Second), Lay(Fear, 3*Second/2)},
			}, 5*Second/4))),
		}},
	}, {
		Name: "Constricting Net", Icon: card.Icon{Badge: "spiral"},
		Text: "A wider net shrinks, dragging foes together and crushing them for {damage2}, {damage3} and then {damage4}.",
		Cast: netShot("net_wide", 5*Tile/2, netPlain, netShrink("net_shrinking")),
		Branches: []ability.Node{{
			Name: "Implosion", Icon: card.Icon{Glyph: "net_implosion", Element: card.Shadow},
			Text: "The net shrinks to nothing, killing up to {targets} foes in it outright. A boss is only wounded.",
			Cast: netShot("net_wide", 5*Tile/2, netPlain, netShrink("net_collapsing", Place{From: AtAim, Zone: &Zone{
				Look: "net_void", Lasts: netSqueeze, Most: 2, End: Each{
					Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "net_implode", Sound: "execute"}, Do: Damage(300).As(combat.Void)},
					Pick{Reach: 3 * Tile / 2, Count: 6, By: combat.AtToughest, From: AtAim, Do: Slay{}},
				},
			}})),
		}},
	}},
}}
