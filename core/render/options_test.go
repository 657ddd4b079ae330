package render

import (
	"math"
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/combat/combattest"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
)

func init() {
	declare(looks{cues: map[string]func(*Scene, cue){
		"test_disc": func(s *Scene, q cue) {
			s.animate(q, 10, inAir, func(c *canvas.Canvas, q cue, _ float32) { c.Disc(q.at, q.reach, canvas.White) })
		},
	}})
}

// discs returns how much is painted by some discs of 31,416 or 7,854 square pixels each.
func discs(o Options, side combat.Team, n int, radius fixed.Length) float32 {
	var cover [2]float32
	for i, count := range []int{0, n} {
		s := newSet(o)
		by := [...]*combat.Body{combat.Horde: s.foe(enemy.Grunt, 90, 0), combat.Heroes: s.fight.HeroBody()}[side]
		s.happen(slices.Repeat([]combat.Event{s.shows(by, "test_disc", radius)}, count)...)
		cover[i] = s.cover()
	}
	return cover[1] - cover[0]
}

// veilOver returns the opacity at which some discs of the hero's are drawn.
func veilOver(o Options, n int, radius fixed.Length) float32 {
	s := newSet(o)
	s.happen(slices.Repeat([]combat.Event{s.shows(s.fight.HeroBody(), "test_disc", radius)}, n)...)
	s.canvas.Reset()
	s.drawHeroEffects(&s.canvas, s.ground.bounds, inAir)
	return s.canvas.Cover(0) / (float32(n) * math.Pi * float32(radius*radius))
}

func TestTransparencyFadesTheHerosEffectsAndNeverTheHordes(t *testing.T) {
	for transparency, want := range map[int]float64{0: 7854, 75: 1963, 100: 0, 400: 0, -5: 7854} {
		combattest.Near(t, "the hero's", discs(Options{Transparency: transparency}, combat.Heroes, 1, 50), want, 10)
		combattest.Near(t, "the horde's", discs(Options{Transparency: transparency}, combat.Horde, 1, 50), 7854, 10)
	}
}

func TestTransparencyLeavesTelegraphsAndEnemyShotsAlone(t *testing.T) {
	var sets [2]*set
	for i := range sets {
		sets[i] = newSet(Options{Transparency: 100 * i})
		sets[i].foe(enemy.Archer, 150, 0)
	}
	var warned, shot bool
	for len(sets[0].fight.Shots) == 0 && sets[0].fight.Tick < 600 {
		for _, s := range sets {
			s.fight.Step(combat.Input{})
			s.Tick(true)
		}
		combattest.Equal(t, "cover", sets[1].cover(), sets[0].cover())
		warned, shot = warned || len(sets[0].threats) > 0, len(sets[0].fight.Shots) > 0
	}
	combattest.Equal(t, "a telegraph and a shot were seen", warned && shot, true)
}

func TestTheHerosEffectsThinOutAsTheyMultiply(t *testing.T) {
	combattest.Near(t, "two", veilOver(Options{}, 2, 50), 1, 0.005)
	combattest.Near(t, "twelve", veilOver(Options{}, 12, 50), 0.402, 0.005)
	combattest.Near(t, "twelve large ones", veilOver(Options{}, 12, 100), thinnest, 0.005)
	combattest.Near(t, "twelve of the horde's", discs(Options{}, combat.Horde, 12, 100)/(12*31416), 1, 0.005)
}

func TestReducedFlashingDimsGlareAndDropsFlares(t *testing.T) {
	combattest.Near(t, "two discs", veilOver(Options{NoFlash: true}, 2, 50), 0.677, 0.005)
	for noFlash, want := range map[bool]int{false: 1, true: 0} {
		s := newSet(Options{NoFlash: noFlash})
		s.flare(canvas.Point{}, 50, canvas.White, 10)
		combattest.Equal(t, "flares", len(*s.effects), want)
	}
}

func TestReducedMotionKeepsTheCameraOnTheHeroAndTimeRunning(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		s := newSet(Options{ReducedMotion: reduced})
		s.fight.Hero.Move = fixed.Right
		s.wait(400)
		ahead := map[bool]float64{false: lead}[reduced]
		combattest.Near(t, "lead", s.camera.focus.X-s.beside(0, 0).X.Float(), ahead, 0.01)

		s.happen(befalls(combat.Hit, s.fight.HeroBody()))
		combattest.Equal(t, "still", s.shake() == canvas.Point{}, reduced)
		combattest.Equal(t, "hit-stop", s.held(), map[bool]int{false: woundStop}[reduced])

		s.shockwave(canvas.Point{}, 300, canvas.White, 20)
		wave := (*s.effects)[len(*s.effects)-1]
		combattest.Equal(t, "a wide shockwave stands still", wave.from == wave.to, reduced)
	}
}

// held lets a hit-stop pass, and returns its length.
func (s *set) held() (ticks int) {
	for ; s.Holding(); ticks++ {
		s.Tick(false)
	}
	return ticks
}

func TestThePlayerChoosesWhichNumbersAreWritten(t *testing.T) {
	for mode, want := range map[Numbers][]numberKind{
		AllNumbers: {plain, lingering, critical, word, wound}, CritNumbers: {critical, wound}, NoNumbers: nil,
	} {
		s := newSet(Options{Numbers: mode})
		hit, burn, crit := befalls(combat.Hit, s.foe(enemy.Grunt, 100, -200)), befalls(combat.Hit, s.foe(enemy.Grunt, 100, -100)), befalls(combat.Hit, s.foe(enemy.Grunt, 100, 100))
		burn.DOT, crit.Crit = true, true
		s.happen(hit, burn, crit, befalls(combat.Missed, s.foe(enemy.Grunt, 100, 200)), befalls(combat.Hit, s.fight.HeroBody()))
		var got []numberKind
		for _, n := range s.numbers.shown {
			got = append(got, n.kind)
		}
		combattest.Equal(t, "kinds", got, want)
	}
}
