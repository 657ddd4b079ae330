package combat

import (
	"math"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Loot is a sort of pickup. The fight moves and collects them; what each is worth is up to the run.
type Loot uint8

const (
	Gem Loot = iota
	Coin
	Heart
	Magnet
	Orb
	Chest
	Crown
	Loots
)

const (
	// maxPickups is where gems and coins start to merge into those already lying about.
	maxPickups = 300
	mergeTries = 6
	// SettleTime is how long a drop arcs through the air before it can be drawn in.
	SettleTime = fixed.Second / 3

	pullGain  = fixed.Px / 3
	grabReach = 10 * fixed.Px
)

// Pickup is loot on the floor.
type Pickup struct {
	_ struct{} `cbor:",toarray"`

	Pos, Was fixed.Vec
	Loot     Loot
	Value    int32
	Born     fixed.Ticks
	Pull     fixed.Length // its speed towards the hero, once drawn
}

// Drop leaves loot at a place. No value is ever lost: on a full floor it joins the nearest of a few
// that lie there.
func (f *Fight) Drop(loot Loot, value int32, at fixed.Vec) {
	if loot <= Coin && len(f.Pickups) >= maxPickups {
		var nearest *Pickup
		first := fixed.Below(&f.Rand, len(f.Pickups)-mergeTries+1)
		for i := first; i < first+mergeTries; i++ {
			p := &f.Pickups[i]
			if p.Loot == loot && p.Value < math.MaxInt32-value && (nearest == nil || p.Pos.Sub(at).LenSq() < nearest.Pos.Sub(at).LenSq()) {
				nearest = p
			}
		}
		if nearest != nil {
			nearest.Value += value
			return
		}
	}
	f.Pickups = append(f.Pickups, Pickup{Pos: at, Was: at, Loot: loot, Value: value, Born: f.Tick})
}

// Attract draws in all loot up to the given sort, from anywhere.
func (f *Fight) Attract(upTo Loot) {
	for i := range f.Pickups {
		if p := &f.Pickups[i]; p.Loot <= upTo && p.Pull == 0 {
			p.Pull = pullGain
		}
	}
}

func (f *Fight) gatherPickups() {
	hero := f.HeroBody()
	reach := max(fixed.Pixels(f.HeroStat(stat.PickupRange)), grabReach)
	hurt := hero.HP < f.MaxHP(hero)
	for i := 0; i < len(f.Pickups); i++ {
		p := &f.Pickups[i]
		p.Was = p.Pos
		// A heart stays where it is until it is needed.
		near := p.Pos.Within(hero.Pos, reach) && (hurt || p.Loot != Heart)
		if p.Pull == 0 && !near || f.Tick < p.Born+SettleTime || !hero.Alive() {
			continue
		}
		p.Pull += pullGain
		p.Pos = p.Pos.Add(hero.Pos.Sub(p.Pos).AtMost(p.Pull))
		if p.Pos.Within(hero.Pos, grabReach) {
			e := f.emit(Collected, NoSource, p.Pos)
			e.Loot, e.Amount = p.Loot, int64(p.Value)
			loot, last := p.Loot, len(f.Pickups)-1
			f.Pickups[i], f.Pickups = f.Pickups[last], f.Pickups[:last]
			if i--; loot <= Coin {
				f.triggerOnSelf(OnGem+Moment(loot), hero)
			}
		}
	}
}
