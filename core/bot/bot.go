// Package bot plays runs with a player's inputs, reaction time and knowledge. What it does follows
// from the run's saved state alone, so a new bot carries on a resumed run exactly as the old one would.
package bot

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

const (
	// glance is how often the bot reconsiders its stick.
	glance = fixed.Second / 10
	// reaction is how long something new goes unnoticed.
	reaction = fixed.Second / 4
	// In lapseChance percent of all spans of this length, it holds its course without looking.
	lapse, lapseChance = 4 * glance, 30 * fixed.One
)

// Bot plays one build. It is not for use by several goroutines at once.
type Bot struct {
	// Gate is the id of the gate beyond Death that it makes for, alignment included. Without one it retires.
	Gate string

	style style
	view  view // scratch: filled anew at each glance
}

// New returns a bot that plays one of [Builds].
func New(build string) (*Bot, error) {
	i := slices.Index(Builds, build)
	if i < 0 {
		return nil, fmt.Errorf("unknown build %q: want one of %s", build, strings.Join(Builds, ", "))
	}
	return &Bot{style: styles[i], view: view{reaction: reaction}}, nil
}

// Input returns what the bot does in the run's next tick.
func (b *Bot) Input(r *run.Run) combat.Input {
	if b.style.idle || r.Stage != run.Fighting {
		return combat.Input{}
	}
	in := combat.Input{Move: r.Fight.Hero.Move}
	if r.Fight.Rolling() || distracted(r) {
		return in
	}
	if r.Fight.Tick%glance == 0 {
		b.view.look(r.Fight, b.melee(r))
		in = b.view.steer()
	}
	if !in.Roll {
		in.Orders = b.view.parry(r)
	}
	return in
}

// melee reports whether the bot fights within its sword's reach: that is its build, or all that its class learns.
func (b *Bot) melee(r *run.Run) bool {
	return b.style.melee || !slices.Contains(r.Build.Class.Draws, card.Ranged)
}

// distracted stands for a look at the health bar or the far side of the screen.
func distracted(r *run.Run) bool {
	rand := fixed.Stream(r.Seed, "lapse", int64(r.Round), int64(r.Fight.Tick/lapse))
	return rand.Chance(lapseChance)
}
