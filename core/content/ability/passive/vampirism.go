package passive

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// vampirismSip is a hit that heals the hero by a share of the health that it takes, whoever deals it.
type vampirismSip struct {
	Hit   Hit
	Share fixed.Num `figure:"leech,Heals"`
}

func (s vampirismSip) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		before := target.HP
		s.Hit.Apply(f, c)
		f.Leech(c.Source, fixed.Int(max(before-target.HP, 0)).Percent(s.Share))
	}
}

// vampirismWither lays a status that lowers full health, and takes as much from the health that is left.
type vampirismWither struct{ Status *Status }

func (w vampirismWither) Apply(f *combat.Fight, c combat.Cast) {
	target := f.Living(c.Target)
	if target == nil {
		return
	}
	if m := f.MarkOf(target, w.Status); m == nil || m.Stacks < w.Status.MaxStacks {
		full := fixed.Int(f.MaxHP(target))
		f.Strike(&c, target, combat.Blow{Amount: full - w.Status.Mods[0].Apply(full), Type: combat.Void, DOT: true, Raw: true})
		f.Afflict(c, target, w.Status, RestOfWave)
	}
}

// vampirismBottle stores the hero's lifesteal from a hit in a status, up to the hero's full health.
type vampirismBottle struct{ Vial *Status }

func (b vampirismBottle) Apply(f *combat.Fight, c combat.Cast) {
	if m := f.MarkOf(f.HeroBody(), b.Vial); m != nil {
		m.Stored = min(fixed.Add(m.Stored, c.Summed(c.Amount).Percent(f.HeroStat(stat.Lifesteal))), f.HeroStat(stat.MaxHP))
	}
}

func (vampirismBottle) Bundles() bool { return true }

// vampirismFull holds while a [vampirismBottle] can store no more.
type vampirismFull struct{ Vial *Status }

func (b vampirismFull) Holds(f *combat.Fight, _ combat.Cast) bool {
	m := f.MarkOf(f.HeroBody(), b.Vial)
	return m != nil && m.Stored >= f.HeroStat(stat.MaxHP)
}

var (
	vampirismMote   = Show{Cue: &Cue{Look: "vampirism_mote"}}
	vampirismThrall = &Kind{
		Item: Item{ID: "ally/blood-thrall", Triggers: Hardy}, Name: "Blood Thrall", Look: "ally_blood_thrall",
		Text:  "Spilt blood that has learnt to bite, and feeds its lord.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 100, stat.Speed: 170}), Blow: 35, Radius: 7 * Px, Standoff: 25 * Px,
		Attacks: []Attack{{
			Reach: 24 * Px, WindUp: Second / 10, Recover: Second / 6, Cooldown: Second,
			Do: Strike{Shape: Arc(36*Px, 140*Degree), Do: Each{vampirismMote, vampirismSip{Hit: Damage(100), Share: 10 * Percent}}},
		}},
	}

	vampirismSated    = &Status{Name: "sated", Look: "vampirism_sated"}
	vampirismGorged   = &Status{Name: "gorged", MaxStacks: 10, Mods: []stat.Mod{stat.Plus(stat.Damage, 3)}}
	vampirismBrimming = &Status{Name: "brimming", Mods: []stat.Mod{stat.Plus(stat.Damage, 40)}}
	vampirismVial     = &Status{Name: "blood vial", Look: "vampirism_vial"}
	vampirismRisen    = &Status{Name: "risen", Look: "vampirism_risen", Mods: []stat.Mod{stat.Plus(stat.Lifesteal, 50)}}

	vampirismWithered     = &Status{Name: "withered", Look: "vampirism_withered", MaxStacks: 8, Mods: []stat.Mod{stat.Times(stat.MaxHP, 85)}}
	vampirismWitheredBoss = &Status{Name: "withered", MaxStacks: 15, Mods: []stat.Mod{stat.Times(stat.MaxHP, 99)}}
	vampirismSwollen      = &Status{Name: "swollen", MaxStacks: 25, Mods: []stat.Mod{stat.Times(stat.MaxHP, 101)}}
)

func init() { Trees.Add(vampirism) }

