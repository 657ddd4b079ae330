package render

import (
	"cmp"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// near reports whether a place may be on the screen, whichever way that is held.
func (s *Scene) near(at canvas.Point) bool { return at.Sub(s.camera.focus).Len() < 1.4*s.camera.span }

// spend reports whether this tick can afford to decorate something at a place.
func (s *Scene) spend(at canvas.Point) bool {
	if s.budget <= 0 || !s.near(at) {
		return false
	}
	s.budget--
	return true
}

// affords reports whether one of the hero's cues is shown. Only a cue that repeats, within a tick or
// on top of itself, is ever dropped, so that no ability goes unseen in a storm of arrows.
func (s *Scene) affords(e *combat.Event) bool {
	const leastRadius, glaring = 50, 0.15
	first := !slices.Contains(s.cued, e.Cue)
	if first {
		s.cued = append(s.cued, e.Cue)
	}
	round := e.Area.Width == 0 && e.Area.Half == 0
	if round && s.echoes.repeats(echo{e.Cue, point(e.Area.At), max(e.Area.Reach.Float(), leastRadius), s.tick}) {
		return first && s.veils[inAir].taken < glaring
	}
	if first {
		return true
	}
	s.cueBudget--
	return s.cueBudget >= 0
}

// observe turns what happened into flashes, particles and numbers.
func (s *Scene) observe(e *combat.Event) {
	at := point(e.Area.At)
	switch e.Type {
	case combat.Attacked:
		if s.fight.Book().Weapon(e.Source) != nil {
			s.hero.attack(e.Slot, s.tick)
		}
	case combat.Hit:
		s.observeHit(e, at)
	case combat.Missed:
		s.sayOfHit(e, "Miss", canvas.Hex(0xcfd8ff))
	case combat.Blocked:
		if e.Target == combat.TheHero {
			s.hero.blockedAt = s.tick
		}
		s.sayOfHit(e, "Block", canvas.Hex(0xaab4c6))
		if s.spend(at) {
			s.sparks(at.Up(chest).Sub(point(e.Area.Dir).Mul(10)), 3, 2.5, canvas.Cream)
		}
	case combat.Healed:
		if e.Target == combat.TheHero {
			s.count(e, 26, healing)
		} else if s.spend(at) {
			s.effects.add(particle{sprite: spark, at: at.Up(26), speed: canvas.Pt(0, -1.4), from: 0.25, to: 0.1, tint: canvas.Better, hold: 0.5, life: 26})
		}
	case combat.Killed:
		s.observeDeath(e, at)
	case combat.Rolled:
		s.burst(4, 1.2, particle{sprite: smoke, at: at, speed: point(e.Area.Dir).Mul(-1), from: 0.08, to: 0.2, tint: dust.Fade(0.5), life: 22})
	case combat.Collected:
		s.observeLoot(e, at)
	case combat.Glanced:
		if s.spend(at) {
			s.sparks(at.Up(chest), 2, 1.5, dust)
		}
	case combat.Shown:
		// The horde's blows are always shown; the hero's may be too many.
		s.takeSide(s.fight.Breeds[e.Breed].Team)
		if look := known.cues[e.Cue.Look]; look != nil && (s.side == combat.Horde || s.affords(e)) {
			caster := s.casterOf(&combat.Cast{Caster: e.Target, At: e.Area.At})
			look(s, cue{
				at: at, caster: caster, angle: point(e.Area.Dir).Angle(),
				reach: e.Area.Reach.Float(), half: radians(e.Area.Half), width: e.Area.Width.Float(), key: s.rand.Uint32(),
			})
		}
	}
}

func radians(a fixed.Angle) float32 { return float32(a) / float32(fixed.FullTurn) * 6.2831853 }

func (s *Scene) lookOf(e *combat.Event) *creature {
	if state := &s.states[e.Target.Slot]; state.of == e.Target {
		return state.look
	}
	return creatureOf(s.kindOf(e).Look)
}

func (s *Scene) kindOf(e *combat.Event) *combat.Kind {
	return s.fight.Book().Kind(s.fight.Breeds[e.Breed].Kind)
}

func (s *Scene) heightOf(e *combat.Event) float32 {
	return -s.lookOf(e).variants[0].MinY * svg * 0.9 * s.statureOf(e.Breed)
}

// count writes an event's amount some way over its target's head, if the player wants its kind.
func (s *Scene) count(e *combat.Event, over float32, kind numberKind) {
	if s.Options.Numbers.shows(kind) {
		s.numbers.count(point(e.Area.At).Up(s.heightOf(e)+over), e.Amount, kind)
	}
}

// sayOfHit writes a word that stands in for a number, and is shown when that number would be.
func (s *Scene) sayOfHit(e *combat.Event, text string, color canvas.Color) {
	if n := s.Options.Numbers; n.shows(plain) || e.Target == combat.TheHero && n.shows(wound) {
		s.numbers.say(point(e.Area.At).Up(s.heightOf(e)+8), text, color)
	}
}

func (s *Scene) observeHit(e *combat.Event, at canvas.Point) {
	kind := plain
	switch {
	case e.Target == combat.TheHero:
		kind = wound
		if !e.DOT {
			s.hero.hurtAt = s.tick
			s.stopTime(woundStop)
			s.camera.jolt(4.5)
			s.sparks(at.Up(chest), 6, 3, canvas.Health)
		}
	case e.Crit:
		kind = critical
	case e.DOT:
		kind = lingering
	}
	state := &s.states[e.Target.Slot]
	s.count(e, 8, kind)
	// A flash is let die down before the next, so that a body under constant fire still shows itself.
	if e.DOT || e.Target == combat.TheHero || s.tick-state.hitAt < 2*flashTicks {
		return
	}
	// Only so many flash in full, or a blast in a crowd would be a white sheet.
	state.hitAt, state.recoil, state.flash = s.tick, point(e.Area.Dir).Mul(knocks[s.kindOf(e).Weight]), 0.22
	if s.takeSide(combat.Heroes); s.spend(at) {
		size := float32(0.3)
		if !state.great { // who is hit without pause, and must stay himself
			state.flash = 1
		}
		if e.Crit {
			size, state.recoil = 0.5, state.recoil.Mul(1.5)
			s.sparks(at.Up(chest), 3, 3, canvas.Gold)
		}
		s.effects.add(particle{
			sprite: spark, at: at.Up(chest).Sub(point(e.Area.Dir).Mul(7)), angle: s.random(0, 1.5),
			from: size, to: size / 3, tint: canvas.Hex(0xffe9a0).Glow(1), hold: 0.5, life: 9,
		})
	}
}

func (s *Scene) observeDeath(e *combat.Event, at canvas.Point) {
	if e.Target == combat.TheHero {
		s.hero.diedAt = s.tick
		s.play(drama{act: heroFalls, at: at, height: heroHeight, color: canvas.Health.Shade(0.6)})
		s.camera.jolt(maxShake)
		s.shockwave(at.Up(chest), 90, canvas.Health.Glow(1), 40)
		return
	}
	k, rank := s.corpseOf(e), s.fight.Breeds[e.Breed].Rank
	switch state := &s.states[e.Target.Slot]; {
	case s.kindOf(e).Boss && s.fight.HeroBody().Alive():
		s.fellBoss(k, cmp.Or(state.worn, s.lookOf(e)))
		return
	case rank != combat.Minion:
		s.stopTime(killStops[rank])
		s.camera.jolt(4)
		s.shockwave(at.Up(chest), 55*float32(rank+1), rankMarks[rank].color.Glow(1), 26)
		s.sparks(at.Up(chest), 14, 6, rankMarks[rank].color)
	case s.kindOf(e).Weight == combat.Heavy && s.near(at):
		s.camera.jolt(1.5)
	}
	s.fell(k)
}

func (s *Scene) observeLoot(e *combat.Event, at canvas.Point) {
	look := lootLooks[e.Loot]
	if e.Loot > combat.Coin {
		s.shockwave(at.Up(chest), 44, look.color.Glow(1), 22)
		s.sparks(at.Up(chest), 10, 3.5, look.color)
	} else if s.spend(at) {
		s.sparks(at.Up(chest), 1, 2, look.color)
	}
}
