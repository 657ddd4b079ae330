package screen

import (
	"fmt"
	"strings"

	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
)

func amount(n int64) string { return string(render.AppendAmount(nil, n)) }

func roundedAmount(n fixed.Num) string { return amount((n + fixed.One/2).Whole()) }

func tenths(n fixed.Num) string { return strings.TrimSuffix(fmt.Sprintf("%.1f", n.Float()), ".0") }

// countOf writes a number of things whose plural ends in s.
func countOf(n int, thing string) string {
	return card.Fill("{n} "+thing+"{s}", fixed.Int(int64(n)))
}

func inGold(price int64) string { return fmt.Sprint(price, " gold") }

func tipsinessOf(b *run.Build) string {
	drinks, limit := b.Tipsiness()
	return fmt.Sprintf("Tipsiness %d of %d", drinks, limit)
}

func onOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

func playTime(ticks int64) string {
	seconds := ticks / int64(fixed.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// stakesOf names a tier, and any Cinders.
func stakesOf(tier, cinders int) string {
	parts := []string{fmt.Sprint("Tier ", max(tier, 1))}
	if cinders > 0 {
		parts = append(parts, countOf(cinders, "Cinder"))
	}
	return strings.Join(parts, " · ")
}

func seedLabel(mode run.Mode) string {
	switch mode {
	case run.Daily:
		return "Daily seed"
	case run.Typed:
		return "Typed seed"
	}
	return "Seed"
}

func roundName(r *run.State) string {
	if r.BossRound() {
		return fmt.Sprintf("Floor %d · Boss", r.Floor())
	}
	return fmt.Sprintf("Floor %d · Wave %d", r.Floor(), r.Wave())
}

func groupName(g card.Group) string { return strings.ToUpper(string(g[:1])) + string(g[1:]) }
