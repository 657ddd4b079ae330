package render

import (
	"cindercrown/core/canvas"
)

// gearShot is a missile that is one sprite with a trail of light.
type gearShot struct {
	sprite string
	tint   canvas.Color // zero leaves its own colours
	light  canvas.Color
	trail  float32 // its length
	halo   float32 // its radius
	spin   float32 // radians a tick; without it, it points the way it flies
	bob    float32 // how far it weaves to either side; it then stays upright
}

func (g gearShot) look() func(*canvas.Canvas, flight) {
	sprite := canvas.Named("gear_shot_" + g.sprite)
	if g.tint == (canvas.Color{}) {
		g.tint = canvas.White
	}
	return func(c *canvas.Canvas, f flight) {
		pose := canvas.Pose{At: f.at, Angle: f.angle + g.spin*f.age, Scale: svg, Tint: g.tint.Fade(f.opacity)}
		if g.bob > 0 {
			sway := canvas.Sin(f.age / 3)
			pose.At, pose.Angle = f.at.Up(g.bob*sway), 0.25*sway
		}
		if g.trail > 0 {
			c.Fade(pose.At, f.at.Sub(canvas.Polar(f.angle, min(g.trail, 7*f.age))), 3+g.halo/5, g.light.Glow(0.8*f.opacity), canvas.Color{})
		}
		if g.halo > 0 {
			c.Stretch(glow, canvas.Centred(pose.At, 4*g.halo, 4*g.halo), g.light.Glow(0.8*f.opacity))
		}
		c.Sprite(sprite, pose)
	}
}

func gearCard(color canvas.Color) gearShot {
	return gearShot{sprite: "card", tint: color.Mix(canvas.White, 0.25), light: color, trail: 22, halo: 8, spin: 0.4}
}

var gearShots = map[string]gearShot{
	"gear_long_arrow":  {sprite: "long_arrow", light: canvas.Better, trail: 30},
	"gear_drawn_arrow": {sprite: "long_arrow", light: canvas.Cream, trail: 80, halo: 8},
	"gear_bolt":        {sprite: "bolt", light: gearSteel, trail: 56},
	"gear_stone":       {sprite: "stone", light: dust, trail: 26, spin: 0.3},
	"gear_knife":       {sprite: "knife", light: gearSteel, trail: 20},
	"gear_axe":         {sprite: "axe", light: canvas.Health, trail: 20, spin: 0.45},
	"gear_javelin":     {sprite: "javelin", light: gearWood, trail: 60},
	"gear_ember":       {sprite: "ember", light: canvas.Ember, trail: 26, halo: 10},
	"gear_icicle":      {sprite: "icicle", light: canvas.Ice, trail: 36, halo: 9},
	"gear_orb":         {sprite: "orb", light: canvas.Violet, halo: 20, spin: 0.2},
	"gear_ray":         {sprite: "ray", light: sunlight, trail: 90, halo: 6},
	"gear_noon_ray":    {sprite: "ray", light: canvas.White, trail: 130, halo: 18},
	"gear_wisp":        {sprite: "wisp", light: graveLight, halo: 12},
	"gear_pellet":      {sprite: "pellet", light: canvas.Gold, trail: 24},
	"gear_chakram":     {sprite: "chakram", light: canvas.Ice, trail: 30, halo: 8, spin: 0.5},
	"gear_bomb":        {sprite: "bomb", light: canvas.Ember, halo: 11, spin: 0.18},
	"gear_spark":       {sprite: "spark", light: lightningIndigo, trail: 60, halo: 12},
	"gear_note":        {sprite: "note", light: sunlight, trail: 20, halo: 11, bob: 3},
	"gear_card_fire":   gearCard(canvas.Ember),
	"gear_card_frost":  gearCard(canvas.Ice),
	"gear_card_poison": gearCard(canvas.Better),
	"gear_card_ace":    gearCard(lightningYellow),
}

func init() {
	missiles := map[string]func(*canvas.Canvas, flight){}
	for name, shot := range gearShots {
		missiles[name] = shot.look()
	}
	declare(looks{missiles: missiles})
}
