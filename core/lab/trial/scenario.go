// Package trial runs one scenario in an open arena and reports what happened. It is how the lab, and
// the test of every rule, asks the simulation a question.
package trial

// Scenario is a hero, some enemies and a script of inputs. Start from [Default] or [Parse].
type Scenario struct {
	Seed  uint64 `json:"seed"`
	Ticks int    `json:"ticks"`
	Class string `json:"class"` // empty for base stats and the training weapons
	Level int    `json:"level"`
	Wave  int    `json:"wave"`

	Give    []string           `json:"give"`
	Stats   map[string]float64 `json:"stats"`  // base values by key, and "hp" for the health to start at
	Ranged  string             `json:"ranged"` // a weapon's id, "none", or empty for the class's own
	Melee   string             `json:"melee"`
	OffHand string             `json:"offhand"` // a melee weapon or a shield

	Enemies  []Group `json:"enemies"`
	Autocast bool    `json:"autocast"`
	Casts    []Cast  `json:"casts"`
	Moves    []Move  `json:"moves"`
	Rolls    []int   `json:"rolls"`
}

// Default returns the scenario that an empty file describes.
func Default() Scenario { return Scenario{Seed: 1, Ticks: 600, Level: 1, Wave: 1, Autocast: true} }

// Group is enemies of one kind around a point. What is nil comes from the kind and the wave.
type Group struct {
	Kind   string   `json:"kind"` // empty for a dummy
	X      float64  `json:"x"`
	Y      float64  `json:"y"`
	Count  *int     `json:"count"`
	HP     *float64 `json:"hp"`
	Armor  *float64 `json:"armor"`
	Dodge  *float64 `json:"dodge"`
	Damage *float64 `json:"damage"`
}

func (g *Group) count() int {
	if g.Count == nil {
		return 1
	}
	return *g.Count
}

// Cast uses the ability in a slot, aimed at a point, or with neither x nor y as a tap aims it.
type Cast struct {
	Tick int      `json:"tick"`
	Slot int      `json:"slot"`
	X    *float64 `json:"x"`
	Y    *float64 `json:"y"`
}

// Move sets the stick from a tick on. A length of 1 or more is full tilt.
type Move struct {
	Tick int     `json:"tick"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

func (c *Cast) aim() (x, y float64) {
	if c.X != nil {
		x = *c.X
	}
	if c.Y != nil {
		y = *c.Y
	}
	return x, y
}
