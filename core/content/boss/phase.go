package boss

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Phase is a later part of a boss's fight, which never ends once it has begun. As a condition it
// holds from then on, so an attack of that phase has it as its If.
type Phase struct {
	Below  fixed.Num     // the share of health under which it begins
	Status *Status       // the boss bears it from then on; its look may change the sprite
	Cue    *Cue          // shown as it begins
	Then   combat.Effect // happens at the boss as it begins; it may be nil
}

// phases returns the triggers that begin a boss's later phases.
func phases(later ...*Phase) []Trigger {
	var triggers []Trigger
	for _, p := range later {
		triggers = append(triggers, Trigger{On: combat.OnHurt, If: And{CasterBelow(p.Below), Not{Condition: p}}, Do: p})
	}
	return triggers
}

// Phases returns a boss's phases after the first.
func Phases(boss *combat.Kind) []*Phase {
	var later []*Phase
	for _, t := range boss.Triggers {
		if p, ok := t.Do.(*Phase); ok {
			later = append(later, p)
		}
	}
	return later
}

// Holds reports whether the phase has begun.
func (p *Phase) Holds(f *combat.Fight, c combat.Cast) bool {
	return CasterHas{Status: p.Status}.Holds(f, c)
}

// Apply begins the phase.
func (p *Phase) Apply(f *combat.Fight, c combat.Cast) {
	boss := f.Living(c.Caster)
	if boss == nil {
		return
	}
	c = c.On(boss)
	Afflict{Status: p.Status, For: RestOfWave}.Apply(f, c)
	Show{Cue: p.Cue}.Apply(f, c)
	if p.Then != nil {
		p.Then.Apply(f, c)
	}
}

// secondWind returns the phase that a floor boss enters at half health. Its look changes the sprite.
func secondWind(name, look string, mods ...stat.Mod) *Phase {
	return &Phase{Below: 50 * Percent, Cue: roar, Status: &Status{Name: name, Look: look, Mods: mods}}
}
