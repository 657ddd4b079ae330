package screen

import (
	"cmp"
	"slices"

	"cindercrown/core/combat"
)

var lootSounds = [combat.Loots]string{
	combat.Gem: "gem", combat.Coin: "coin", combat.Heart: "heart", combat.Magnet: "magnet",
	combat.Orb: "orb", combat.Chest: "chest", combat.Crown: "crown",
}

var hitSounds = [...]string{
	combat.Physical: "hit", combat.Fire: "hit_fire", combat.Frost: "hit_frost", combat.Lightning: "hit_lightning",
	combat.Poison: "hit_poison", combat.Holy: "hit_holy", combat.Void: "hit_void",
}

// earshot is the distance to the side, in world pixels, at which a sound is fully in one ear.
const earshot = 320

// hear gives a tick's events their sounds, each at most once.
func (s *Stage) hear(arena *combat.Fight) {
	heard := make([]string, 0, 16)
	for i := range arena.Events {
		e := &arena.Events[i]
		sound := soundOf(arena, e)
		if sound != "" && !slices.Contains(heard, sound) {
			heard = append(heard, sound)
			s.playAt(sound, min(max((e.Area.At.X-arena.HeroBody().Pos.X).Float()/earshot, -1), 1))
		}
	}
}

func (f *fight) hearScene() {
	if sound := f.scene.Sound(); sound != "" {
		f.play(sound)
	}
}

func soundOf(arena *combat.Fight, e *combat.Event) string {
	hero := e.Target == combat.TheHero
	switch e.Type {
	case combat.Shown:
		return e.Cue.Sound
	case combat.Hit:
		switch {
		case e.DOT:
			return ""
		case hero:
			return "hurt"
		case e.Crit:
			return "crit"
		}
		return hitSounds[e.Damage]
	case combat.Killed:
		if hero {
			return "death"
		}
		return deathSound(arena.Book().Kind(arena.Breeds[e.Breed].Kind))
	case combat.Missed:
		return "miss"
	case combat.Blocked:
		return "block"
	case combat.Rolled:
		return "roll"
	case combat.Collected:
		return lootSounds[e.Loot]
	}
	return ""
}

func deathSound(kind *combat.Kind) string {
	if kind.Boss {
		return "boss_down"
	}
	return cmp.Or(kind.Dies, "die_orc")
}
