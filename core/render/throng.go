package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

const (
	throngCell = 28 * fixed.Px
	throngSide = 128 // cells; beyond them the grid wraps around

	// A body is on a crowd's rim while no more than so many of the nine cells about it are taken.
	rimCells = 7
	// maxAiling is how many of a crowd show their statuses in full. The rest only take their colours.
	maxAiling = 36
)

// gloomOfCrowd is the light that reaches the middle of a crowd.
var gloomOfCrowd = canvas.Hex(0x8c7c9c)

// throng knows where bodies stand, so that a crowd can be given depth: its rim, its front and whoever
// is about to strike are lit, and its mass lies in its own shadow.
type throng struct {
	taken  [throngSide][throngSide]bool
	ailing float32 // how many near the camera bear a status, smoothed
}

func cellOf(at fixed.Vec) (col, row uint32) {
	return uint32(at.X / throngCell), uint32(at.Y / throngCell)
}

func (s *Scene) surveyThrong() {
	t, bodies := &s.throng, s.fight.Bodies
	clear(t.taken[:])
	var ailing float32
	for i := 1; i < len(bodies); i++ {
		if b := &bodies[i]; b.Alive() {
			col, row := cellOf(b.Pos)
			t.taken[row%throngSide][col%throngSide] = true
			if b.Mark != 0 && point(b.Pos).Sub(s.camera.focus).Len() < 0.8*s.camera.span {
				ailing++
			}
		}
	}
	t.ailing += (ailing - t.ailing) * 0.2
	for i := 1; i < len(bodies); i++ {
		if b, state := &bodies[i], &s.states[i]; b.Alive() {
			state.buried += (s.burialOf(b, state) - state.buried) * 0.12
		}
	}
}

// burialOf returns how deep in a crowd's shadow a body belongs, from 0 to 1.
func (s *Scene) burialOf(b *combat.Body, state *bodyState) float32 {
	if state.notable || b.Stance == combat.WindingUp {
		return 0
	}
	col, row := cellOf(b.Pos)
	var around float32
	for n := range uint32(9) {
		if s.throng.taken[(row+n/3-1)%throngSide][(col+n%3-1)%throngSide] {
			around++
		}
	}
	away := point(b.Pos.Sub(s.fight.HeroBody().Pos)).Len()
	return canvas.Unit((around-rimCells)/(9-rimCells)) * canvas.Unit((away-50)/110)
}

// shadeInThrong darkens a pose by how buried its body is: some more than others, and the feet most,
// so that each head stands against the dark of the body behind.
func shadeInThrong(pose *canvas.Pose, state *bodyState) {
	own, warmth := spread(state.key+1), 0.16*(spread(state.key+5)-0.5)
	pose.Tint = canvas.Color{R: 1 + warmth, G: 1, B: 1 - warmth, A: 1}.Shade(1+0.08*own).Mix(gloomOfCrowd, state.buried*0.7*(1-own))
	pose.Dusk = 0.08 + 0.45*state.buried
}

// ailmentOpacity is how much of its statuses' looks a body shows. The same few keep showing theirs.
func (s *Scene) ailmentOpacity(b *combat.Body) float32 {
	if b.IsHero() || s.throng.ailing <= maxAiling || s.states[b.Self.Slot].great {
		return 1
	}
	return canvas.Unit(1 + 12*(maxAiling/s.throng.ailing-spread(s.states[b.Self.Slot].key+3)))
}
