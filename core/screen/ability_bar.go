package screen

import (
	"math"
	"strconv"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

const (
	abilityRadius, abilityOrbit = 54, 178
	// A drag starts to aim once it leaves the button, and aims at full reach from fullDrag.
	fullDrag = 190
	// keyAimTicks is how long a key is held before it aims at the mouse.
	keyAimTicks = 12
)

var (
	castKeys  = [combat.ActiveSlots]input.Action{input.Cast1, input.Cast2, input.Cast3, input.Cast4}
	castNames = [combat.ActiveSlots]string{"Q", "E", "R", "F"}
	padNames  = [combat.ActiveSlots]string{"X", "Y", "LB", "RB"}
)

// abilityButton is one slot's button: tap to cast, drag to aim, and drag back to cancel.
type abilityButton struct {
	at   canvas.Point
	text float32 // the smallest size of its figures
	grip input.Grip
	held int // ticks, by a finger or a key

	aiming bool
	left   bool         // the drag has been outside the button, so that coming back cancels
	drag   canvas.Point // the aim, as a share of the ability's reach
	flash  float32      // fades after it comes ready
	ready  bool
}

func (b *abilityButton) covers(p canvas.Point) bool { return p.Sub(b.at).Len() <= abilityRadius+6 }

func (b *abilityButton) release() {
	b.grip.Drop()
	b.held, b.aiming, b.left = 0, false, false
}

// update follows the button for a tick, and reports a cast. Its aim is in drag, if it was aiming.
func (b *abilityButton) update(in *input.State, slot int, pointAt func() canvas.Point) (cast, aimed bool) {
	if p := b.grip.Pointer(in); p != nil {
		offset := p.At.Sub(b.at)
		b.aiming = offset.Len() > abilityRadius+6
		b.left, b.drag = b.left || b.aiming, offset.Mul(1.0/fullDrag).AtMost(1)
		if b.held++; !p.Ended {
			return false, false
		}
		cast, aimed = b.aiming || !b.left, b.aiming
		b.release()
		return cast, aimed
	}
	switch key := castKeys[slot]; {
	case in.Pressed&key != 0 || in.Held&key != 0 && b.held < 0:
		// A key's hold counts downwards, to tell it from a finger that the system took away.
		b.held = min(b.held, 0) - 1
		if b.drag = in.Aim; b.drag == (canvas.Point{}) && in.Mouse && -b.held > keyAimTicks {
			b.drag = pointAt()
		}
		b.aiming = b.drag != canvas.Point{}
		if in.Pressed&input.Roll != 0 {
			b.release()
		}
		return false, false
	case b.held < 0:
		cast, aimed = true, b.aiming
	}
	b.release()
	for i := range in.Pointers {
		if p := &in.Pointers[i]; p.Began && b.covers(p.At) {
			b.grip.Take(p)
			b.held = 1
		}
	}
	return cast, aimed
}

// abilityBar is the four buttons, in an arc around the roll button.
type abilityBar struct {
	buttons [combat.ActiveSlots]abilityButton
	unit    float32 // in device pixels
}

func (a *abilityBar) layout(unit, text float32, roll canvas.Point, leftHanded bool) {
	a.unit = unit
	for slot := range a.buttons {
		offset := canvas.Polar((166+39.5*float32(slot))*math.Pi/180, abilityOrbit)
		if leftHanded {
			offset.X = -offset.X
		}
		a.buttons[slot].at, a.buttons[slot].text = roll.Add(offset), text
	}
}

func (a *abilityBar) covers(f *combat.Fight, p canvas.Point) bool {
	for slot := range a.buttons {
		if f.AbilityIn(slot) != nil && a.buttons[slot].covers(p) {
			return true
		}
	}
	return false
}

// update returns the orders given in this tick, and shows the scene what is being aimed.
func (a *abilityBar) update(in *input.State, f *combat.Fight, scene *render.Scene) (orders [combat.ActiveSlots]combat.Order) {
	scene.Aim = scene.Aim[:0]
	hero := f.HeroBody().Pos
	for slot := range a.buttons {
		b, ability := &a.buttons[slot], f.AbilityIn(slot)
		if ability == nil {
			continue
		}
		reach := max(ability.Reach, fixed.Tile)
		cast, aimed := b.update(in, slot, func() canvas.Point {
			way := scene.InWorld(in.Cursor.Mul(a.unit)).Sub(hero)
			return canvas.Pt(way.X.Float(), way.Y.Float()).Mul(1 / reach.Float()).AtMost(1)
		})
		at := hero.Add(tilt(b.drag).Times(reach))
		if b.aiming {
			scene.Aim = f.Foresee(slot, at, scene.Aim)
		}
		if cast {
			orders[slot] = combat.Order{Cast: true, Aimed: aimed}
			if aimed {
				orders[slot].At = at
			}
		}
		ready := f.Hero.Actives[slot].Charges > 0
		if b.flash *= 0.9; ready && !b.ready {
			b.flash = 1
		}
		b.ready = ready
	}
	return orders
}

func tilt(p canvas.Point) fixed.Vec {
	return fixed.V(fixed.Length(p.X*float32(fixed.Px)), fixed.Length(p.Y*float32(fixed.Px)))
}

// draw goes over the buttons twice, so that no face hides the knob that aims another.
func (a *abilityBar) draw(c *canvas.Canvas, f *combat.Fight, in *input.State) {
	for slot := range a.buttons {
		if f.AbilityIn(slot) != nil {
			a.buttons[slot].drawFace(c, f, slot)
		}
	}
	for slot := range a.buttons {
		if f.AbilityIn(slot) != nil {
			a.buttons[slot].drawState(c, f, slot, buttonName(in, slot))
		}
	}
}

// buttonName returns what casts a slot on the device in use, or nothing under a finger.
func buttonName(in *input.State, slot int) string {
	switch {
	case !in.Buttons:
		return ""
	case in.Gamepad:
		return padNames[slot]
	}
	return castNames[slot]
}

func (b *abilityButton) centre() canvas.Point {
	if b.held != 0 {
		return b.at.Up(-5)
	}
	return b.at
}

func (b *abilityButton) drawFace(c *canvas.Canvas, f *combat.Fight, slot int) {
	icon := content.Card(f.Book().ID(f.Hero.Actives[slot].Source)).Icon
	c.Disc(b.centre(), abilityRadius-6, canvas.IconTones[icon.Element][0])
	c.Toned(ui.Glyph(icon), b.centre(), 0.68, int(icon.Element), canvas.White)
}

func (b *abilityButton) drawState(c *canvas.Canvas, f *combat.Fight, slot int, name string) {
	at, active, ability := b.centre(), &f.Hero.Actives[slot], f.AbilityIn(slot)
	rim := canvas.Gold
	switch {
	case f.Holding(slot):
		rim = canvas.Ice
		c.Sector(at, abilityRadius+2, abilityRadius+8, float32(f.Tick)/8, 1.1, canvas.Ice)
	case active.Charges == 0:
		rim = ui.Secondary
		half := math.Pi * float32(active.Wait) / float32(max(active.Period, 1))
		c.Sector(at, 0, abilityRadius-8, -math.Pi/2-half, half, canvas.Ink.Fade(0.65))
	case !f.CanCast(slot):
		rim = ui.Secondary
		c.Disc(at, abilityRadius-8, canvas.Ink.Fade(0.55))
	}
	c.Stamp(actionRim, at, abilityRadius/72.0, rim)
	c.Ring(at, abilityRadius+22*(1-b.flash), 5, canvas.Gold.Fade(b.flash))

	if active.Charges == 0 && !f.Holding(slot) {
		c.Text(strconv.Itoa(int((active.Wait+fixed.Second-1)/fixed.Second)), at.Add(canvas.Pt(-32, 32)), ui.Strong.Sized(max(32, b.text)).In(canvas.White))
	}
	if ability.Charges > 1 {
		c.Text(digits[min(active.Charges, 9)], at.Add(canvas.Pt(36, -36)), ui.Strong.Sized(max(30, b.text)).In(canvas.Gold))
	}
	if name != "" {
		c.Text(name, at.Add(canvas.Pt(-38, -36)), ui.Strong.Sized(max(ui.SmallText, b.text)))
	}
	if !active.Manual { // a pair of chasing arcs marks auto-cast
		tag := at.Add(canvas.Pt(36, 36))
		c.Disc(tag, 16, canvas.Ink)
		for _, angle := range [...]float32{0, math.Pi} {
			c.Sector(tag, 6, 11, angle+float32(f.Tick)/30, 1.1, canvas.Mint)
		}
	}
	switch {
	case b.aiming && b.held > 0:
		c.Ring(b.at, fullDrag, 3, canvas.Ice.Fade(0.35))
		c.Stamp(stickKnob, b.at.Add(b.drag.Mul(fullDrag)), 0.5, canvas.Ice.Fade(0.9))
	case b.left:
		c.Disc(at, abilityRadius-8, canvas.Ink.Fade(0.75))
		c.Line(at.Add(canvas.Pt(-18, -18)), at.Add(canvas.Pt(18, 18)), 9, canvas.Worse)
		c.Line(at.Add(canvas.Pt(-18, 18)), at.Add(canvas.Pt(18, -18)), 9, canvas.Worse)
	}
}
