package passive

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// criticalRecast casts one of the hero's abilities for free, but none that would take the hero's feet
// or is held. It then rests for half of that ability's cooldown, if that is longer than the rest has left.
type criticalRecast struct{ Rest *Status }

func (r criticalRecast) Apply(f *combat.Fight, c combat.Cast) {
	first := fixed.Below(&f.Rand, combat.ActiveSlots)
	for n := range combat.ActiveSlots {
		slot := (first + n) % combat.ActiveSlots
		a, active := f.AbilityIn(slot), &f.Hero.Actives[slot]
		if a == nil || a.Moves || a.Roots || a.Holds != nil || a.Aim == combat.AtThreat || active.AgainAt != 0 {
			continue
		}
		again := c
		if again.Source, again.Depth, again.ByHand = active.Source, 0, false; a.When == nil || a.When.Holds(f, again) {
			f.Recast(again, 1)
			if m := f.MarkOf(f.HeroBody(), r.Rest); m != nil {
				m.Until = max(m.Until, f.Tick+f.Hastened(a.Cooldown/2))
			}
			return
		}
	}
}

// criticalEcho deals a share of the crit that set it off.
func criticalEcho(share int64) Effect {
	return OfAmount{Do: Hit{Damage: fixed.Int(share), Raw: true, Sure: true}}
}

func criticalShown(look string) Trigger {
	return Trigger{On: combat.OnCrit, Decor: true, Do: Show{Cue: &Cue{Look: look}}}
}

var criticalCascaded = &Status{Name: "cascaded", Look: "critical_resting"}

func init() { Trees.Add(critical) }

var critical = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Critical", Icon: card.Icon{Glyph: "critical_mark", Element: card.Holy},
	Text:     "Gain {crit_bonus} chance of a critical hit.",
	Mods:     []stat.Mod{stat.Plus(stat.Crit, 10)},
	Triggers: []Trigger{criticalShown("critical_star"), {On: combat.OnCrit, Decor: true, Do: familiarActs("critical_struck")}, familiar("critical_spark")},
	Branches: []ability.Node{{
		Name: "Critical Damage", Icon: card.Icon{Badge: "plus"},
		Text:     "Gain {crit_damage} crit damage: crits deal triple damage instead of double.",
		Mods:     []stat.Mod{stat.Plus(stat.CritDamage, 100)},
		Triggers: []Trigger{criticalShown("critical_gash"), familiar("critical_swords")},
		Branches: []ability.Node{{
			Name: "Guaranteed Crit", Icon: card.Icon{Glyph: "critical_deadeye"},
			Text:     "Gain {crit_bonus} crit chance: every hit is a triple crit. Every {cooldown}, one also snipes {targets} foes for {damage}.",
			Replaces: true, Mods: []stat.Mod{stat.Plus(stat.Crit, 100), stat.Plus(stat.CritDamage, 100)},
			Triggers: []Trigger{
				{On: combat.OnCrit, Do: Throttle{Rest: &Status{Name: "sniped", Look: "critical_resting"}, Cooldown: 2 * Second, Do: Pick{
					Reach: 8 * Tile, Count: 5, By: combat.AtWeakest, Others: true, Cue: &Cue{Look: "critical_snipe", Sound: "crit"}, Do: Damage(25),
				}}},
				familiar("critical_deadeye"),
			},
		}},
	}, {
		Name: "Critical Chain", Icon: card.Icon{Badge: "bounce"},
		Text:     "A crit leaps on through {jumps} more foes, for {damage} of its damage.",
		Triggers: []Trigger{{On: combat.OnCrit, Do: Chain{Jumps: 3, Reach: 4 * Tile, Cue: &Cue{Look: "critical_chain"}, Do: criticalEcho(50)}}, familiar("critical_links")},
		Branches: []ability.Node{{
			Name: "Devastating Blow", Icon: card.Icon{Glyph: "critical_hammer", Element: card.Fire},
			Text: "Crits deal fivefold damage. Every {cooldown}, one drops a hammer that hurls nearby foes up, for {damage2} of it.",
			Mods: []stat.Mod{stat.Plus(stat.CritDamage, 300)},
			Triggers: []Trigger{{On: combat.OnCrit, Do: Throttle{Rest: &Status{Name: "devastated", Look: "critical_resting"}, Cooldown: 2 * Second, Do: Strike{
				Shape: Circle(3 * Tile), From: AtAim, Others: true, Cue: &Cue{Look: "critical_hammer", Sound: "slam"},
				Do: Each{criticalEcho(40), Lay(Airborne, Second/2)},
			}}}, familiar("critical_maul")},
		}},
	}, {
		Name: "Critical Bleed", Icon: card.Icon{Badge: "drop"},
		Text:     "A crit opens a wound that bleeds for {bleed_rate} a second for {bleed}. Wounds stack.",
		Triggers: []Trigger{{On: combat.OnCrit, Do: Each{Show{Cue: &Cue{Look: "critical_wound"}}, Fester(Bleed, 50, 3*Second)}}, familiar("critical_sickle")},
		Branches: []ability.Node{{
			Name: "Critical Cascade", Icon: card.Icon{Glyph: "critical_cascade", Element: card.Shadow},
			Text: "A crit flings {count} stars and casts an ability for free, then rests half its cooldown, at least {cooldown}.",
			Triggers: []Trigger{{On: combat.OnCrit, Do: Throttle{Rest: criticalCascaded, Cooldown: 2 * Second, Do: Each{
				criticalRecast{criticalCascaded},
				Show{Cue: &Cue{Look: "critical_cascade", Sound: "orb"}},
				Ring{Count: 8, Radius: Tile, From: AtAim, Do: Shoot{From: AtAim, Range: 4 * Tile, Missile: &Missile{
					Look: "critical_star", Speed: 5 * Px, Radius: 7 * Px, Damage: 60 * Percent, Pierce: 2, Plain: true,
				}}},
			}}}, familiar("critical_pentacle")},
		}},
	}},
}}
