package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
)

// formation is a way for many to rise at once.
type formation uint8

const (
	ring      formation = iota // all round the hero
	wall                       // a line that marches across, whatever the hero does
	stampede                   // a herd, rushers first, that runs straight through
	pincer                     // two blocks from opposite sides
	column                     // a long file, for arrows that pierce
	phalanx                    // shooters behind a front rank
	crossfire                  // shooters on four sides
	ambush                     // a crescent close ahead of the hero
)

const (
	elbowRoom  = 28 * fixed.Px // between neighbours in a formation
	wallFront  = 22            // the most that stand side by side in a wall
	columnRows = 12
	marchTime  = 6 * fixed.Second

	ambushRadius, ambushOpening = SafeRadius + 20*fixed.Px, 140 * fixed.Degree
)

// form raises about so many in a formation: fewer where walls are in the way.
func (r *Run) form(how formation, count int) {
	hero, all := r.Fight.HeroBody().Pos, troop{&r.Place().Cast[0], count}
	at, ok := r.findRoomAhead(how == ambush, ambushSpread/4)
	if !ok || count <= 0 {
		return
	}
	way := at.Sub(hero).Dir()
	switch how {
	case ring:
		r.raiseArc(all, way, nearest, fixed.FullTurn)
	case ambush:
		r.raiseArc(all, way, ambushRadius, ambushOpening)
	case wall:
		r.raiseBlock(block{abreast: wallFront, way: way, distance: nearest, marches: true}, all)
	case stampede:
		r.raiseRanks(block{abreast: squareSide(count), way: way, distance: nearest, marches: true}, r.enlist(enemy.Rusher, count), count, troop{})
	case column:
		r.raiseBlock(block{abreast: count/columnRows + 1, way: way, distance: nearest}, all)
	case pincer:
		for _, side := range [...]fixed.Vec{way, way.Neg()} {
			r.raiseRanks(block{abreast: squareSide(count), way: side, distance: nearest}, r.enlist(enemy.Rusher, count/4), count/2, troop{})
		}
	case phalanx:
		b := block{abreast: min(squareSide(4*count), wallFront), way: way, distance: nearest}
		r.raiseRanks(b, r.enlist(enemy.Front, count/2), count, r.enlist(enemy.Shooter, count/3))
	case crossfire:
		shooters := r.enlist(enemy.Shooter, count)
		for side := range 4 {
			part := troop{shooters.role, (shooters.count + side) / 4}
			r.raiseBlock(block{abreast: squareSide(count), way: way.Turned(fixed.FullTurn * fixed.Angle(side) / 4), distance: nearest}, part)
		}
	}
}

func squareSide(count int) int { return max(int(fixed.Sqrt(int64(count))), 1) }

// raiseRanks raises a van and a rear, and between them whoever makes up the count.
func (r *Run) raiseRanks(b block, van troop, count int, rear troop) {
	for _, t := range [...]troop{van, {&r.Place().Cast[0], count - van.count - rear.count}, rear} {
		b.distance += r.raiseBlock(b, t)
	}
}

// enlist picks a role with a duty, and returns as many of the count as there is room for. Where
// nobody has that duty yet, the kind that makes up the numbers stands in.
func (r *Run) enlist(duty enemy.Duty, count int) troop {
	cast := r.Place().Cast
	var weights [enemy.MaxRoles]fixed.Num
	for i := range cast {
		if cast[i].Duty == duty && r.hasDebuted(&cast[i]) {
			weights[i] = cast[i].Weight
		}
	}
	role := &cast[max(r.Director.Rand.Pick(weights[:]), 0)]
	return troop{role, max(min(count, role.Cap-r.present(role)), 0)}
}

// troop is so many of one kind.
type troop struct {
	role  *enemy.Role
	count int
}

// block is where ranks stand that face the hero from a distance, in a direction.
type block struct {
	abreast  int
	way      fixed.Vec
	distance fixed.Length
	marches  bool
}

// raiseBlock returns how deep the block is.
func (r *Run) raiseBlock(b block, t troop) fixed.Length {
	if t.count == 0 {
		return 0
	}
	f := r.Fight
	breed, across := r.breedOf(t.role.Kind), b.way.Turned(fixed.FullTurn/4)
	for n := range t.count {
		row, file := n/b.abreast, n%b.abreast
		inRow := min(t.count-row*b.abreast, b.abreast)
		offset := b.way.Times(b.distance + fixed.Length(row)*elbowRoom).Add(across.Times(fixed.Length(2*file-inRow+1) * elbowRoom / 2))
		if body := r.raiseAt(breed, f.HeroBody().Pos.Add(offset)); body != nil && b.marches {
			c := f.CastBy(body)
			c.Dir = b.way.Neg()
			f.Afflict(c, body, enemy.Marching, marchTime)
		}
	}
	return fixed.Length((t.count+b.abreast-1)/b.abreast) * elbowRoom
}

// raiseArc stands one kind evenly on an arc round the hero, in as many ranks as it takes.
func (r *Run) raiseArc(t troop, way fixed.Vec, radius fixed.Length, opening fixed.Angle) {
	inRank := int(int64(6*radius/elbowRoom) * int64(opening) / int64(fixed.FullTurn))
	breed, ranks := r.breedOf(t.role.Kind), t.count/inRank+1
	for n := range t.count {
		turn := fixed.Angle(int64(opening)*int64(2*n+1)/int64(2*t.count)) - opening/2
		r.raiseAt(breed, r.Fight.HeroBody().Pos.Add(way.Turned(turn).Times(radius+fixed.Length(n%ranks)*elbowRoom)))
	}
}

// raiseAt raises one of the horde, or returns nil if the place is not floor or is too near the hero.
func (r *Run) raiseAt(breed combat.BreedID, at fixed.Vec) *combat.Body {
	f := r.Fight
	if f.Terrain.Under(at) != combat.Floor {
		return nil
	}
	if at = f.Terrain.Slide(at, at, f.Breeds[breed].Radius); at.Within(f.HeroBody().Pos, SafeRadius) {
		return nil
	}
	return f.Raise(breed, at)
}
