package render

import "cindercrown/core/canvas"

func init() {
	for _, name := range []string{"gear_axe", "gear_bolt", "gear_bomb", "gear_chakram", "gear_drawn_arrow", "gear_ember", "gear_icicle", "gear_javelin", "gear_knife", "gear_long_arrow", "gear_noon_ray", "gear_orb", "gear_pellet", "gear_ray", "gear_spark", "gear_stone", "gear_wisp"} {
		known.missiles[name] = func(c *canvas.Canvas, f flight) { known.missiles["arrow"](c, f) }
	}
	for _, name := range []string{"gear_crush", "gear_cut", "gear_flame", "gear_hew", "gear_lash", "gear_lunge", "gear_muzzle", "gear_punch", "gear_quake", "gear_rake", "gear_reap", "gear_stab", "gear_thrust", "gear_twirl", "gear_whirl"} {
		known.cues[name] = func(s *Scene, q cue) { s.sweep(q, canvas.White, s.hero.backhand) }
	}
}
