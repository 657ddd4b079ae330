package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	// allySight is how far an ally looks for something to fight, and allyLeash how near to the hero
	// it rests when there is nothing.
	allySight = 10 * fixed.Tile
	allyLeash = 2 * fixed.Tile
	// An ally draws the foes within provokeReach, until they are twice that from it.
	provokeReach = 3 * fixed.Tile
	// rethink is how often a body looks for a better target.
	rethink = 16
	// SummonGap is the least room between the hero and the edge of what the horde summons or splits into.
	SummonGap = 3 * fixed.Tile / 2
)

type call struct {
	cast  Cast
	kind  *Kind
	at    fixed.Vec
	lasts fixed.Ticks
}

// Summon raises a body on the caster's side at the end of the tick, as near to at as walls allow. It
// leaves after a time, unless that is zero.
//
// What the hero summons grows with the hero: its kind's blow is a percentage of the cast's power, its
// MaxHP a percentage of the hero's, and it strikes with the hero's multipliers.
func (f *Fight) Summon(c Cast, kind *Kind, at fixed.Vec, lasts fixed.Ticks) {
	at = f.Terrain.Slide(f.Origin(c), at, kind.Radius)
	if f.Terrain.Under(at) == Floor { // a caster who is gone may have aimed into a wall
		f.called = append(f.called, call{c, kind, at, lasts})
	}
}

var inherited = [...]stat.Stat{stat.Strength, stat.Damage, stat.Crit, stat.CritDamage, stat.Piercing, stat.Accuracy, stat.NonCritDamage}

func (f *Fight) answerCalls() {
	for _, c := range f.called {
		breed := f.NewBreed(c.kind, f.Team(c.cast))
		ally := breed.Team == Heroes && c.kind.Growth == nil
		if ally {
			// The hero's lasting stats, so that a passing buff does not make a breed of its own.
			hero := &f.Breeds[heroBreed].stats
			for _, s := range inherited {
				breed.Base[s] = hero[s]
			}
			breed.Base[stat.MaxHP] = hero[stat.MaxHP].Percent(breed.Base[stat.MaxHP])
			breed.Blow = c.cast.Empowered(c.cast.Power.Percent(breed.Blow))
		}
		if breed.Team == Horde {
			c.at = f.clearOfHero(c.at, breed.Radius)
		}
		b := f.Raise(f.AddBreed(breed), c.at)
		if breed.Team == Heroes {
			b.Patron = c.cast.Source
		}
		if c.lasts > 0 {
			b.LeaveAt = f.Tick + c.lasts
		}
		f.emitAt(Summoned, c.cast.Source, b)
	}
	f.called = f.called[:0]
}

// clearOfHero returns a place that is not on top of the hero: the one given, or else straight out from
// the hero, or as little to the side of that as the walls allow.
func (f *Fight) clearOfHero(at fixed.Vec, radius fixed.Length) fixed.Vec {
	hero, gap := f.HeroBody().Pos, SummonGap+radius
	way := at.Sub(hero).Dir()
	for _, eighths := range [...]fixed.Angle{0, 1, -1, 2, -2, 3, -3, 4} {
		if !at.Within(hero, gap) {
			break
		}
		at = f.Terrain.Slide(hero, hero.Add(way.Turned(eighths*fixed.FullTurn/8).Times(gap+fixed.Px)), radius)
	}
	return at
}

// turncoat returns a breed as it would be on the other side.
func (f *Fight) turncoat(id BreedID) BreedID {
	breed := f.Breeds[id]
	breed.Team = breed.Team.Foes()
	return f.AddBreed(breed)
}

// Allies counts the bodies of a kind, or with nil of any kind, that fight beside the hero.
func (f *Fight) Allies(kind *Kind) int {
	n := 0
	for i := 1; i < len(f.Bodies); i++ {
		if b := &f.Bodies[i]; b.Alive() && f.TeamOf(b) == Heroes && (kind == nil || f.KindOf(b) == kind) {
			n++
		}
	}
	for _, c := range f.called {
		if f.Team(c.cast) == Heroes && (kind == nil || c.kind == kind) {
			n++
		}
	}
	return n
}

func (f *Fight) rethinks(b *Body) bool { return (uint32(f.Tick)+uint32(b.Self.Slot))%rethink == 0 }

// escort has an ally fight what is near and draw its attacks, and otherwise follow the hero.
func (f *Fight) escort(b, hero *Body) fixed.Vec {
	if b.LeaveAt != 0 && f.Tick >= b.LeaveAt {
		b.Stance, b.Until, b.Stride = Fleeing, f.Tick+FleeTime, 0
		return fixed.Vec{}
	}
	if b.Flags&Confused != 0 {
		return f.stray(b, hero)
	}
	foe := f.Living(b.Quarry)
	if foe != nil && f.TeamOf(foe) != Horde || foe == nil && b.Quarry.Gen != 0 || f.rethinks(b) && (foe == nil || b.Flags&Taunted == 0) {
		b.Quarry = Handle{}
		if foe = f.Nearest(Search{From: b.Pos, Reach: allySight, Team: Horde, InSight: true}); foe != nil {
			b.Quarry = foe.Self
			f.provoke(b, hero)
		}
	}
	if foe != nil {
		return f.pursue(b, foe)
	}
	if b.Pos.Within(hero.Pos, allyLeash) {
		return fixed.Vec{}
	}
	return f.pursue(b, hero)
}

func (f *Fight) provoke(ally, hero *Body) {
	if ally.Flags&Aloof != 0 {
		return
	}
	f.Each(Area{Shape: Shape{Reach: provokeReach}, At: ally.Pos}, Horde, func(b *Body) {
		if b.Quarry.Gen == 0 && b.Flags&(Taunted|Confused) == 0 && b.Pos.Sub(ally.Pos).LenSq() < b.Pos.Sub(hero.Pos).LenSq() {
			b.Quarry = ally.Self
		}
	})
}

// stray is the step of one of the horde who is after something other than the hero: an ally, whoever
// taunted it, or in confusion one of its own. A confused ally strays too.
func (f *Fight) stray(b, hero *Body) fixed.Vec {
	quarry := f.Living(b.Quarry)
	switch {
	case b.Flags&Confused != 0:
		if quarry == nil && b.Quarry.Gen != 0 || f.rethinks(b) || quarry != nil && f.TeamOf(quarry) != f.TeamOf(b) {
			var self Memory
			self.Add(b.Self)
			b.Quarry = Handle{}
			if quarry = f.Nearest(Search{From: b.Pos, Reach: allySight, Team: f.TeamOf(b), Except: &self}); quarry != nil {
				b.Quarry = quarry.Self
			}
		}
		if quarry == nil {
			return fixed.Vec{}
		}
	case quarry == nil || f.TeamOf(quarry) == Horde || b.Flags&Taunted == 0 && (quarry.IsHero() || !b.Pos.Within(quarry.Pos, 2*provokeReach)):
		b.Quarry, quarry = Handle{}, hero
	}
	if quarry.Flags&Hidden != 0 {
		return fixed.Vec{}
	}
	return f.pursue(b, quarry)
}
