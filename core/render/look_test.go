package render

import (
	"maps"
	"math"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/sound"
)

func TestEveryLookAndSoundThatContentNamesExists(t *testing.T) {
	check := func(what, name string, exists bool) {
		if !exists {
			t.Errorf("there is no %s %q", what, name)
		}
	}
	book := content.Book()
	for _, c := range book.Cues() {
		check("cue look", c.Look, c.Look == "" || known.cues[c.Look] != nil)
		check("sound", c.Sound, c.Sound == "" || sound.Has(c.Sound))
	}
	for _, m := range book.Missiles() {
		check("missile look", m.Look, known.missiles[m.Look] != nil)
	}
	for _, z := range book.Zones() {
		check("zone look", z.Look, z.Look == "" || known.zones[z.Look].floor != nil || known.zones[z.Look].air != nil)
	}
	for _, s := range book.Statuses() {
		check("status look", s.Look, s.Look == "" || known.statuses[s.Look].behind != nil || known.statuses[s.Look].inFront != nil)
	}
	for _, k := range book.Kinds() {
		check("creature", k.Look, creatureOf(k.Look) != nil)
		check("sound", k.Dies, k.Dies == "" || sound.Has(k.Dies))
	}
	for _, c := range class.All {
		check("hero", c.Look, creatureOf(c.Look) != nil && creatureOf(c.Look).rim != nil)
	}
	for _, c := range content.Cards {
		_, glyph := canvas.Find("glyph_" + c.Icon.Glyph)
		_, picture := canvas.Find(c.Icon.Picture)
		_, badge := canvas.Find("badge_" + c.Icon.Badge)
		check("icon", c.ID, glyph || picture)
		check("badge", c.Icon.Badge, badge || c.Icon.Badge == "")
		if c.Weapon != nil {
			_, ok := canvas.Find(c.Weapon.Look)
			check("weapon sprite", c.Weapon.Look, ok)
		}
	}
}

func TestContentNamesEveryLook(t *testing.T) {
	book := content.Book()
	unnamed := looks{maps.Clone(known.cues), maps.Clone(known.missiles), maps.Clone(known.zones), maps.Clone(known.statuses)}
	delete(unnamed.cues, "test_disc")
	delete(unnamed.cues, "throw_pinball") // its effect shows it without declaring it
	for _, c := range book.Cues() {
		delete(unnamed.cues, c.Look)
	}
	for _, m := range book.Missiles() {
		delete(unnamed.missiles, m.Look)
	}
	for _, z := range book.Zones() {
		delete(unnamed.zones, z.Look)
	}
	for _, s := range book.Statuses() {
		delete(unnamed.statuses, s.Look)
	}
	if len(unnamed.cues)+len(unnamed.missiles)+len(unnamed.zones)+len(unnamed.statuses) > 0 {
		t.Errorf("nothing names %v", unnamed)
	}
}

func TestEveryLookDrawsFiniteQuadsWithoutAllocating(t *testing.T) {
	s, at, caster := newSet(Options{}), canvas.Pt(100, 100), canvas.Pt(180, 130)
	c := &s.canvas
	s.camera.focus = at
	check := func(name string, draw func()) {
		// An average, which leaves out the growth of the canvas.
		allocations := testing.AllocsPerRun(10, func() { c.Reset(); draw() })
		if cover := float64(c.Cover(0)); allocations > 0 || math.IsNaN(cover) || math.IsInf(cover, 0) {
			t.Errorf("%s covers %v, in %v allocations", name, cover, allocations)
		}
	}
	for name, look := range known.cues {
		for _, q := range []cue{{at: at, caster: at}, {at: at, reach: 90, half: 0.5}, {at: at, caster: caster, reach: 90, width: 20}} {
			check("the cue "+name, func() {
				s.Scene.shows, s.hero, s.budget, s.tick = s.Scene.shows[:0], heroPose{}, 1, s.tick+100
				look(s.Scene, q)
				s.drawShows(c, onFloor, combat.Horde)
				s.drawShows(c, inAir, combat.Horde)
			})
		}
	}
	for _, age := range []float32{0, 50, 120} {
		for name, look := range known.missiles {
			check("the missile "+name, func() { look(c, flight{at: at, caster: at, age: age, opacity: 1}) })
		}
		for name, look := range known.zones {
			for _, draw := range []func(*canvas.Canvas, patch){look.floor, look.air} {
				if draw != nil {
					check("the zone "+name, func() {
						draw(c, patch{at: at, from: at, caster: at, radius: 80, width: 20, span: span{age, 120}, hero: s.heroLook()})
					})
				}
			}
		}
		for name, look := range known.statuses {
			for _, draw := range []func(*canvas.Canvas, bearer){look.behind, look.inFront} {
				if draw != nil {
					check("the status "+name, func() {
						s.guise = guise{pose: canvas.Pose{At: at, Scale: svg, Tint: canvas.White}, look: s.heroLook()}
						draw(c, bearer{feet: at, layer: at, height: 40, span: span{age, 120}, stacks: 3, guise: &s.guise})
					})
				}
			}
		}
	}
}
