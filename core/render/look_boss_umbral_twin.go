package render

import "cindercrown/core/canvas"

var (
	twinLight = canvas.Hex(0xc9a8ff)
	twinArrow = canvas.Named("twin_arrow")
)

// twinShade draws the Twin, small and see-through, facing an angle.
func twinShade(c *canvas.Canvas, look string, at canvas.Point, angle, scale, opacity, swing float32) {
	pose := canvas.Pose{At: at, Scale: svg * scale, Mirror: facesLeft(angle), Tint: canvas.White.Fade(opacity)}
	creatureOf(look).draw(c, 0, pose, swing)
}

// The Umbral Twin.
func init() {
	armBoss("boss_umbral_twin_sword", canvas.Pt(140, -226), "boss_umbral_twin", "boss_umbral_twin_shattered")
	flash := bossFlash(canvas.Violet)
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"twin_shatter": bossCry(twinLight),
			"twin_cut":     bossSlash(canvas.Violet),
			"twin_burst": func(s *Scene, q cue) {
				flash(s, q)
				s.sparks(q.at.Up(chest), 5, 3, twinLight)
			},
			"twin_thrust": func(s *Scene, q cue) {
				flash(s, q)
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					twinShade(c, "boss_umbral_twin_shattered", q.at.Lerp(q.end(), canvas.EaseOut(t)), q.angle, 0.75, 0.6*(1-t), 1.5)
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"twin_arrow": bossShot(twinArrow, 1, 0.6)},
		zones: map[string]zoneLook{
			"twin_reflection": {floor: func(c *canvas.Canvas, p patch) {
				k := canvas.Unit(p.age / 10)
				c.Stamp(glow, p.at.Up(36), 1.3, canvas.Violet.Glow(0.6*k))
				twinShade(c, "boss_umbral_twin_shattered", p.at, p.angle, 0.75, 0.6*k, -0.5*p.age/p.life)
			}},
			"twin_footstep": {floor: func(c *canvas.Canvas, p patch) {
				twinShade(c, "boss_umbral_twin", p.at, p.angle, 0.36*canvas.EaseOut(p.age/p.life), 0.85, 0)
			}},
		},
		statuses: map[string]statusLook{
			"twin_shattered": changedBoss("boss_umbral_twin_shattered", canvas.Violet),
			"twin_tumbling": {behind: func(_ *canvas.Canvas, b bearer) {
				const tucked = 0.7
				b.pose.Scale *= tucked
				b.bossTumbles(1, b.height*tucked/2)
			}},
		},
	})
}
