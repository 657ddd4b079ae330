package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

const (
	// A tip stays for promptLeast ticks even if it is heeded at once, and the next waits promptGap.
	promptLeast, promptGap = 90, 30
	promptFade             = 10
)

// prompt shows a fight's tips, one at a time. It takes no touch, and keeps out of the hero's way.
type prompt struct {
	placard
	spots   [3]canvas.Rect // by the thumbs, under the HUD, and as a last resort over the controls
	spot    int
	hidden  bool // no spot is free
	age     int  // in ticks of being seen
	left    int  // until it has gone, once it has been taught, and then until the next may come
	device  [3]bool
	threats []combat.Threat
}

func deviceOf(in *input.State) [3]bool { return [...]bool{in.Buttons, in.Mouse, in.Gamepad} }

func (f *fight) onScreen(place fixed.Vec) canvas.Point {
	return f.scene.OnScreen(place).Mul(1 / f.window.Unit)
}

// heroBox is the hero on the screen, with a tile to spare.
func (f *fight) heroBox() canvas.Rect {
	feet := f.run.Fight.HeroBody().Pos
	from, to := f.onScreen(feet.Sub(fixed.V(2*fixed.Tile, 3*fixed.Tile))), f.onScreen(feet.Add(fixed.V(2*fixed.Tile, fixed.Tile)))
	return canvas.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

func (f *fight) layoutPrompt() {
	p, v := &f.prompt, f.window
	if p.device = deviceOf(&f.input); p.tip == nil {
		return
	}
	low := v.Safe.Inset(ui.Margin, ui.Margin)
	thumbs := f.controls.extent()
	if between := low.W - 2*thumbs.X; v.Wide() && between >= 380 {
		low = low.AtMost(between, low.H)
	} else {
		low.CutBottom(thumbs.Y)
	}
	low = low.AtMost(640, low.H)
	p.spots[0] = low.CutBottom(p.set(&f.input, low.W))
	p.spots[1], p.spots[2] = p.spots[0], p.spots[0]
	p.spots[1].Y, p.spots[2].Y = f.hud.roundAt.Bottom()+24, v.Safe.Bottom()-8-p.spots[0].H
}

func (f *fight) updatePrompt() {
	p := &f.prompt
	if p.left > 0 {
		if p.left--; p.left <= promptGap {
			p.tip = nil
		}
	} else if p.tip == nil || f.taught(p.tip) { // which skipping them all brings about
		p.tip, p.age = f.nextTip(func(t *tip) bool { return t.due != nil && t.due(f) }), 0
		f.layoutPrompt()
	}
	if p.tip == nil {
		return
	}
	if p.left == 0 && p.age >= promptLeast && p.tip.heeded == nil && !p.tip.urgent {
		f.yieldPrompt()
	}
	if p.device != deviceOf(&f.input) {
		f.layoutPrompt()
	}
	f.placePrompt()
	if p.hidden || p.left > 0 {
		return
	}
	over := p.age >= p.readingTicks()
	if p.tip.heeded != nil {
		over = p.tip.heeded(f) && p.age >= promptLeast
	}
	if p.age++; over {
		f.teach(p.tip)
		p.left = promptFade + promptGap
	}
}

// yieldPrompt gives way to an urgent tip. The one that is cut short comes again, unless it was half read.
func (f *fight) yieldPrompt() {
	p := &f.prompt
	if urgent := f.nextTip(func(t *tip) bool { return t.urgent && t.due(f) }); urgent != nil {
		if 2*p.age >= p.readingTicks() {
			f.teach(p.tip)
		}
		p.tip, p.age = urgent, 0
		f.layoutPrompt()
	}
}

// placePrompt leaves the tip where it is until the hero or a banner needs the place.
func (f *fight) placePrompt() {
	p, hero := &f.prompt, f.heroBox()
	free := func(spot canvas.Rect) bool { return !spot.Overlaps(hero) && !f.hud.banner.covers(spot) }
	if !free(p.spots[p.spot]) || p.age == 0 {
		p.spot = max(slices.IndexFunc(p.spots[:], free), 0)
	}
	p.hidden = !free(p.spots[p.spot])
}

func (f *fight) drawPrompt(c *canvas.Canvas) {
	p := &f.prompt
	if p.tip == nil || p.hidden || f.run.Stage == run.Over {
		return
	}
	opacity, mark := canvas.Unit(float32(p.age)/promptFade), c.Mark()
	if p.left > 0 {
		opacity = float32(p.left-promptGap) / promptFade
	}
	if p.tip.control != nil && !f.input.Buttons && (p.tip.heeded == nil || !f.controls.stick.Active) {
		at, radius := p.tip.control(&f.controls)
		ripple := canvas.Fraction(f.seconds())
		c.Ring(at, radius+10, 6, canvas.Gold)
		c.Ring(at, radius+10+30*ripple, 6, canvas.Gold.Fade(1-ripple))
	}
	p.draw(c, p.spots[p.spot])
	c.Thin(mark, opacity)
}
