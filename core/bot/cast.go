package bot

import (
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

// tremor is how far to either side of the right moment a tap may fall.
const tremor = fixed.Second / 12

// perfectWindow returns the window of the timing bonus of the ability in a slot, or zero. That bonus
// is all that a hand gains over auto-cast, so those are the abilities that the bot casts itself.
func perfectWindow(f *combat.Fight, slot int) fixed.Ticks {
	if a := f.AbilityIn(slot); a == nil || a.Aim != combat.AtThreat {
		return 0
	}
	return lores()[content.Card(f.Book().ID(f.Hero.Actives[slot].Source))].perfect
}

// switchAuto finds a slot whose auto-cast is not set as the bot wants it.
func switchAuto(r *run.Run) (c run.Choice, needed bool) {
	for slot := range r.Build.Actives() {
		if r.Manual[slot] != (perfectWindow(r.Fight, slot) > 0) {
			return run.Choice{Verb: run.SwitchAuto, Card: slot}, true
		}
	}
	return c, false
}

// parry taps a timed ability for a blow that the bot has seen coming, aiming for the middle of its window.
func (v *view) parry(r *run.Run) (orders [combat.ActiveSlots]combat.Order) {
	f := r.Fight
	for slot := range orders {
		if !r.Manual[slot] || !f.CanCast(slot) || f.Holding(slot) {
			continue
		}
		if window := perfectWindow(f, slot); window > 0 && v.blowDue(r, window/2) {
			orders[slot].Cast = true
			break
		}
	}
	return orders
}

// blowDue reports that a blow is to land on the hero in so many ticks, as far as a thumb can tell.
func (v *view) blowDue(r *run.Run, in fixed.Ticks) bool {
	f, hero := r.Fight, r.Fight.HeroBody()
	v.threats = f.Threats(v.threats[:0])
	for i := range v.threats {
		t := &v.threats[i]
		rand := fixed.Stream(r.Seed, "tremor", int64(r.Round), int64(f.Tick+t.Left))
		if t.Left == in+fixed.Between(&rand, -tremor, tremor) && t.Total-t.Left >= v.reaction && t.Touches(hero.Pos, f.RadiusOf(hero)) {
			return true
		}
	}
	return false
}

// seeAbilities works out what the abilities that are ready ask of the bot's feet. Hurt, it grants nothing.
func (v *view) seeAbilities() {
	f := v.fight
	v.wanted, v.planted = 0, 0
	if v.hero.HP*3 < v.fight.MaxHP(v.hero)*2 {
		return
	}
	for slot := range combat.ActiveSlots {
		a := f.AbilityIn(slot)
		if !f.CanCast(slot) || a.Reach == 0 || a.Aim == combat.AtThreat {
			continue
		}
		if a.Roots {
			v.planted = max(v.planted, a.Reach)
		}
		// One with a condition may be ready for ever, and is not worth walking into a crowd for.
		if a.When == nil && (v.wanted == 0 || a.Reach < v.wanted) {
			v.wanted = a.Reach
		}
	}
}

// stillness is what standing still gains: auto-cast roots only a hero who does.
func (v *view) stillness() int64 {
	if v.planted > 0 && v.quarry != nil && v.quarry.Pos.Within(v.hero.Pos, v.planted+v.fight.RadiusOf(v.quarry)) {
		return plantGain
	}
	return 0
}
