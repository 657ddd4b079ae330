package render

import (
	"cindercrown/core/canvas"
)

func init() {
	piece, grave := canvas.Named("bishop_piece"), canvas.Hex(0x7dffb0)
	armBoss("boss_bone_bishop_crozier", canvas.Pt(132, -204), "boss_bone_bishop", "boss_bone_bishop_risen")
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"bishop_square": func(s *Scene, q cue) {
				s.animate(q, 20, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Box(canvas.Centred(q.at.Lerp(q.end(), 0.5), q.width-4, q.width-4), 3, canvas.Cream.Fade(0.55*(1-t)))
				})
				s.bossSprouts(piece, q.at.Lerp(q.end(), 0.5).Up(-12), 1, 0, canvas.White)
			},
			"bishop_diagonal": func(s *Scene, q cue) {
				s.animate(q.in(grave), 24, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at, q.end(), q.width*(1-t), q.color.Fade(0.8), q.color.Fade(0.3))
					c.Fade(q.at, q.end(), q.width*(1-t)/3, canvas.White, canvas.White.Fade(0.4))
				})
				s.bossRidge(q, piece, 46, 0.7, grave.Fade(0.9))
			},
			"bishop_crozier": func(s *Scene, q cue) { s.sweep(q, canvas.Color{R: 0.9, G: 1.5, B: 0.6, A: 1}, false) },
		},
		zones: map[string]zoneLook{
			"bishop_refuge": {floor: func(c *canvas.Canvas, p patch) {
				gold := canvas.Gold.Fade(p.fading(10))
				c.Disc(p.at, 15, gold.Fade(0.25))
				c.Ring(p.at, 15, 2.5, gold)
			}},
		},
		statuses: map[string]statusLook{"bone_bishop_risen": changedBoss("boss_bone_bishop_risen", grave)},
	})
}
