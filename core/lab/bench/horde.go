package bench

import (
	"math"

	"cindercrown/core/combat"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	hordeTiles = 100
	// hordeWave gives grunts 5 dodge and 10 armor, so that every roll of a hit is live.
	hordeWave = 6
	// Hits of 100 are 90 after armor, and 108 as crits of 120%: the third kills, whatever the rolls.
	hordeHP, hordeCritDamage = 270, 120
	hordeSpeed               = 60
	// arrowReach, with the two tiles that every shot flies on for, is 24 ticks of flight.
	arrowReach = 192 * fixed.Px
)

var pointArrow = &combat.Missile{Speed: 10 * fixed.Px, Damage: 100 * fixed.One}

// Horde is the yardstick's workload, played by the real fight.
type Horde struct {
	arena
	grunt           combat.BreedID
	enemies, arrows int
}

// NewHorde returns an empty room that each step fills up with grunts and arrows.
func NewHorde(enemies, arrows int) *Horde { return newHorde(hordeTiles, enemies, arrows) }

func newHorde(tiles int32, enemies, arrows int) *Horde {
	hero := combat.Loadout{
		Class: &class.Trainee.Kind, Base: unkillable(stat.Hero.With(stat.Values{stat.CritDamage: hordeCritDamage})),
		Weapons: [combat.Slots]*combat.Item{combat.Melee: &gear.TrainingSword.Item},
	}
	book := combat.NewBook(class.Trainee, gear.TrainingSword, enemy.Grunt, pointArrow)
	room := combat.NewTerrain(tiles, tiles)
	f := combat.New(book, room, hordeWave, fixed.Stream(1, "combat"), hero, room.Bounds().Centre())

	grunt := f.NewBreed(enemy.Grunt, combat.Horde)
	grunt.Base = grunt.Base.With(stat.Values{stat.MaxHP: hordeHP, stat.Speed: hordeSpeed})
	grunt.Radius = 8 * fixed.Px
	return &Horde{arena{f, fixed.Stream(1, "bench")}, f.AddBreed(grunt), enemies, arrows}
}

// Prepare puts the hero on its circle.
func (h *Horde) Prepare(tick int) {
	radius := float64(fixed.Length(h.fight.Terrain.Cols) * fixed.Tile / 4)
	sin, cos := math.Sincos(float64(tick) / 240)
	h.fight.HeroBody().Pos = h.fight.Terrain.Bounds().Centre().Add(fixed.V(fixed.Length(cos*radius), fixed.Length(sin*radius)))
}

// Step brings back the dead and the spent arrows, anywhere, and plays a tick.
func (h *Horde) Step() {
	f, room := h.fight, h.fight.Terrain.Bounds()
	for f.Crowd() < h.enemies {
		f.Spawn(h.grunt, h.rand.In(room))
	}
	c := f.CastBy(f.HeroBody())
	c.Power, c.Reach = 100*fixed.One, arrowReach
	for range h.arrows - len(f.Shots) {
		c.Dir = h.rand.Dir()
		f.Launch(c, pointArrow, h.rand.In(room))
	}
	f.Step(combat.Input{})
}
