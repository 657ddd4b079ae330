package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Deployment is a summons for the hero that never fails: with too many of the kind, the oldest leaves.
type Deployment struct {
	Summon Summon
	Dress  Effect
}

// Deploy summons an ally that bears a status of the hero's, by which it can act with no foe in sight.
func Deploy(s Summon, bears Afflict) Deployment {
	return Deployment{s, After(1, dress{s.Kind, bears})}
}

func (d Deployment) Apply(f *combat.Fight, c combat.Cast) {
	if s := d.Summon; s.Most > 0 && f.Allies(s.Kind) >= s.Most {
		var oldest *combat.Body
		for i := range f.Bodies {
			if b := &f.Bodies[i]; b.Alive() && f.KindOf(b) == s.Kind && (oldest == nil || b.LeaveAt < oldest.LeaveAt) {
				oldest = b
			}
		}
		if oldest != nil {
			Dismiss{}.Apply(f, c.On(oldest))
		}
	}
	if d.Summon.Apply(f, c); d.Dress != nil {
		d.Dress.Apply(f, c)
	}
}

func (d Deployment) Foretell(_ *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Circle(Tile), At: c.At, Dir: c.Dir})
}

// dress lays a status on the new arrivals of a kind.
type dress struct {
	Kind  *Kind
	Bears Afflict
}

func (d dress) Apply(f *combat.Fight, c combat.Cast) {
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Stance == combat.Rising && f.KindOf(b) == d.Kind && !f.Has(b, d.Bears.Status) {
			d.Bears.Apply(f, c.On(b))
		}
	}
}

// Dismiss has the target, a summoned body, leave at once. It is not a death.
type Dismiss struct{}

func (Dismiss) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil && b.LeaveAt != 0 {
		b.Stance, b.Until = combat.Fleeing, f.Tick
	}
}

// ForHero, in an ally's attack, does something as the hero's own, aimed where the ally stands. Arrows
// shot so, from [AtAim], have all the hero's powers.
type ForHero struct{ Do Effect }

func (h ForHero) Apply(f *combat.Fight, c combat.Cast) {
	c.At, c.Caster, c.Breed = f.Origin(c), combat.TheHero, f.HeroBody().Breed
	c.Power = c.Power.Percent(f.HeroStat(stat.CompanionDamage))
	h.Do.Apply(f, c)
}

// InPath does something on the way to a foe that the cast found by itself: half way there, but
// between Least and Most. A cast that is dragged to a place happens at that place.
type InPath struct {
	Least, Most fixed.Length
	Do          Effect
}

func (p InPath) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Living(c.Target); foe != nil && (!c.ByHand || foe.Pos == c.At) {
		from := f.Origin(c)
		c.At = from.Add(c.Dir.Times(min(max(c.At.Sub(from).Len()/2, p.Least), p.Most)))
	}
	p.Do.Apply(f, c)
}

func (p InPath) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(p.Do, f, c, areas)
}

// Hardy gives an ally the hero's grace after a hit. Without it, one that draws a crowd takes all their
// blows at once, and falls before it has struck.
var Hardy = []Trigger{{On: combat.OnHurt, Do: Gain(&Status{Name: "grace", Flags: combat.Immune}, combat.HeroGrace)}}
