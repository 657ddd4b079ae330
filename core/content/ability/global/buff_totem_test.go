package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestBuffTotemBlessesAHeroWhoIsNearItAndDrumsOnFoes(t *testing.T) {
	Sets(t, "ability/buff-totem", func(id string) bool {
		near := Cast(t, id, `"ticks": 600, "casts": [{"x": 50}], "enemies": [{"x": 100}]`)
		far := Cast(t, id, `"ticks": 600, "casts": [{"x": 140}], "enemies": [{"x": 100}]`)
		return Hits(near).Total() == 8*60 && Hits(far).Total() == 8*50
	})
}

func TestBuffTotemDamageSpitsFireBeyondItsRing(t *testing.T) {
	Sets(t, "ability/buff-totem/damage-totem", func(id string) bool {
		return Hits(Cast(t, id, `"ticks": 600, "casts": [{"x": 50}], "enemies": [{"x": 200}]`)).Total() == 8*126
	})
}

func TestBuffTotemOfWarHurlsAxesAndSetsFoesOnEachOther(t *testing.T) {
	Sets(t, "ability/buff-totem/totem-of-war", func(id string) bool {
		r := Cast(t, id, `"ticks": 50, "casts": [{"x": 50}], "enemies": [{"x": 70, "count": 20}]`)
		confused := len(Statuses(r, "confuse"))
		return len(Of(r, trial.Shot)) == 6 && confused > 4 && confused < 16
	})
}

func TestBuffTotemHealingMendsEachSecond(t *testing.T) {
	Sets(t, "ability/buff-totem/healing-totem", func(id string) bool {
		return Cast(t, id, `"ticks": 600, "casts": [{"x": 50}], "stats": {"max_hp": 1000, "hp": 100}`).Hero.HP == 260
	})
}

func TestBuffTotemOfLifeRootsFoes(t *testing.T) {
	Sets(t, "ability/buff-totem/totem-of-life", func(id string) bool {
		return len(Statuses(Cast(t, id, `"ticks": 600, "casts": [{"x": 50}], "enemies": [{"x": 100}]`), "root")) == 8
	})
}

func TestBuffTotemOfLifeDropsFruitThatIsEatenOnce(t *testing.T) {
	Sets(t, "ability/buff-totem/totem-of-life", func(id string) bool {
		var fruit int
		Watch(t, id, `"ticks": 900, "casts": [{"x": 50}], "stats": {"max_hp": 1000, "hp": 100}`, func(f *combat.Fight) {
			for _, field := range f.Fields {
				if f.Book().Zones()[field.Zone].Look == "totem_fruit" {
					f.HeroBody().Pos = field.Cast.At
				}
			}
			for _, e := range f.Events {
				if e.Type == combat.Healed && e.Amount == 50 {
					fruit++
				}
			}
		})
		return fruit == 8
	})
}

func TestBuffTotemSpeedQuickensAHeroWhoHasLeftIt(t *testing.T) {
	Sets(t, "ability/buff-totem/speed-totem", func(id string) bool {
		const walk = `"ticks": 150, "moves": [{"x": 1}]`
		gain := Cast(t, id, walk+`, "casts": [{"x": -50}]`).Hero.X / Cast(t, id, walk+`, "casts": []`).Hero.X
		return gain > 1.23 && gain < 1.26
	})
}

func TestBuffTotemForestSproutsTotemsWithVinesBetween(t *testing.T) {
	Sets(t, "ability/buff-totem/totem-forest", func(id string) bool {
		r := Cast(t, id, `"ticks": 600, "casts": [{"x": 140}], "enemies": [{"x": -30, "count": 20}]`)
		return len(Hits(r).Sized(84)) > 20
	})
}

func TestBuffTotemOfFrostChillsItsRing(t *testing.T) {
	Sets(t, "ability/buff-totem/totem-of-frost", func(id string) bool {
		r := Cast(t, id, `"ticks": 30, "casts": [{"x": 50}], "enemies": [{"x": 130}, {"x": -100}]`)
		return slices.Equal(Statuses(r, "chill").Targets(), []trial.Target{0})
	})
}

func TestBuffTotemIceBarricadeStopsFoesAndShotsAndThenShatters(t *testing.T) {
	Sets(t, "ability/buff-totem/ice-barricade", func(id string) bool {
		const foes = `"casts": [{"x": 40}], "enemies": [{"kind": "enemy/grunt", "x": 110, "hp": 100000}, {"kind": "enemy/archer", "x": 180, "hp": 100000}]`
		held, after := Cast(t, id, `"ticks": 350, `+foes), Cast(t, id, `"ticks": 370, `+foes)
		return len(Hits(held).On(trial.Hero)) == 0 && held.Enemies[0].X > 60 && len(Statuses(after, "freeze").On(0)) == 1
	})
}