var vampirism = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Vampirism", Icon: card.Icon{Glyph: "vampirism_bite", Element: card.Blood},
	Text:     "Heal for {lifesteal} of all the damage that you deal.",
	Mods:     []stat.Mod{stat.Plus(stat.Lifesteal, 5)},
	Triggers: []Trigger{{On: combat.OnHit, If: CasterBelow(100 * Percent), Decor: true, Do: Each{vampirismMote, familiarActs("vampirism_fed")}}, familiar("vampirism_bat")},
	Branches: []ability.Node{{
		Name: "Blood Drain", Icon: card.Icon{Badge: "area"},
		Text: "Every second, also drain each foe within {radius} for {damage}, and heal for {leech} more of that.",
		Triggers: []Trigger{Periodically(Second, If{When: Foes{Count: 1, Within: 3 * Tile}, Do: Strike{
			Shape: Circle(3 * Tile), Cue: &Cue{Look: "vampirism_drain"},
			Do: Each{vampirismMote, vampirismSip{Hit: Hit{Damage: 40 * Percent, Type: combat.Void, DOT: true}, Share: 5 * Percent}},
		}}), familiar("vampirism_chalice")},
		Branches: []ability.Node{{
			Name: "Vampiric Lord", Icon: card.Icon{Glyph: "vampirism_lord"},
			Text: "Every {cooldown}, a hit also raises a blood thrall for {lasts}. It bites for {blow} and heals you for {leech2} of that.",
			Triggers: []Trigger{
				{On: combat.OnHit, Do: Throttle{Rest: &Status{Name: "thrall raised"}, Cooldown: Second * 3 / 2, Do: Each{
					Summon{Kind: vampirismThrall, For: 9 * Second, Most: 10}, Show{Cue: &Cue{Look: "vampirism_raise"}},
				}}},
				While(nil, &Status{Name: "vampiric lord", Look: "vampirism_lord"}),
			},
		}},
	}, {
		Name: "Feast", Icon: card.Icon{Badge: "heart"},
		Text: "Kills gorge you: +{damage_bonus} damage, up to {stacks} times. Below {below2} health, one heals you in full, every {cooldown}.",
		Triggers: []Trigger{
			{On: combat.OnKill, If: CasterBelow(75 * Percent), Do: Throttle{Rest: vampirismSated, Cooldown: 30 * Second, Do: Each{
				Show{Cue: &Cue{Look: "vampirism_feast", Sound: "heal"}}, Self{Do: Mend{Share: 100 * Percent}},
			}}},
			{On: combat.OnKill, Do: Gain(vampirismGorged, 5*Second)},
			familiar("vampirism_jaws"),
		},
		Branches: []ability.Node{{
			Name: "Undying", Icon: card.Icon{Glyph: "vampirism_coffin", Element: card.Shadow},
			Text: "Lifesteal fills a coffin; full, it adds {damage_bonus2} damage. Once a wave, rise from death at {revive} health plus that.",
			Triggers: []Trigger{
				While(Unrevived{}, vampirismVial), While(vampirismFull{vampirismVial}, vampirismBrimming), familiar("vampirism_coffin"),
				{On: combat.OnHit, Do: vampirismBottle{vampirismVial}},
				{On: combat.OnLethal, Do: Revive{Share: 20 * Percent, Then: Each{
					Release{Status: vampirismVial, Do: Restore{Share: 100 * Percent}}, Clear{Status: vampirismVial},
					Strike{Shape: Circle(6 * Tile), Cue: &Cue{Look: "vampirism_rise", Sound: "roar"}, Do: Damage(400).As(combat.Void).And(Lay(Fear, 2*Second))},
					Lay(vampirismRisen, 5*Second),
				}}},
			},
		}},
	}, {
		Name: "Siphon", Icon: card.Icon{Badge: "down"},
		Text: "Each second, cut a tough foe's max HP by {max_hp2} (a boss's {max_hp} in {cooldown}), and raise yours {max_hp3}, up to {stacks3} times.",
		Triggers: []Trigger{Periodically(Second, Pick{Reach: 6 * Tile, By: combat.AtToughest, Cue: &Cue{Look: "vampirism_siphon"}, Do: Each{
			// A tick short, so that the third beat finds the rest over.
			If{When: IsBoss{}, Do: Throttle{Rest: &Status{Name: "siphoned"}, Cooldown: 3*Second - 1, Do: vampirismWither{vampirismWitheredBoss}},
				Else: vampirismWither{vampirismWithered}},
			Gain(vampirismSwollen, RestOfWave),
		}}), familiar("vampirism_gnat")},
		Branches: []ability.Node{{
			Name: "Hemophilia", Icon: card.Icon{Glyph: "vampirism_wounds"},
			Text: "Hits also bleed for {bleed_rate} a second, and deaths spread it. Each bleeding foe near heals you {heal} a second.",
			Triggers: []Trigger{
				{On: combat.OnHit, Do: Fester(Bleed, 15, 3*Second)},
				{On: combat.OnKill, If: TargetHas{Status: Bleed}, Do: Each{
					Show{Cue: &Cue{Look: "vampirism_splash"}},
					Pick{Reach: 2 * Tile, Count: 4, From: AtAim, Do: Fester(Bleed, 30, 3*Second)},
				}},
				Periodically(Second, Strike{Shape: Circle(8 * Tile), Do: If{When: TargetHas{Status: Bleed}, Do: Each{
					Show{Cue: &Cue{Look: "vampirism_stream"}}, Sip{Share: Percent},
				}}}),
				familiar("vampirism_bloodletter"),
			},
		}},
	}},
}}
