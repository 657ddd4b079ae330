// Package hazard declares the dangers that belong to places.
package hazard

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Hazard is a danger of a place itself. It is on the horde's side, but has no body: its Kind names it
// as a cause of death and gives it a blow that grows with the wave.
type Hazard struct {
	Kind  *Kind
	Every fixed.Ticks
	// Do starts with a warning. It is aimed at the hero, from between Near and Far away.
	Do        Effect
	Near, Far fixed.Length
	// A hazard with a Fixture has one to every so many tiles, in the same spots for a whole floor, and
	// happens at each that is within Far of the hero.
	Fixture *Zone
	Per     int32
}

const (
	blow = 8
	// warning leaves time to notice a hazard, and then to walk out of it.
	warning = Second * 5 / 4
)

func kind(id, name, look, text string) *Kind {
	return &Kind{
		Item: Item{ID: "hazard/" + id}, Name: name, Look: "hazard_" + look, Text: text,
		Stats: enemy.Stats(stat.Values{stat.MaxHP: 1}), Blow: blow, Radius: Px, Growth: enemy.HordeGrowth,
	}
}

func fixture(look string) *Zone { return &Zone{Look: look, Lasts: RestOfWave} }

func blast(shape Shape, look, sound string, do Effect) Strike {
	return Strike{Shape: shape, From: AtAim, Do: do, Cue: &Cue{Look: look, Sound: sound}}
}

// pool is ground that does something twice a second to whoever stands in it.
func pool(look string, radius fixed.Length, lasts fixed.Ticks, pulse Effect) Effect {
	return Place{From: AtAim, Zone: &Zone{Look: look, Shape: Circle(radius), Lasts: lasts, Every: Second / 2, Pulse: pulse}}
}

func seep(percent int64, t combat.DamageType) Hit {
	return Hit{Damage: fixed.Int(percent), Type: t, DOT: true}
}

// runaway sends something heavy down a lane.
func runaway(look string, speed fixed.Length, hit Hit) Effect {
	return phrase.Lob(look+"_looms", warning, Shoot{
		From: AtAim, Range: 16 * Tile, Cue: &Cue{Sound: "charge"},
		Missile: &Missile{
			Look: look, Speed: speed, Radius: 14 * Px, Damage: hit.Damage, Then: hit.Then, Plain: true,
			End: Show{Shape: Circle(Tile), Cue: &Cue{Look: "hazard_rubble"}},
		},
	})
}

// Cast returns the cast with which a hazard of a breed happens at a spot.
func Cast(f *combat.Fight, breed combat.BreedID, at fixed.Vec) combat.Cast {
	b := &f.Breeds[breed]
	return combat.Cast{At: at, Dir: f.HeroBody().Pos.Sub(at).Dir(), Power: b.Blow, Source: b.Kind, Breed: breed}
}
