package render

import (
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/enemy"
	"cindercrown/core/sound"
)

func TestEveryFamilyAndOddGaitIsOfSomeKind(t *testing.T) {
	kinds := content.Book().Kinds()
	for _, k := range kinds {
		if families[k.Dies] == nil {
			t.Errorf("%s is of the unknown family %q", k.ID, k.Dies)
		}
	}
	for look := range oddGaits {
		if !slices.ContainsFunc(kinds, func(k *combat.Kind) bool { return k.Look == look }) {
			t.Errorf("no kind looks like %s", look)
		}
	}
}

func TestWeightOutranksFamilyInAGait(t *testing.T) {
	for kind, want := range map[*combat.Kind]*gait{
		enemy.Grunt: marching, enemy.Runner: loping, enemy.Skeleton: rattling, enemy.Brute: stomping, boss.Warlord: stomping, boss.Death: floating,
	} {
		combattest.Equal(t, kind.ID, gaitOf(kind), want)
	}
}

func TestASlaughterLeavesBoundedRemainsThatClearAway(t *testing.T) {
	s := newSet(Options{})
	death := befalls(combat.Killed, s.foe(enemy.Grunt, 60, 0))
	for range 100 {
		s.happen(slices.Repeat([]combat.Event{death}, 50)...)
	}
	combattest.Equal(t, "corpses", len(s.corpses), maxCorpses)
	combattest.Near(t, "splats", len(s.splats), maxSplats, 2)
	s.wait(int(toppling.life))
	combattest.Equal(t, "corpses left", len(s.corpses), 0)
	s.wait(splatTicks)
	combattest.Equal(t, "splats left", len(s.splats), 0)
}

// heard lets an act play out, and returns its sounds.
func (s *set) heard() (sounds []string) {
	for s.drama.act != nil {
		if s.Tick(false); s.Sound() != "" {
			sounds = append(sounds, s.Sound())
		}
	}
	return sounds
}

func TestTheFightWaitsForABossToEnterAndToFall(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		s := newSet(Options{ReducedMotion: reduced})
		b := s.fight.Raise(s.fight.BreedOf(boss.Warlord, combat.Horde), s.beside(200, 0))
		for _, moment := range []struct {
			events []combat.Event
			hold   int
			sound  string
		}{{nil, 84, "roar"}, {[]combat.Event{befalls(combat.Killed, b)}, 140, "explosion"}} {
			s.happen(moment.events...)
			combattest.Equal(t, "hold", s.stop, map[bool]int{false: moment.hold}[reduced])
			for range 24 {
				s.Tick(false)
			}
			s.cover()
			centred := map[bool]*combat.Body{false: b, true: s.fight.HeroBody()}[reduced]
			combattest.Near(t, "the middle of the screen", s.OnScreen(centred.Pos).X, float64(phone.X/2), 8)
			combattest.Equal(t, "sounds", s.heard(), []string{moment.sound})
			combattest.Equal(t, "it exists", sound.Has(moment.sound), true)
			combattest.Equal(t, "still holding", s.Holding(), false)
		}
	}
}

func TestALegendaryHoldsTheFightButNeverCutsABossShort(t *testing.T) {
	s := newSet(Options{})
	s.Exalt(canvas.Gold)
	combattest.Equal(t, "hold", s.held(), 58)
	s.happen(befalls(combat.Killed, s.foe(boss.Warlord, 90, 0)))
	s.Exalt(canvas.Gold)
	combattest.Equal(t, "the boss still falls", s.drama.act == bossFalls, true)
	s.wait(30)
	combattest.Equal(t, "the hero's effects meanwhile", s.effectsOpacity(), 0)
}

func TestOnlyTheMiddleOfACrowdIsShadedAndNeverAShooter(t *testing.T) {
	s := newSet(Options{})
	slot := map[[2]int]int32{}
	for x := range 15 {
		for y := range 15 {
			slot[[2]int{x, y}] = s.foe(enemy.Grunt, 200+20*x, 20*y).Self.Slot
		}
	}
	archer := s.foe(enemy.Archer, 330, 130).Self.Slot
	s.wait(60)
	combattest.Near(t, "the middle", s.states[slot[[2]int{7, 7}]].buried, 1, 0.001)
	combattest.Near(t, "the rim", s.states[slot[[2]int{0, 7}]].buried, 0, 0.001)
	combattest.Near(t, "the archer", s.states[archer].buried, 0, 0)
}

func TestOnlyAFewOfACrowdShowTheirStatuses(t *testing.T) {
	s := newSet(Options{})
	for range 800 {
		s.foe(enemy.Grunt, 100, 0)
	}
	for ailing, want := range map[float32]float64{maxAiling: 800, 800: maxAiling + 800.0/24} {
		s.throng.ailing = ailing
		var shown float32
		for i := 1; i <= 800; i++ {
			shown += s.ailmentOpacity(&s.fight.Bodies[i])
		}
		combattest.Near(t, "bodies", shown, want, 15)
	}
}

func TestBlastsOnTopOfOneAnotherAreDrawnOnce(t *testing.T) {
	es := echoes{}
	for _, blast := range []struct {
		x, radius, tick float32
		lost            bool
	}{{0, 40, 100, false}, {10, 40, 104, true}, {60, 40, 104, false}, {0, 90, 104, false}, {0, 40, 120, false}} {
		combattest.Equal(t, "lost", es.repeats(echo{nil, canvas.Pt(blast.x, 0), blast.radius, blast.tick}), blast.lost)
	}
}

func TestABesetHeroIsDrawnAgainOverEverything(t *testing.T) {
	for foes, want := range map[int]int{3: 0, besetBy: 2} {
		s := newSet(Options{})
		for range foes {
			s.foe(enemy.Grunt, 30, 0)
		}
		s.wait(60)
		s.cover()
		s.canvas.Reset()
		s.drawHeroAgain(&s.canvas)
		quads, _ := s.canvas.Size()
		combattest.Equal(t, "quads", quads, want)
	}
}
