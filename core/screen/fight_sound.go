package screen

import (
	"slices"

	"cindercrown/core/combat"
)

var lootSounds = [combat.Loots]string{"gem", "coin", "heart", "magnet", "orb", "crown"}

// earshot is the distance to the side, in world pixels, at which a sound is fully in one ear.
const earshot = 320

// hear gives a tick's events their sounds, each at most once, and reports one heavy enough to stop time.
func (s *Stage) hear(arena *combat.Fight) (heavy bool) {
	heard := make([]string, 0, 16)
	for i := range arena.Events {
		e := &arena.Events[i]
		sound := soundOf(arena, e)
		heavy = heavy || sound == "hurt" || sound == "boss_down"
		if sound != "" && !slices.Contains(heard, sound) {
			heard = append(heard, sound)
			s.playAt(sound, min(max((e.Area.At.X-arena.HeroBody().Pos.X).Float()/earshot, -1), 1))
		}
	}
	return heavy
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
		return "hit"
	case combat.Killed:
		switch {
		case hero:
			return "death"
		case arena.Book().Kind(arena.Breeds[e.Breed].Kind).Boss:
			return "boss_down"
		}
		return "kill"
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
