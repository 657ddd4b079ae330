// Package effect is the vocabulary that content is written in. Deliveries decide who is reached,
// payloads what happens to them, and conditions whether it happens at all; each is a small value
// that holds the next. Content imports the package with a dot, so that a declaration reads as a sentence.
package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// The nouns that the engine defines, by the names that content uses.
type (
	Effect    = combat.Effect
	Condition = combat.Condition
	Item      = combat.Item
	Trigger   = combat.Trigger
	Attack    = combat.Attack
	Missile   = combat.Missile
	Zone      = combat.Zone
	Status    = combat.Status
	Shape     = combat.Shape
	Cue       = combat.Cue
	Guard     = combat.Guard
	Kind      = combat.Kind
)

// Units.
const (
	Px      = fixed.Px
	Tile    = fixed.Tile
	Second  = fixed.Second
	Degree  = fixed.Degree
	Percent = fixed.One
)

// Circle is a shape around a point.
func Circle(radius fixed.Length) Shape { return Shape{Reach: radius} }

// Arc is a slice of a circle, opening the way that the cast is aimed.
func Arc(radius fixed.Length, opening fixed.Angle) Shape {
	return Shape{Reach: radius, Half: opening / 2}
}

// Line is a lane, running the way that the cast is aimed.
func Line(length, width fixed.Length) Shape { return Shape{Reach: length, Width: width} }
