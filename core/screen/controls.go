package screen

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/render"
	"cindercrown/core/save"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

const (
	rollRadius = 78
	// A thumb in a hurry lands wide, so the button takes touches from beyond its rim.
	rollSlack = 30
	// The middle of the roll button is this far from the side and the foot of the safe area.
	rollSide, rollFoot = 122, 150
	// patience is how long a press waits for what it asks to become possible.
	patience = 9
)

var (
	stickBase = canvas.Named("ui_stick")
	stickKnob = canvas.Named("ui_knob")
	actionRim = canvas.Named("ui_action")
	rollGlyph = canvas.Named("glyph_roll")
)

// controls are the stick, the roll button and the abilities' buttons. The size of text is nothing to
// them: the stick is in plain units, and the buttons in units of their own size.
type controls struct {
	view ui.View
	size float32
	seen input.State

	stick       input.Stick
	rest, roll  canvas.Point
	rollPressed bool
	steered     int
	abilities   abilityBar

	move   canvas.Point
	orders [combat.ActiveSlots]combat.Order
	// How many more ticks each press waits.
	rollWanted  int
	orderWanted [combat.ActiveSlots]int
}

func (k *controls) layout(v ui.View, set *save.Settings) {
	k.view, k.size = v, 1+float32(set.ButtonGrowth)/100
	safe := v.Plain().Safe
	corner := safe.Scaled(1 / k.size)
	k.rest, k.roll = canvas.Pt(safe.X+170, safe.Bottom()-190), canvas.Pt(corner.Right()-rollSide, corner.Bottom()-rollFoot)
	if set.LeftHand {
		k.rest.X, k.roll.X = safe.Right()-170, corner.X+rollSide
	}
	k.abilities.layout(v.Plain().Unit*k.size, ui.SmallText*v.Zoom/k.size, k.roll, set.LeftHand)
	for _, b := range k.abilities.buttons { // large buttons on a narrow screen push the stick upwards
		for b.at.Mul(k.size).Sub(k.rest).Len() < abilityRadius*k.size+input.StickRadius+20 {
			k.rest.Y -= 10
		}
	}
	k.stick.Release()
	k.stick.Fixed, k.stick.Base = set.FixedStick, k.rest
}

func (k *controls) onRoll(p canvas.Point) bool { return p.Sub(k.roll).Len() <= rollRadius+rollSlack }

func (k *controls) release() {
	k.stick.Release()
	k.rollPressed, k.rollWanted, k.orderWanted = false, 0, [combat.ActiveSlots]int{}
	for slot := range k.abilities.buttons {
		k.abilities.buttons[slot].release()
	}
}

// update reads the player's fingers and keys. The roll button acts as the thumb lands.
func (k *controls) update(in *input.State, buttons *ui.Menu, f *combat.Fight, scene *render.Scene) {
	k.seen.See(in, k.view.Zoom/k.size, canvas.Point{})
	roll := in.Pressed&input.Roll != 0
	k.rollPressed = false
	for _, p := range k.seen.Pointers {
		if k.onRoll(p.Start) {
			roll, k.rollPressed = roll || p.Began, true
		}
	}
	if roll {
		k.rollWanted = patience
	}
	for slot, order := range k.abilities.update(&k.seen, f, scene) {
		if order.Cast {
			k.orders[slot], k.orderWanted[slot] = order, patience
		}
	}
	k.seen.See(in, k.view.Zoom, canvas.Point{})
	k.move = k.stick.Update(&k.seen, func(p canvas.Point) bool {
		return !k.onRoll(p.Mul(1/k.size)) && !k.abilities.covers(f, p.Mul(1/k.size)) && buttons.At(p.Mul(1/k.view.Zoom)) == nil
	})
	if k.move = k.move.Add(in.Stick).AtMost(1); k.move != (canvas.Point{}) {
		k.steered++
	}
}

