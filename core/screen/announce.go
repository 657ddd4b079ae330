package screen

import (
	"fmt"
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
)

// progress is what the last tick ended on, so that a change can be announced.
type progress struct {
	round, crowns int
	level, rank   int
	stage         run.Stage
	boss          combat.Handle
	won, furious  bool
	alignment     [2]int
}

func progressOf(r *run.Run) progress {
	rank, _, _ := r.Rank()
	return progress{r.Round, r.Crowns, r.Level, rank, r.Stage, r.Director.Boss, r.Won(), r.Furious(), [2]int{r.Good, r.Lawful}}
}

// announce marks the turns of the run with a banner and a sound.
func (f *fight) announce() {
	r := f.run
	f.announceAlignment()
	switch boss := r.Fight.Living(r.Director.Boss); {
	case r.Round != f.seen.round:
		f.announceRound()
		if f.openIris(roundTicks); r.Wave()%run.WavesPerFloor == 1 {
			f.openIris(floorTicks)
		}
	case boss != nil && r.Director.Boss != f.seen.boss:
		f.announceBoss(r.Fight.KindOf(boss))
	case boss != nil && r.Furious() && !f.seen.furious:
		f.hud.banner.show("FURY", "The horde grows deadlier by the moment, but the boss is burning away. Endure.", canvas.Health)
		f.play("boss_enter")
	case r.Won() && !f.seen.won:
		f.hud.banner.show("VICTORY", "Death has fallen. The win is yours, whatever comes next.", canvas.Gold)
		f.play("victory")
	case r.Crowns != f.seen.crowns:
		f.hud.banner.show("CROWN WON", crownGifts(), canvas.Gold)
	case r.Stage != f.seen.stage && r.Stage == run.Clearing && !r.BossRound():
		f.hud.banner.show("WAVE CLEARED", "", canvas.Mint)
		f.play("wave_clear")
	}
	now := progressOf(r)
	if now.level > f.seen.level {
		f.scene.LevelUp()
	}
	if now.rank > f.seen.rank {
		f.scene.RankUp()
	}
	f.seen = now
}

func (f *fight) announceRound() {
	r := f.run
	switch place := r.Place(); {
	case r.BossRound(): // he is named as he enters
		return
	case r.Wave()%run.WavesPerFloor != 1:
		f.hud.banner.show(fmt.Sprint("WAVE ", r.Wave()), "", canvas.Cream)
	case r.Floor()%world.FloorsInPlace == 1:
		f.hud.banner.show(strings.ToUpper(place.Name), fmt.Sprintf("Floor %d. %s", r.Floor(), place.Text), canvas.Gold)
	default:
		f.hud.banner.show(strings.ToUpper(place.Name), fmt.Sprint("Floor ", r.Floor()), canvas.Gold)
	}
	f.play("wave_start")
}

func (f *fight) announceBoss(kind *combat.Kind) {
	if f.run.BossRound() {
		f.hud.banner.show(strings.ToUpper(kind.Name), kind.Text, canvas.Health)
	} else {
		f.hud.banner.show("MINI-BOSS", "The wave goes on until the champion falls, or tires of you.", championColor)
	}
	f.play("boss_enter")
}

func (f *fight) announceEnding() {
	if f.run.Ending != "" {
		note := "The " + content.Name(f.run.Ending) + " is yours."
		if f.run.Ending == world.Retire.ID {
			note = "You climb home with your crowns."
		}
		f.hud.banner.queue = nil
		f.hud.banner.show("RUN WON", note, canvas.Gold)
	}
}

func (f *fight) announceAlignment() {
	for axis, steps := range [...]int{f.run.Good, f.run.Lawful} {
		if shift := steps - f.seen.alignment[axis]; shift != 0 {
			way := poleOf(axis, shift)
			f.hud.banner.show(fmt.Sprintf("+%d %s", max(shift, -shift), strings.ToUpper(way.name)), "You are now "+standing(axis, steps), way.color)
			f.play(way.sound)
			f.seen.alignment[axis] = steps
		}
	}
}

func crownGifts() string {
	var gifts []string
	for _, m := range boon.Crown.Mods {
		gifts = append(gifts, fmt.Sprintf("+%v %v", m.Amount, m.Stat))
	}
	return strings.Join(gifts, " · ")
}
