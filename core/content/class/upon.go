package class

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
)

// Upon does something once each time that the hero gains a status afresh. It is how a trait follows its
// class's mechanic.
func Upon(s *Status, do Effect) Trigger { return Trigger{On: combat.OnTick, If: justGained{s}, Do: do} }

// justGained holds in the tick after, because a status may be laid later in a tick than it is asked for.
type justGained struct {
	Status *Status `figure:"-"`
}

func (j justGained) Holds(f *combat.Fight, _ combat.Cast) bool {
	m := f.MarkOf(f.HeroBody(), j.Status)
	return m != nil && m.Since == f.Tick-1
}

// Full holds while the hero has all the stacks that a status can have.
type Full struct {
	Status *Status `figure:"-"`
}

func (s Full) Holds(f *combat.Fight, _ combat.Cast) bool {
	m := f.MarkOf(f.HeroBody(), s.Status)
	return m != nil && m.Stacks == s.Status.MaxStacks
}

// Whenever does something as often as its throttle allows, while a condition holds. The condition is not
// asked during the rest, when a crowd would make it costly.
func Whenever(when Condition, t Throttle) Trigger {
	return Trigger{On: combat.OnTick, If: And{Not{Condition: CasterHas{Status: t.Rest}}, when}, Do: t}
}
