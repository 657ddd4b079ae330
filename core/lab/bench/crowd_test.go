package bench

import (
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// press is the state of a crowd that has closed in on a hero who stands still, in px.
type press struct {
	overlap, worstOverlap float64 // of each body with its nearest neighbour
	shiver                float64 // how much of a body's step, on average, undoes its step before
}

func measurePress(enemies int) (p press) {
	h := NewHorde(enemies, 0)
	f := h.fight
	f.Hero.Arms[combat.Melee].Weapon = combat.NoSource
	for range 2000 {
		h.Step()
	}
	const ticks = 60
	last := make([]fixed.Vec, len(f.Bodies))
	for range ticks {
		for i := range f.Bodies {
			last[i] = f.Bodies[i].Pos.Sub(f.Bodies[i].Was)
		}
		h.Step()
		for i := range f.Bodies {
			if step := f.Bodies[i].Pos.Sub(f.Bodies[i].Was); step.Dot(last[i]) < 0 {
				p.shiver += float64(min(step.Len(), last[i].Len()).Float()) / float64(ticks*enemies)
			}
		}
	}
	for i := range f.Bodies {
		nearest := (16 * fixed.Px).Sq()
		for j := range f.Bodies {
			if i != j {
				nearest = min(nearest, f.Bodies[i].Pos.Sub(f.Bodies[j].Pos).LenSq())
			}
		}
		overlap := 16 - float64(fixed.Sqrt(nearest).Float())
		p.overlap, p.worstOverlap = p.overlap+overlap/float64(enemies), max(p.worstOverlap, overlap)
	}
	return p
}

func TestAPackedCrowdNeitherShiversNorHeapsUp(t *testing.T) {
	for _, enemies := range []int{100, 800, 2000} {
		p := measurePress(enemies)
		t.Logf("%d grunts: %+.2v", enemies, p)
		// A grunt is 16 px across and walks 1 px a tick.
		if p.overlap > 4 || p.worstOverlap > 8 || p.shiver > 0.05 {
			t.Errorf("%d grunts are crushed or shiver: %+.2v", enemies, p)
		}
	}
}
