package render

import "cindercrown/core/canvas"

// prop is something that stands on the floor and is sorted with the creatures. One without a sprite
// is a tile of wall.
type prop struct {
	sprite *canvas.Sprite
	at     canvas.Point
	key    uint32
}

func (p *prop) drawShadow(c *canvas.Canvas) {
	if p.sprite != nil {
		c.Stamp(shadow, p.at.Up(1), svg*1.6, canvas.White)
		return
	}
	block := blockOf(p.at)
	c.Box(block.Moved(0, 6).Inset(-3, -1), 6, canvas.Ink.Fade(0.3))
	c.Box(block.Inset(-1.5, -1.5), 3, canvas.Ink)
}

func (g *ground) drawProp(c *canvas.Canvas, p *prop, now float32) {
	if p.sprite == nil {
		g.drawBlock(c, p.at)
		return
	}
	c.Sprite(p.sprite, canvas.Pose{At: p.at, Scale: svg, Mirror: p.key&16 != 0, Tint: canvas.White})
	if p.sprite != g.lamp {
		return
	}
	phase := now*0.2 + float32(p.key%7)
	if !g.burns {
		c.Stamp(glow, p.at.Up(28), 0.5, g.light.Glow(0.4+0.15*canvas.Sin(phase/5)))
		return
	}
	c.Sprite(flame, canvas.Pose{
		At: p.at.Up(27), Scale: svg * 1.2, Squash: 0.12 * canvas.Sin(phase*1.7), Angle: 0.12 * canvas.Sin(phase),
		Tint: canvas.White.Glow(0.6),
	})
}
