//go:build display

package e2e

import (
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// nodes returns some nodes, each after its ancestors.
func nodes(ids ...string) (all []string) {
	for _, id := range ids {
		for _, node := range content.Card(id).Path() {
			all = append(all, node.ID)
		}
	}
	return all
}

// The gallery draws what a short run does not reach.
func TestGallery(t *testing.T) {
	for _, size := range [][2]float32{{360, 780}, {780, 360}, {320, 568}} {
		view := ui.NewView(size[0], size[1], 2, ui.Insets{})
		player := screentest.Bot(t, "smart")
		fightAt := func(round int, cards ...string) *screentest.Phone {
			p := screentest.Open(t, screentest.Saved(t, round, cards...), view, seed)
			p.OnTick = func(input.Frame) { p.Game.Run.Fight.HeroBody().Soul = 1e9 } // so that no picture depends on the balance
			p.Tap("RESUME")
			return p
		}
		until := func(p *screentest.Phone, tick fixed.Ticks, when func(f *combat.Fight) bool) {
			p.PlayUntil(player, func() bool {
				f := p.Game.Run.Fight
				return f.Tick >= tick && p.Screen() == "fight" && (when == nil || when(f))
			})
		}

		p := fightAt(3, "power/double-shot", "power/godlike-vitality", "power/adamantine")
		until(p, 400, func(f *combat.Fight) bool {
			return slices.ContainsFunc(f.Threats(nil), func(t combat.Threat) bool {
				return t.Reach > 100*fixed.Px && t.Total > 40 && t.Left == 12 && t.Width != 8*fixed.Px
			})
		})
		shoot(t, p, "boss")
		p.Game.Run.Fight.Tick = 110*fixed.Second - 2
		p.Wait(40)
		shoot(t, p, "fury")

		p = fightAt(18, append(nodes("ability/fireball/exploding-fireball", "ability/chain-lightning", "ability/cleave/sweeping-cleave", "ability/frost-nova", "passive/orbital"),
			"power/double-shot", "power/cleave", "power/godlike-vitality", "power/godlike-power", "power/godlike-power", "power/triple-shot", "power/true-damage")...)
		until(p, 1480, func(f *combat.Fight) bool {
			a := f.Hero.Actives[2]
			return a.Period-a.Wait == 8
		})
		shoot(t, p, "floor-5")

		p = fightAt(37, slices.Concat(
			nodes("ability/spin/bladestorm", "ability/fire-arrow/wildfire", "ability/ricochet/fractal-arrow", "ability/chain-lightning/thunderstorm", "passive/summons/hive-mind"),
			[]string{"power/triple-shot", "power/explosive-arrows", "power/chain-shot", "power/impaling-arrows", "power/cleave", "power/leech-lord"},
			slices.Repeat([]string{"power/godlike-vitality", "power/invincible", "power/godlike-agility", "power/true-damage", "power/godlike-power", "boon/damage"}, 4))...)
		until(p, 900, nil)
		shoot(t, p, "floor-10")

		p.Game.Run.Orbs = 2
		p.Game.Run.Offer = &run.Offer{
			Deck: run.Powers, Locked: "power/godlike-strength",
			Cards: []string{"power/minor-regeneration", "power/major-agility", "power/devastation"},
		}
		p.Wait(60)
		shoot(t, p, "locked")
		p.Tap("Devastation")
		p.Tap("Character")
		shoot(t, p, "character")
		p.Tap("Back")
		p.Tap("Settings")
		shoot(t, p, "settings")
		p.Tap("Back")
		p.Tap("Title")
		shoot(t, p, "title")
		p.Tap("Codex")
		shoot(t, p, "codex")
		p.Tap("Bash")
		p.Tap("Earthquake Slam")
		shoot(t, p, "tree")
		p.Tap("TRY IT")
		p.Wait(312)
		shoot(t, p, "yard")
		p.Tap("Back", "Back", "Search", "S", "L", "A")
		shoot(t, p, "search")

		p = fightAt(9, append(nodes("ability/bash/shockwave-bash", "ability/heal", "ability/volley", "ability/teleport"), "power/godlike-vitality")...)
		until(p, 700, nil)
		p.Touch(screentest.Finger, p.AbilityButton(0))
		p.Wait(1)
		p.Touch(screentest.Finger, p.AbilityButton(0).Add(canvas.Pt(-90, -120)))
		p.Wait(1)
		shoot(t, p, "aiming")
		p.Lift(screentest.Finger)
		p.Game.Run.Picks = 1
		p.Game.Run.Offer = &run.Offer{Deck: run.Cards, Cards: []string{"ability/fireball", "ability/bash/shockwave-bash", "ability/power-shot/rail-gun"}}
		p.Wait(60)
		shoot(t, p, "tiers")
		p.Back()
		shoot(t, p, "pause")
	}
}
