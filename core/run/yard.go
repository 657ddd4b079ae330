package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	yardSide, yardWave, yardCrowd = 30, 6, 45
	yardDummyHP                   = 400
	// meterSeconds is the span over which the yard measures damage.
	meterSeconds = 10
)

// The dummies stand in a knot, a row and a pair, so that every shape has something to show on. In tiles.
var posts = [][2]fixed.Length{
	{0, -2}, {-1, -3}, {1, -3}, {0, -4}, {-2, -4}, {2, -4}, {-1, -5}, {1, -5},
	{3, 2}, {4, 3}, {5, 4}, {6, 5}, {-5, 1}, {-5, 3},
}

// Yard is where one node is tried: against dummies or a live crowd, by a hero who cannot lose. It is
// no part of any run, and is never saved.
type Yard struct {
	Fight *combat.Fight
	Build Build
	Live  bool

	node    combat.Source
	dummies []combat.Handle
	// dealt is the damage so far at the start of each recent second: all of it, and the node's.
	dealt [][2]int64
	// plain is the same yard without the node. It shows the worth of one that deals no damage itself.
	plain *Yard
}

// NewYard returns a yard with the Wanderer and one node.
func NewYard(node *card.Card, live, manual bool) *Yard {
	y := newYard(node.Path(), live, manual)
	y.node, y.plain = content.Book().Source(node.ID), newYard(nil, live, manual)
	return y
}

func newYard(cards []*card.Card, live, manual bool) *Yard {
	y := &Yard{Build: NewBuild(class.Wanderer), Live: live, dummies: make([]combat.Handle, len(posts))}
	y.Build.Cards, y.Build.Manual[0] = cards, manual
	room, wave := combat.NewTerrain(yardSide, yardSide), 1
	if live {
		wave = yardWave
	}
	y.Fight = combat.New(content.Book(), room, wave, fixed.Stream(1, "yard"), y.Build.Loadout(), room.Bounds().Centre())
	y.refill()
	return y
}

// SwitchAuto turns the node's auto-cast off or on.
func (y *Yard) SwitchAuto() {
	y.Build.Manual[0] = !y.Build.Manual[0]
	y.Fight.Equip(y.Build.Loadout())
}

// Step advances the yard by a tick.
func (y *Yard) Step(in combat.Input) {
	y.step(in)
	y.plain.step(combat.Input{Move: in.Move, Roll: in.Roll})
}

func (y *Yard) step(in combat.Input) {
	f := y.Fight
	if f.Tick%fixed.Second == 0 {
		y.dealt = append(y.dealt[max(len(y.dealt)-meterSeconds+1, 0):], y.totals())
		f.Attract(combat.Crown)
		y.refill()
	}
	f.Step(in)
	// The hero may be hurt, and even fall, since abilities answer to both; but is up again at once.
	if hero := f.HeroBody(); !hero.Alive() {
		hero.Stance, hero.HP, f.Hero.Revived = combat.Walking, f.MaxHP(hero), false
	}
}

// PerSecond returns the damage a second of late: in all, and from the node alone.
func (y *Yard) PerSecond() (all, node int64) {
	if len(y.dealt) == 0 {
		return 0, 0
	}
	ticks := int64(len(y.dealt)-1)*int64(fixed.Second) + int64((y.Fight.Tick-1)%fixed.Second) + 1
	now, then, span := y.totals(), y.dealt[0], max(ticks, int64(fixed.Second))
	return (now[0] - then[0]) * int64(fixed.Second) / span, (now[1] - then[1]) * int64(fixed.Second) / span
}

// Without returns the damage a second of a hero who moves alike and lacks the node.
func (y *Yard) Without() int64 {
	all, _ := y.plain.PerSecond()
	return all
}

func (y *Yard) totals() (dealt [2]int64) {
	for _, amount := range y.Fight.Dealt {
		dealt[0] = fixed.Add(dealt[0], amount)
	}
	dealt[1] = y.Fight.Dealt[y.node]
	return dealt
}

func (y *Yard) refill() {
	f := y.Fight
	centre := f.Terrain.Bounds().Centre()
	if !y.Live {
		breed := f.NewBreed(enemy.Dummy, combat.Horde)
		breed.Base[stat.MaxHP] = fixed.Int(yardDummyHP)
		for i, post := range posts {
			if b := f.Living(y.dummies[i]); b == nil || f.TeamOf(b) != combat.Horde {
				y.dummies[i] = f.Raise(f.AddBreed(breed), centre.Add(fixed.V(post[0]*fixed.Tile, post[1]*fixed.Tile))).Self
			}
		}
		return
	}
	for n := range min(yardCrowd-f.Crowd()+f.Allies(nil), yardCrowd/3) {
		kind := enemy.Grunt
		if n%4 == 3 {
			kind = enemy.KeepCast[fixed.Below(&f.Rand, len(enemy.KeepCast))].Kind
		}
		if at := centre.Add(f.Rand.Dir().Times(yardSide / 2 * fixed.Tile * 4 / 5)); !at.Within(f.HeroBody().Pos, SafeRadius) {
			f.Raise(f.BreedOf(kind, combat.Horde), at)
		}
	}
}
