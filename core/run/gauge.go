package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	// A gauge fights for gaugeTime, or until it has seen gaugeHits, and for a second at least.
	gaugeTime, gaugeHits = 60 * fixed.Second, 1500
	gaugeHP              = 1_000_000_000_000
	gaugeGap             = 36 * fixed.Px
)

// The dummies of a gauge, in half gaps from the hero: one within any weapon's reach, and a crowd
// around and behind it.
var gaugePosts = [][2]fixed.Length{{2, 0}, {2, 2}, {1, -2}, {-2, 1}, {4, 0}, {4, 2}, {4, -2}, {6, 1}, {6, -1}, {8, 0}}

// PerSecond is the damage that a build deals in a second.
type PerSecond struct{ Single, Crowd fixed.Num }

// Gauge measures a build's weapons and triggers by fighting dummies that have a wave's armor and dodge.
// Abilities are not cast, and instant kills do not count. It takes some milliseconds.
func (b *Build) Gauge(wave int) PerSecond {
	return PerSecond{b.gauge(wave, gaugePosts[:1]), b.gauge(wave, gaugePosts)}
}

func (b *Build) gauge(wave int, posts [][2]fixed.Length) fixed.Num {
	l := b.Loadout()
	l.Actives = [combat.ActiveSlots]combat.Slotted{}
	f := combat.New(content.Book(), combat.Terrain{}, wave, fixed.Stream(1, "gauge"), l, fixed.Vec{})
	breed := f.NewBreed(enemy.Dummy, combat.Horde)
	breed.Base[stat.MaxHP] = fixed.Int(gaugeHP)
	dummy, dummies := f.AddBreed(breed), make([]combat.Handle, len(posts))

	var dealt int64
	for hits := 0; f.Tick < gaugeTime && (hits < gaugeHits || f.Tick < fixed.Second); {
		for i, post := range posts {
			at := fixed.V(post[0]*gaugeGap/2, post[1]*gaugeGap/2)
			if standing := f.Living(dummies[i]); standing != nil {
				standing.Pos, standing.DriftUntil = at, 0
			} else {
				dummies[i] = f.Spawn(dummy, at).Self
			}
		}
		f.Step(combat.Input{})
		for i := range f.Events {
			if e := &f.Events[i]; e.Type == combat.Hit && !e.Instant && f.Breeds[e.Breed].Team == combat.Horde {
				dealt, hits = fixed.Add(dealt, e.Amount), hits+e.Count()
			}
		}
	}
	return fixed.Int(dealt).MulDiv(fixed.Num(fixed.Second), fixed.Num(f.Tick))
}
