package render

import (
	"math"

	"cindercrown/core/canvas"
)

// The figures that looks are drawn from. A key picks one of the shapes that a crooked figure may have.

// jagged draws a crooked stroke between two points, as lightning or a crack.
func jagged(c *canvas.Canvas, from, to canvas.Point, key uint32, sway, width float32, color canvas.Color) {
	way := to.Sub(from)
	steps, side, last := int(way.Len()/14)+2, canvas.Polar(way.Angle()+1.5708, sway), from
	for i := 1; i <= steps; i++ {
		next := from.Lerp(to, float32(i)/float32(steps))
		if i < steps {
			next = next.Add(side.Mul(2*spread(key+uint32(i)) - 1))
		}
		c.Line(last, next, width, color)
		last = next
	}
}

// jaggedCored is [jagged], with a thinner stroke inside.
func jaggedCored(c *canvas.Canvas, from, to canvas.Point, key uint32, sway, width float32, color canvas.Color, coreWidth float32, core canvas.Color) {
	jagged(c, from, to, key, sway, width, color)
	jagged(c, from, to, key, sway, coreWidth, core)
}

// lightningStroke draws a bolt: a white core of a width, in a coloured light.
func lightningStroke(c *canvas.Canvas, from, to canvas.Point, key uint32, width float32, color canvas.Color) {
	jaggedCored(c, from, to, key, 7, width*2.6, color.Fade(0.75), width, canvas.White)
}

// lightningBurst draws bolts outwards, between two radii.
func lightningBurst(c *canvas.Canvas, at canvas.Point, bolts int, inner, outer float32, key uint32, width float32, color canvas.Color) {
	for _, i := range float32s(bolts) {
		angle := (i + spread(key+uint32(i))) * 2 * math.Pi / float32(bolts)
		lightningStroke(c, at.Add(canvas.Polar(angle, inner)), at.Add(canvas.Polar(angle, outer)), key+uint32(i)*29, width, color)
	}
}

// cracks draws some [jagged] strokes that run out from a place, all round.
func cracks(c *canvas.Canvas, at canvas.Point, n int, radius float32, key uint32, sway, width float32, color canvas.Color) {
	for _, i := range float32s(n) {
		own := key + uint32(i)*31
		jagged(c, at, at.Add(canvas.Polar((i+0.6*spread(own))*2*math.Pi/float32(n), radius)), own, sway, width, color)
	}
}

// chain draws links from one point to another.
func chain(c *canvas.Canvas, from, to canvas.Point, color canvas.Color) {
	links := min(int(to.Sub(from).Len()/9)+1, 28)
	c.Line(from, to, 2, color.Shade(0.6))
	for _, i := range float32s(links) {
		c.Ring(from.Lerp(to, (i+0.5)/float32(links)), 3.6, 1.8, color)
	}
}

// chevron draws a tip that points along an angle, its arms half an opening to either side.
func chevron(c *canvas.Canvas, tip canvas.Point, angle, half, length, width float32, color canvas.Color) {
	c.Line(tip, tip.Sub(canvas.Polar(angle+half, length)), width, color)
	c.Line(tip, tip.Sub(canvas.Polar(angle-half, length)), width, color)
}

func plusSign(c *canvas.Canvas, at canvas.Point, size float32, color canvas.Color) {
	c.Box(canvas.Centred(at, size, size/3), 1, color)
	c.Box(canvas.Centred(at, size/3, size), 1, color)
}

// snowflake is made of strokes, and so stays sharp at any size.
func snowflake(c *canvas.Canvas, at canvas.Point, radius, turn, width float32, color canvas.Color) {
	for _, i := range float32s(6) {
		angle := turn + i*math.Pi/3
		c.Line(at, at.Add(canvas.Polar(angle, radius)), width, color)
		for _, fork := range float32s(2) {
			chevron(c, at.Add(canvas.Polar(angle, radius*(0.45+0.28*fork))), angle+math.Pi, 0.9, radius*(0.26-0.08*fork), width*0.7, color)
		}
	}
}

func cobweb(c *canvas.Canvas, at canvas.Point, radius, turn float32, rings int, color canvas.Color) {
	for _, i := range float32s(8) {
		spoke, next := canvas.Polar(turn+i*math.Pi/4, radius), canvas.Polar(turn+(i+1)*math.Pi/4, radius)
		c.Line(at, at.Add(spoke), 1.4, color)
		for _, n := range float32s(rings) {
			out := (n + 0.8) / float32(rings)
			c.Line(at.Add(spoke.Mul(out)), at.Add(next.Mul(out)), 1.2, color)
		}
	}
}

// starInRing draws a star of an odd number of points.
func starInRing(c *canvas.Canvas, points int, at canvas.Point, radius, turn float32, color canvas.Color) {
	c.Ring(at, radius, 3, color)
	step := 2 * math.Pi / float32(points)
	for _, i := range float32s(points) {
		angle := turn + i*step
		c.Line(at.Add(canvas.Polar(angle, radius-2)), at.Add(canvas.Polar(angle+math.Pi-step/2, radius-2)), 2, color)
	}
}
