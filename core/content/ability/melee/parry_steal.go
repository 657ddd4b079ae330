package melee

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// The sorts of weapon that can be stolen.
const (
	parryAxe = iota
	parryKnife
	parryBow
	parryBomb
)

// parryAttacks is more than any kind has, so that a kind and one of its attacks fit in one stored number.
const parryAttacks = 64

var parryTheft = parrySteal{
	Loot: []Afflict{parryLoot("parry_axe"), parryLoot("parry_knife"), parryLoot("parry_bow"), parryLoot("parry_bomb")},
	Cue:  &Cue{Look: "parry_steal", Sound: "magnet"},
}

var parryWielding = parryWield{
	Power: 200 * Percent, Lunge: &Cue{Look: "parry_lunge", Sound: "sword"},
	Shot: &Missile{Look: "parry_dart", Speed: 8 * Px, Radius: 6 * Px, Damage: 100 * Percent},
	Bomb: &Zone{Look: "parry_bomb", Lasts: Second / 2, End: Strike{
		Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"}, Do: Damage(100).As(combat.Fire),
	}},
}

func parryLoot(look string) Afflict {
	return Lay(&Status{Name: "stolen", Look: look, Every: Second * 2 / 3, Pulse: parryWielding}, 4*Second)
}

// parrySteal takes the attack that the target last made, in place of any that was taken before.
type parrySteal struct {
	Loot []Afflict // by sort
	Cue  *Cue
}

func (s parrySteal) Apply(f *combat.Fight, c combat.Cast) {
	foe, hero := f.Body(c.Target), f.HeroBody()
	if foe == nil || foe.Attack < 0 {
		return
	}
	sort, armed := parrySort(f.KindOf(foe).Attacks[foe.Attack].Do)
	if !armed {
		return
	}
	for other, loot := range s.Loot {
		if other != sort {
			f.Clear(hero, loot.Status)
		}
	}
	if m := f.Afflict(c, hero, s.Loot[sort].Status, s.Loot[sort].For); m != nil {
		m.Stored = fixed.Num(f.Breeds[foe.Breed].Kind)*parryAttacks + fixed.Num(foe.Attack)
		Show{Cue: s.Cue}.Apply(f, c)
	}
}

// parrySort tells which weapon an attack is made with. A call for help or a blessing has none.
func parrySort(attack Effect) (sort int, armed bool) {
	switch a := attack.(type) {
	case Each:
		for _, part := range a {
			if sort, armed = parrySort(part); armed {
				break
			}
		}
	case Strike:
		return parryAxe, !a.Friends
	case Dash:
		return parryKnife, true
	case Shoot:
		return parryBow, true
	case Place:
		return parryBomb, true
	}
	return sort, armed
}

// parryWield makes the stolen attack at the nearest foe. Its shots and bombs are the hero's own, so
// that none is taken for a danger.
type parryWield struct {
	Power fixed.Num `figure:"power,Stolen attack"`
	Lunge *Cue
	Shot  *Missile
	Bomb  *Zone
}

func (w parryWield) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	loot := f.MarkOf(hero, f.StatusOf(c)).Stored
	attack := &f.Book().Kind(combat.Source(loot / parryAttacks)).Attacks[loot%parryAttacks]
	c.Reach = max(attack.Reach, parryReach)
	if foe := f.Nearest(combat.Search{From: hero.Pos, Reach: c.Reach, Team: combat.Horde, InSight: true}); foe != nil {
		c.Target, c.At, c.Dir, c.Power = combat.Handle{}, foe.Pos, foe.Pos.Sub(hero.Pos).Dir(), c.Power.Percent(w.Power)
		w.perform(f, c, attack.Do)
	}
}

// perform gives a short weapon the hero's reach, and leaves out what the attack did to its owner: a
// leap strikes along its lane and does not move the hero.
func (w parryWield) perform(f *combat.Fight, c combat.Cast, attack Effect) {
	switch a := attack.(type) {
	case Each:
		for _, part := range a {
			w.perform(f, c, part)
		}
	case Strike:
		a.Shape.Reach = max(a.Shape.Reach, parryReach)
		a.Apply(f, c)
	case Dash:
		if a.Wake.Pulse != nil {
			Strike{Shape: Line(max(a.Distance, c.Reach), max(2*a.Wake.Shape.Reach, Tile)), Cue: w.Lunge, Do: a.Wake.Pulse}.Apply(f, c)
		}
	case Shoot:
		a.Missile = w.Shot
		a.Apply(f, c)
	case Place:
		f.Place(c, w.Bomb)
	}
}
