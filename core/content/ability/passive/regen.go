package passive

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// regenShare heals an ally by a second of the hero's regeneration.
type regenShare struct{}

func (regenShare) Apply(f *combat.Fight, c combat.Cast) {
	if ally := f.Living(c.Target); ally != nil && !ally.IsHero() {
		f.Heal(c.Source, ally, f.HeroStat(stat.Regen).Whole())
	}
}

// regenSpill turns a second of the hero's regeneration into shield, for a target at full health.
type regenSpill struct{}

func (regenSpill) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil && b.HP == f.MaxHP(b) {
		f.Shelter(b, f.HeroStat(stat.Regen).Whole())
	}
}

func regenCircle(look string, radius fixed.Length, pulse Effect) Trigger {
	return Periodically(Second/6, Keep{Count: 1, Zones: []*Zone{{
		Look: look, Shape: Circle(radius), Lasts: RestOfWave, Follows: true, Friends: true, Every: Second, Pulse: pulse,
	}}})
}

func regenRate(perSecond float64) []stat.Mod { return []stat.Mod{stat.Plus(stat.Regen, perSecond)} }

var (
	regenWinded = &Status{Name: "winded", Look: "regen_winded", Mods: regenRate(-16), End: Strike{
		Shape: Circle(3 * Tile), Cue: &Cue{Look: "regen_surge", Sound: "heart"}, Do: Damage(150).And(Push{Distance: 2 * Tile}),
	}}
	regenAblaze = &Status{Name: "ablaze", Look: "regen_ablaze", Flags: combat.Phasing | combat.Aloft, Mods: []stat.Mod{stat.Times(stat.Speed, 140)},
		Every: Second / 3, Pulse: Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: "regen_wingbeat"}, Do: Damage(80).As(combat.Fire)},
	}
)

func init() { Trees.Add(regen) }

var regen = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Regen", Icon: card.Icon{Glyph: "regen_sprout", Element: card.Venom},
	Text:     "Regain {regen} a second, all the time.",
	Mods:     regenRate(1),
	Triggers: []Trigger{While(CasterBelow(100*Percent), &Status{Name: "mending", Look: "regen_mending"}), familiar("regen_sprout")},
	Branches: []ability.Node{{
		Name: "Combat Regen", Icon: card.Icon{Badge: "crit"},
		Text:     "While any foe is near, regain {regen} more a second.",
		Triggers: []Trigger{While(Foes{Count: 1, Within: 7 * Tile}, &Status{Name: "battle vigor", Look: "regen_vigor", Mods: regenRate(3)}), familiar("regen_banner")},
		Branches: []ability.Node{{
			Name: "Rapid Recovery", Icon: card.Icon{Glyph: "regen_pulse"},
			Text:     "Regain {regen2} a second. A hit cuts that by {regen} for {winded}; then you blast nearby foes for {damage}.",
			Replaces: true, Mods: regenRate(20),
			Triggers: []Trigger{
				{On: combat.OnHurt, Do: Gain(regenWinded, Second)},
				While(nil, &Status{Name: "racing heart", Look: "regen_racing"}), familiar("regen_heart"),
			},
		}},
	}, {
		Name: "Emergency Regen", Icon: card.Icon{Badge: "warning"},
		Text:     "While you are below {below2} health, regain {regen} more a second.",
		Triggers: []Trigger{While(CasterBelow(50*Percent), &Status{Name: "second wind", Look: "regen_emergency", Mods: regenRate(6)}), familiar("regen_flask")},
		Branches: []ability.Node{{
			Name: "Phoenix", Icon: card.Icon{Glyph: "regen_egg", Element: card.Fire},
			Text: "When hit, scorch all near for {damage3}. Once a wave, rise from death at {revive} health and fly in flames for {ablaze}.",
			Triggers: []Trigger{
				{On: combat.OnLethal, Do: Revive{Share: 50 * Percent, Then: Each{
					Lay(regenAblaze, 6*Second),
					Strike{Shape: Circle(5 * Tile), Cue: &Cue{Look: "regen_hatch", Sound: "explosion"}, Do: Damage(300).As(combat.Fire).And(Push{Distance: 2 * Tile})},
				}}},
				{On: combat.OnHurt, Do: Throttle{Rest: &Status{Name: "wings folded"}, Cooldown: Second, Do: Strike{
					Shape: Circle(4 * Tile), Cue: &Cue{Look: "regen_wingbeat"}, Do: Damage(250).As(combat.Fire),
				}}},
				While(Unrevived{}, &Status{Name: "phoenix egg", Look: "regen_egg"}), familiar("regen_phoenix"),
			},
		}},
	}, {
		Name: "Regen Aura", Icon: card.Icon{Badge: "area"},
		Text:     "Regain {regen} a second. Allies within {radius} heal as fast as you do.",
		Replaces: true, Mods: regenRate(3), Triggers: []Trigger{regenCircle("regen_aura", 5*Tile, regenShare{}), familiar("regen_blossom")},
		Branches: []ability.Node{{
			Name: "Divine Blessing", Icon: card.Icon{Glyph: "regen_halo", Element: card.Holy},
			Text:     "You and allies regain {regen} a second, past full into a shield. Yours smites attackers for {damage}.",
			Replaces: true, Mods: regenRate(5),
			Triggers: []Trigger{
				regenCircle("regen_blessing", 5*Tile, Each{regenSpill{}, regenShare{}}),
				{On: combat.OnHurt, If: Shielded{}, Do: Each{Show{Cue: &Cue{Look: "regen_smite", Sound: "crit"}}, Damage(300).As(combat.Holy), familiarActs("regen_smiting")}},
				While(Shielded{}, &Status{Name: "blessed", Look: "regen_blessed"}), familiar("regen_seraph"),
			},
		}},
	}},
}}