// command returns the input for the fight's next tick. A press that cannot be obeyed yet waits a moment.
func (k *controls) command(f *combat.Fight, s *Stage) combat.Input {
	obey := func(wanted *int, possible bool) bool {
		if *wanted == 0 {
			return false
		}
		if *wanted--; possible {
			*wanted = 0
		} else if *wanted == 0 {
			s.play("denied")
		}
		return possible
	}
	in := combat.Input{Move: tilt(k.move), Roll: obey(&k.rollWanted, f.CanRoll())}
	for slot := range in.Orders {
		if obey(&k.orderWanted[slot], f.CanCast(slot)) {
			in.Orders[slot] = k.orders[slot]
		}
	}
	return in
}

func (k *controls) draw(c *canvas.Canvas, f *combat.Fight, in *input.State) {
	k.view.Plain().Look(c)
	switch {
	case k.stick.Active:
		c.Stamp(stickBase, k.stick.Base, 0.8, canvas.White)
		c.Stamp(stickKnob, k.stick.Base.Lerp(k.stick.Knob, 0.75), 0.75, canvas.White.Fade(0.9))
	case !in.Buttons:
		c.Stamp(stickBase, k.rest, 0.8, canvas.White.Fade(0.5))
		c.Stamp(stickKnob, k.rest, 0.75, canvas.White.Fade(0.3))
	}
	c.Look(k.abilities.unit, canvas.Point{})
	k.drawRoll(c, f)
	k.abilities.draw(c, f, in)
	k.view.Look(c)
}

func (k *controls) drawRoll(c *canvas.Canvas, f *combat.Fight) {
	at, tint := k.roll, canvas.White
	if k.rollPressed {
		at = at.Up(-6)
	}
	if f.Hero.Stamina == 0 {
		tint = canvas.White.Shade(0.5)
	}
	c.Disc(at, rollRadius-10, canvas.IconTones[card.Frost][0].Shade(tint.R))
	c.Toned(rollGlyph, at, 0.95, int(card.Frost), tint)
	c.Stamp(actionRim, at, rollRadius/72.0, tint)

	full := int(f.HeroStat(stat.Stamina).Whole())
	if f.Hero.Stamina == 0 {
		wait := f.Hero.StaminaAt - f.Tick
		half := math.Pi * canvas.Unit(float32(wait)/210)
		c.Sector(at, 0, rollRadius-14, -math.Pi/2-half, half, canvas.Ink.Fade(0.55))
		c.Text(digits[min(wait/60+1, 9)], at, ui.Strong.Sized(48).In(canvas.White))
	}
	pips := canvas.Centred(at.Up(-rollRadius), float32(full)*30, 18)
	c.Box(pips.Inset(-5, -5), 10, canvas.Ink)
	for i := range full {
		fill := canvas.Trough.Shade(1.3)
		if i < int(f.Hero.Stamina) {
			fill = canvas.Ice
		}
		c.Box(pips.Column(i, full, 5), 5, fill)
	}
}

var digits = [...]string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}

// stickSpot, and the two after it, tell where a control is in the window's units.
func (k *controls) stickSpot() (at canvas.Point, radius float32) {
	return k.rest.Mul(1 / k.view.Zoom), (input.StickRadius + 8) / k.view.Zoom
}

func (k *controls) rollSpot() (at canvas.Point, radius float32) {
	return k.roll.Mul(k.size / k.view.Zoom), rollRadius * k.size / k.view.Zoom
}

func (k *controls) abilitySpot() (at canvas.Point, radius float32) {
	return k.abilities.buttons[0].at.Mul(k.size / k.view.Zoom), abilityRadius * k.size / k.view.Zoom
}

// extent is how far the buttons reach from their corner.
func (k *controls) extent() canvas.Point {
	return canvas.Pt(rollSide+abilityOrbit+abilityRadius, rollFoot+abilityOrbit+abilityRadius).Mul(k.size / k.view.Zoom)
}
