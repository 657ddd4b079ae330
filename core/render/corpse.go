package render

import (
	"math"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

const (
	maxCorpses, maxSplats = 70, 90
	// A corpse is over the crowd for airborneTicks, and then under its feet.
	airborneTicks = 18
	splatTicks    = 900
)

var splatSprites = sprites("decal_splat_a", "decal_splat_b")

// demise is a way of dying, drawn some ticks after the blow.
type demise struct {
	life float32
	draw func(c *canvas.Canvas, k *corpse, pose canvas.Pose, age float32)
}

// corpse is the picture of a body that the fight has already forgotten.
type corpse struct {
	*family
	sprite *canvas.Sprite
	pose   canvas.Pose
	throw  canvas.Point // how far the blow sends it
	key    uint32
	diedAt float32
}

var (
	toppling = &demise{56, func(c *canvas.Canvas, k *corpse, pose canvas.Pose, age float32) {
		k.tumble(c, pose, age, math.Pi/2, 13)
	}}
	keeling = &demise{56, func(c *canvas.Canvas, k *corpse, pose canvas.Pose, age float32) { k.tumble(c, pose, age, math.Pi, 22) }}

	popping = &demise{22, func(c *canvas.Canvas, k *corpse, pose canvas.Pose, age float32) {
		const swell = 7
		if age < swell {
			pose.Scale, pose.Squash = pose.Scale*(1+0.35*age/swell), 0.22*canvas.Sin(age*0.5)
			c.Sprite(k.sprite, pose)
			return
		}
		t, middle := (age-swell)/(22-swell), pose.At.Up(k.height()/2)
		c.Sprite(smoke, canvas.Pose{At: middle, Scale: k.height() / 150 * (1 + canvas.EaseOut(t)), Angle: spread(k.key) * 6, Tint: k.bits.Fade(0.7 * (1 - t))})
		for _, i := range float32s(7) {
			own := spread(k.key + uint32(i))
			at := middle.Add(canvas.Polar(i*0.9+own, k.height()*(0.3+(0.3+0.5*own)*canvas.EaseOut(t)))).Up(-14 * t * t)
			radius := (2.5 + 3*own) * (1 - t*t)
			c.Disc(at, radius*1.35, canvas.Ink)
			c.Disc(at, radius, k.bits)
		}
	}}

	shattering = &demise{48, func(c *canvas.Canvas, k *corpse, pose canvas.Pose, age float32) {
		k.shatter(c, pose, age/48, 2, 3)
	}}

	dissolving = &demise{34, func(c *canvas.Canvas, k *corpse, pose canvas.Pose, age float32) {
		t := age / 34
		pose.At = pose.At.Add(k.throw.Mul(0.4 * canvas.EaseOut(t))).Up(14 * t * t)
		pose.Squash, pose.Dissolve, pose.Burn = -0.22*t, 0.1+0.9*t, int(k.burn)
		c.Sprite(k.sprite, pose)
	}}
)

func (k *corpse) height() float32 { return -k.sprite.MinY * k.pose.Scale }

// bounce is the height of something thrown, which lands as t reaches 1 and then once more.
func bounce(t float32) float32 {
	if t < 1 {
		return 4 * t * (1 - t)
	}
	t = canvas.Unit((t - 1) * 2.2)
	return 0.7 * t * (1 - t)
}

// tumble throws the body, turns it about its middle, and lets it lie.
func (k *corpse) tumble(c *canvas.Canvas, pose canvas.Pose, age, turn, height float32) {
	flight, middle := age/airborneTicks, k.height()*0.42
	if k.throw.X < 0 {
		turn = -turn
	}
	pose.Angle = turn * canvas.EaseOut(flight*0.8)
	centre := pose.At.Add(k.throw.Mul(canvas.EaseOut(flight * 0.6))).Up(middle*(1-0.6*canvas.Unit(flight)) + height*bounce(flight))
	pose.At = centre.Add(canvas.Polar(pose.Angle+math.Pi/2, middle))
	pose.Tint = pose.Tint.Shade(1 - 0.5*canvas.Unit(flight)).Fade(canvas.Unit((k.demise.life - age) / 20))
	c.Sprite(k.sprite, pose)
}

// shatter breaks the body's own picture into pieces, which fly apart and fall to the floor.
func (k *corpse) shatter(c *canvas.Canvas, pose canvas.Pose, t float32, cols, rows int) {
	corner := func(col, row int) canvas.Point {
		at, key := canvas.Pt(float32(col), float32(row)), k.key+uint32(col*31+row*7)
		if col > 0 && col < cols {
			at.X += 0.7*spread(key) - 0.35
		}
		if row > 0 && row < rows {
			at.Y += 0.7*spread(key+1) - 0.35
		}
		return canvas.Pt(k.sprite.MinX+(k.sprite.MaxX-k.sprite.MinX)*at.X/float32(cols), k.sprite.MinY+(k.sprite.MaxY-k.sprite.MinY)*at.Y/float32(rows))
	}
	feet, size := pose.At, k.height()
	pose.Tint = pose.Tint.Shade(1 - 0.4*t).Fade(canvas.Unit(4 - 4*t))
	for n := range cols * rows {
		col, row, own := n%cols, n/cols, spread(k.key+uint32(n)*3)
		piece := [4]canvas.Point{corner(col, row), corner(col+1, row), corner(col, row+1), corner(col+1, row+1)}
		home := piece[0].Lerp(piece[3], 0.5).Mul(pose.Scale)
		if pose.Mirror {
			home.X = -home.X
		}
		flight := t * (2 + own)
		way := k.throw.Mul(0.3 + own).Add(canvas.Pt(home.X*(1.5+2*own), size*0.7*(spread(k.key+uint32(n)*5)-0.5)))
		gone, fallen := canvas.EaseOut(flight*0.6), canvas.Unit(flight)
		pose.At = feet.Add(canvas.Pt(home.X, home.Y*(1-fallen*fallen))).Add(way.Mul(gone)).Up(size * 0.35 * bounce(flight))
		pose.Angle = 7 * (own - 0.5) * gone
		c.Piece(k.sprite, piece, pose)
	}
}

// corpseOf returns the picture of the body that an event has killed.
func (s *Scene) corpseOf(e *combat.Event) corpse {
	kind, key := s.kindOf(e), keyOf(e.Target)
	k := corpse{
		family: familyOf(kind), sprite: s.lookOf(e).sprite(key), key: key, diedAt: s.tick,
		pose:  canvas.Pose{At: point(e.Area.At), Scale: svg * s.statureOf(e.Breed), Mirror: s.states[e.Target.Slot].left, Tint: canvas.White},
		throw: point(e.Area.Dir).Mul(knocks[kind.Weight] * s.random(3.5, 7)),
	}
	if s.fight.Breeds[e.Breed].Team == combat.Heroes {
		k.family = dismissed
	}
	return k
}

// fell shows a death. In a slaughter the oldest corpses make room, but only once they have landed.
func (s *Scene) fell(k corpse) {
	most := maxCorpses
	if s.Options.Sparing {
		most /= 3
	}
	if !s.near(k.pose.At) || len(s.corpses) >= most && s.tick-s.corpses[0].diedAt < airborneTicks {
		return
	}
	if len(s.corpses) >= most {
		s.corpses = slices.Delete(s.corpses, 0, 1)
	}
	s.corpses = append(s.corpses, k)
	if k.splat.A > 0 {
		size := k.height() / 38 * s.random(0.36, 0.54)
		s.splats.addWithin(maxSplats, particle{
			sprite: splatSprites[k.key>>4&1], at: k.pose.At.Add(k.throw.Mul(0.5)), angle: k.throw.Angle(), from: size, to: size * 1.1,
			tint: k.splat.Fade(0.6), hold: 0.5, age: -6, life: splatTicks,
		})
	}
	if s.spend(k.pose.At) {
		s.burst(4, 2.6, particle{sprite: spark, at: k.pose.At.Up(chest), speed: k.throw.Mul(0.05), from: 0.16, to: 0.04, tint: k.bits, hold: 0.6, life: 20})
	}
}

func (s *Scene) clearCorpses() {
	s.corpses = slices.DeleteFunc(s.corpses, func(k corpse) bool { return s.tick+1-k.diedAt > k.demise.life })
}

func (s *Scene) drawCorpses(c *canvas.Canvas, view canvas.Rect, l layer) {
	view = view.Inset(-70, -70)
	for i := range s.corpses {
		k := &s.corpses[i]
		pose, age := k.pose, s.now()-k.diedAt
		if !view.Holds(pose.At) || (age < airborneTicks) != (l == inAir) {
			continue
		}
		if !s.Options.NoFlash {
			pose.Flash = 0.9 * canvas.Unit(1.5-age/4)
		}
		k.demise.draw(c, k, pose, age)
	}
}
