package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
)

// motion is how a weapon moves in the hand when it attacks.
type motion uint8

const (
	drawn    motion = iota // a bow
	recoils                // a crossbow or a gun
	thrown                 // it leaves the hand, and another is drawn
	flicked                // a wand or a sling
	raised                 // held upright, and thrust forward
	swept                  // from side to side
	thrusted               // straight out
	chopped                // from over the head
	twirled                // all the way round
)

// grip is how a weapon is held.
type grip struct {
	motion  motion
	long    bool // at rest it stands on end, and does not hang down
	ownHand bool // the sprite shows the hand, or covers it
}

// grips are by the weapon's look.
var grips = map[string]grip{
	"weapon_bow":             {motion: drawn, ownHand: true},
	"weapon_longbow":         {motion: drawn},
	"weapon_sun_bow":         {motion: drawn},
	"weapon_crossbow":        {motion: recoils},
	"weapon_blunderbuss":     {motion: recoils},
	"weapon_throwing_knives": {motion: thrown},
	"weapon_throwing_axes":   {motion: thrown},
	"weapon_javelin":         {motion: thrown},
	"weapon_chakram":         {motion: thrown},
	"weapon_sling":           {motion: flicked},
	"weapon_ember_wand":      {motion: flicked},
	"weapon_storm_rod":       {motion: flicked},
	"weapon_frost_staff":     {motion: raised},
	"weapon_void_tome":       {motion: raised},
	"weapon_spirit_lantern":  {motion: raised},
	"weapon_bomb_bag":        {motion: raised},
	"weapon_seraph_harp":     {motion: raised},
	"weapon_wild_deck":       {motion: raised},

	"weapon_sword":           {motion: swept, ownHand: true},
	"weapon_longsword":       {motion: swept, long: true},
	"weapon_flameblade":      {motion: swept},
	"weapon_phase_blade":     {motion: swept},
	"weapon_claws":           {motion: swept, ownHand: true},
	"weapon_greataxe":        {motion: swept, long: true},
	"weapon_scythe":          {motion: swept, long: true},
	"weapon_soul_eater":      {motion: swept, long: true},
	"weapon_dagger":          {motion: thrusted},
	"weapon_rapier":          {motion: thrusted},
	"weapon_whip":            {motion: thrusted},
	"weapon_spear":           {motion: thrusted, long: true},
	"weapon_thunder_fists":   {motion: thrusted, ownHand: true},
	"weapon_mace":            {motion: chopped},
	"weapon_warhammer":       {motion: chopped, long: true},
	"weapon_wardens_halberd": {motion: chopped, long: true},
	"weapon_quarterstaff":    {motion: twirled, long: true},
	"weapon_flail":           {motion: twirled},
}

// shieldLooks are by the shield's id.
var shieldLooks = func() map[string]*canvas.Sprite {
	sprites := map[string]*canvas.Sprite{}
	for _, c := range gear.All() {
		if c.Kit&card.Shield != 0 {
			sprites[c.ID] = canvas.Named(gear.ShieldLook(c))
		}
	}
	return sprites
}()

var skin = canvas.Hex(0xffd2a6)

// drawHeld draws a weapon that points along an angle, and the hand on it. Flipped, its lower edge is
// uppermost: a gun that points left stays the right way up.
func drawHeld(c *canvas.Canvas, w *combat.Weapon, pose canvas.Pose, flipped bool) {
	pose.Tint, pose.Flash = canvas.White, 0.15 // or wood and iron would be lost against the floor
	if flipped {
		pose = flip(pose)
	}
	c.Sprite(canvas.Named(w.Look), pose)
	if !grips[w.Look].ownHand {
		c.Disc(pose.At, 3.3, canvas.Ink)
		c.Disc(pose.At, 2.1, skin)
	}
}

func (s *Scene) drawRanged(c *canvas.Canvas, feet canvas.Point) {
	w, h := s.fight.Weapon(combat.Ranged), &s.hero
	if w == nil {
		return
	}
	kick, side := 1-h.progress(combat.Ranged, s.now()), sideOf(h.bow)
	pose, out := canvas.Pose{Scale: svg, Angle: h.bow}, float32(17)
	switch grips[w.Look].motion {
	case recoils:
		out, pose.Angle = 13-7*kick, h.bow-side*0.3*kick
	case thrown:
		out, pose.Angle, pose.Scale = out+7*kick, h.bow-side*(0.5-1.1*kick), pose.Scale*(1-0.7*kick*kick)
	case flicked:
		out, pose.Angle = out+3*kick, h.bow-side*0.8*(1-kick)
	case raised:
		out, pose.Angle, pose.Squash = out+4+5*kick, math.Pi/2-side*(math.Pi/2-0.5*kick), -0.1*kick
	default:
		out, pose.Squash = out+2-4*kick, 0.2*kick
	}
	reach := canvas.Polar(h.bow, out)
	reach.Y *= 0.7
	pose.At = feet.Up(chest).Add(reach)
	drawHeld(c, w, pose, side < 0)
}

// drawMelee rests a weapon beside the hero, the main one behind and the second in front, and moves it
// through each attack.
func (s *Scene) drawMelee(c *canvas.Canvas, feet canvas.Point, slot combat.Slot) {
	w, h := s.fight.Weapon(slot), &s.hero
	if w == nil {
		return
	}
	g, t, pose := grips[w.Look], h.progress(slot, s.now()), canvas.Pose{Scale: svg}
	if t == 1 {
		side, droop := h.forward(), float32(0.9)
		if slot == combat.Melee {
			side = -side
		}
		if g.long {
			droop = -1.1
		}
		pose.At, pose.Angle = feet.Add(canvas.Pt(14*side, -14+canvas.Sin(s.now()/12))), math.Pi/2+side*(droop-math.Pi/2)
		drawHeld(c, w, pose, side < 0)
		return
	}
	aim, out, way := point(s.fight.Hero.Arms[slot].Aim).Angle(), float32(14), float32(1)
	if h.backhands[slot] {
		way = -1
	}
	switch g.motion {
	case thrusted:
		way, pose.Angle, out = sideOf(aim), aim, 8+16*canvas.Sin(canvas.EaseOut(t)*math.Pi*0.85)
	case chopped:
		way = sideOf(aim)
		pose.Angle = aim - way*(1.7-1.9*canvas.EaseOut(t*1.6))
	case twirled:
		pose.Angle = aim + way*2*math.Pi*(canvas.EaseOut(t)-0.5)
	default:
		pose.Angle = aim + way*2.6*(canvas.EaseOut(t)-0.5)
	}
	pose.At = feet.Up(chest).Add(canvas.Polar(pose.Angle, out))
	drawHeld(c, w, pose, way < 0)
}

// drawShield holds the hero's shield, if there is one, before the body, and throws it up at a block.
func (s *Scene) drawShield(c *canvas.Canvas, feet canvas.Point) {
	f, h := s.fight, &s.hero
	for _, item := range f.Breeds[f.HeroBody().Breed].Items {
		if sprite := shieldLooks[f.Book().ID(item)]; sprite != nil {
			var up float32
			if h.blockedAt > 0 {
				up = canvas.Unit(1 - (s.now()-h.blockedAt)/swingTicks)
			}
			c.Sprite(sprite, canvas.Pose{
				At: feet.Add(canvas.Pt(h.forward()*(5+6*up), -10-5*up)), Scale: svg * (0.66 + 0.2*up), Mirror: h.left, Tint: canvas.White,
			})
			return
		}
	}
}
