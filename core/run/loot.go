package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/mastery"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const chestGold = 8

// Drops are paced by time and paid out by kills, so that a wave gives as many orbs to a hero who
// kills forty as to one who kills four thousand. Luck makes the time pass faster.
var drops = []struct {
	loot  combat.Loot
	every fixed.Ticks // on average
}{
	{combat.Orb, WaveTime * 12 / 25},
	{combat.Heart, 32 * fixed.Second},
	{combat.Magnet, 70 * fixed.Second},
	{combat.Coin, 5 * fixed.Second / 2},
}

// XPToLeave returns the experience that takes the hero from a level to the next.
func XPToLeave(level int) fixed.Num {
	l := int64(level)
	return fixed.Int(2 + 9*l + 3*l*l/2)
}

// reap turns what happened in the tick into drops, gold, health and levels.
func (r *Run) reap() {
	f := r.Fight
	// Loot stops falling due after a wave's length, so that stalling a boss earns nothing.
	if f.Tick > r.Director.PaidUntil && f.Tick <= WaveTime {
		passed := stat.WithLuck(fixed.One, f.HeroStat(stat.Luck))
		for _, drop := range drops {
			r.Director.Owed[drop.loot] -= passed
		}
	}
	for i := range len(f.Events) {
		switch e := &f.Events[i]; {
		case e.Type == combat.Killed && f.Breeds[e.Breed].Team == combat.Horde:
			r.Kills++
			r.dropLoot(e.Target, f.Breeds[e.Breed].Rank, e.Area.At)
		case e.Type == combat.Hit && e.Target == combat.TheHero:
			r.Director.Hurt = fixed.Add(r.Director.Hurt, e.Amount)
		case e.Type == combat.Collected:
			r.collect(e.Loot, e.Amount)
		}
	}
}

func (r *Run) dropLoot(fallen combat.Handle, rank combat.Rank, at fixed.Vec) {
	f, d := r.Fight, &r.Director
	beside := func() fixed.Vec { return f.Terrain.Slide(at, at.Add(d.LootRand.Dir().Times(14*fixed.Px)), 8*fixed.Px) }
	switch {
	case rank == combat.Elite:
		r.Elites++
		f.Drop(combat.Chest, 1, at)
	case fallen != d.Boss:
	case !r.BossRound():
		r.Downed = true
		r.Chests++
		f.Drop(combat.Orb, 1, at)
	default:
		r.fell()
		if r.points(mastery.RoyalBounty) > 0 {
			r.Chests++
		}
		f.Drop(combat.Crown, 1, at)
		f.Drop(combat.Orb, 1, beside())
		for range 8 {
			f.Drop(combat.Coin, int32(r.Floor()), beside())
		}
	}
	for _, drop := range drops {
		if d.Owed[drop.loot] <= 0 {
			every := fixed.Int(int64(drop.every))
			d.Owed[drop.loot] += fixed.Between(&d.LootRand, every/2, every*3/2)
			f.Drop(drop.loot, 1, beside())
		}
	}
}

func (r *Run) collect(loot combat.Loot, value int64) {
	f := r.Fight
	switch loot {
	case combat.Gem:
		r.gainXP(fixed.Int(value).Percent(f.HeroStat(stat.XPGain)))
	case combat.Coin:
		r.findGold(value)
	case combat.Chest:
		r.openChest()
	case combat.Heart:
		f.Heal(combat.NoSource, f.HeroBody(), value*combat.HeartHP)
	case combat.Magnet:
		f.Attract(combat.Coin)
	case combat.Orb:
		r.Orbs += int(value)
	case combat.Crown:
		r.crown()
	}
}

func (r *Run) findGold(coins int64) {
	r.GoldOwed += fixed.Int(coins).Percent(r.Fight.HeroStat(stat.GoldGain))
	r.Gold, r.GoldOwed = r.Gold+r.GoldOwed.Whole(), r.GoldOwed%fixed.One
}

// openChest pays gold, and for the first chest of a round a piece of gear too.
func (r *Run) openChest() {
	if r.findGold(chestGold); !r.Director.ChestFound {
		r.Director.ChestFound = true
		r.Chests++
	}
}

// fell notes the fall of this floor's boss, which is the moment at which its crown is earned.
func (r *Run) fell() {
	if r.Director.BossFell = true; len(r.Felled) < r.Floor() {
		r.Felled = append(r.Felled, r.Boss().ID)
	}
}

// crown gives the hero this floor's crown, and its meal. A boss fought again after an update has no second one.
func (r *Run) crown() {
	if r.Crowns < r.Floor() {
		r.Crowns++
		r.serve()
		r.take(boon.Crown)
	}
}

func (r *Run) gainXP(xp fixed.Num) {
	for r.XP = fixed.Add(r.XP, xp); r.XP >= XPToLeave(r.Level); r.Level++ {
		r.XP -= XPToLeave(r.Level)
		r.Picks++
	}
}
