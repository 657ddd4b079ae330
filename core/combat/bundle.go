package combat

import (
	"math"

	"cindercrown/core/fixed"
)

// At 200× attack speed, dozens of arrows leave in one tick on exactly the same path. In a busy fight
// they fly as one bundle, whose blows and triggers count for every arrow in it. A bundle shares its rolls
// to dodge, block, crit and be lucky, and comes apart wherever its arrows would fare differently.

const (
	// A fight is busy for busyTime after a tick with so many blows, or so many shots in the air.
	busyBlows, busyShots = 1024, 4096
	busyTime             = 2 * fixed.Second
	// gatherTime is how many ticks' attacks the ranged weapon then makes together, for larger bundles.
	gatherTime = 4
)

// Bundler is an effect that may be applied once for a whole bundle, because it minds [Cast.Count] or
// because doing it again would change nothing. Any other effect is applied once for each.
type Bundler interface{ Bundles() bool }

// Bundles reports whether an effect, which may be nil, takes a whole bundle at once.
func Bundles(e Effect) bool {
	b, ok := e.(Bundler)
	return e == nil || ok && b.Bundles()
}

// Count returns how many alike casts this one stands for.
func (c *Cast) Count() int { return int(c.More) + 1 }

// Summed returns what an amount comes to over all the casts that this one stands for.
func (c *Cast) Summed(each fixed.Num) fixed.Num {
	if c.More == 0 {
		return each
	}
	return each.MulDiv(fixed.Num(c.Count()), 1)
}

// Count returns how many alike events this one stands for. Its Amount is their sum.
func (e *Event) Count() int { return int(e.More) + 1 }

// Busy reports whether shots are being bundled.
func (f *Fight) Busy() bool { return f.Tick < f.BusyUntil }

// gathering reports whether a weapon is keeping this tick's attacks for a later one.
func (f *Fight) gathering(slot Slot) bool {
	return slot == Ranged && f.Busy() && f.Tick%gatherTime < gatherTime-1
}

// noteLoad ends a tick by finding whether it was a busy one.
func (f *Fight) noteLoad() {
	if f.blows >= busyBlows || len(f.Shots) >= busyShots {
		if !f.Busy() {
			f.Shots = f.bundle(f.Shots)
		}
		f.BusyUntil = f.Tick + busyTime
	}
	f.blows = 0
}

// likeness is enough of a shot to tell it from nearly every other.
type likeness struct {
	pos, dir fixed.Vec
	power    fixed.Num
	life     fixed.Ticks
	missile  uint16
	pierce   int16
}

// bundle joins the shots of the hero's side that differ in nothing.
func (f *Fight) bundle(shots []Shot) []Shot {
	if len(shots) < 2 { // as in most ticks, and clearing costs by the most that the map has held
		return shots
	}
	clear(f.bundles)
	kept := shots[:0]
	for _, s := range shots {
		key := likeness{s.Pos, s.Cast.Dir, s.Cast.Power, s.Life, s.Missile, s.Pierce}
		if i, ok := f.bundles[key]; !ok || f.Team(s.Cast) != Heroes || !kept[i].join(s) {
			f.bundles[key], kept = len(kept), append(kept, s)
		}
	}
	return kept
}

// join takes another shot into the bundle, if it is alike and there is room.
func (s *Shot) join(other Shot) bool {
	more := int(s.Cast.More) + other.Cast.Count()
	if other.Cast.More = s.Cast.More; more > math.MaxUint8 || other != *s {
		return false
	}
	s.Cast.More = uint8(more)
	return true
}

// part is what has come off a bundle, and how many bodies of this tick's path it had passed by then.
type part struct {
	Shot
	passed int
}

// particular reports whether a body may answer the next blow in a way that changes the one after: the
// hero at any blow, and any other at its first wound in a tick.
func (f *Fight) particular(b *Body) bool {
	return b.IsHero() || len(f.Breeds[b.Breed].hooks[OnHurt]) > 0 && b.ShieldAt != f.Tick+shieldDelay
}

// trim leaves in a bundle only as many blows of an amount as it takes to kill a body, or only those
// before the last if that must kill alone.
func (f *Fight) trim(c *Cast, b *Body, amount int64, killsAlone bool) {
	if c.More == 0 || amount == 0 {
		return
	}
	if f.KindOf(b).Boss { // a hundredth at a time, so that his phases begin on time
		c.More = uint8(min(int64(c.More), f.MaxHP(b)/100/amount))
	}
	life := max(fixed.Add(b.HP, b.Shield+b.Soul), 1)
	if life > amount*int64(c.Count()) || b.Flags&Undying != 0 {
		return
	}
	if c.More = uint8((life - 1) / amount); killsAlone && c.More > 0 {
		c.More--
	}
}

// applyAll applies an effect for every cast of a bundle.
func (f *Fight) applyAll(e Effect, c Cast) {
	times := 1
	if c.More > 0 && !Bundles(e) {
		times, c.More = c.Count(), 0
	}
	for range times {
		e.Apply(f, c)
	}
}
