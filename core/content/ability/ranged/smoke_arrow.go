package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	smokeRadius = 3 * Tile
	smokeBeat   = Second / 2
)

// smokeShot is an arrow that leaves a cloud where it strikes and where it stops. The cloud merges with itself.
func smokeShot(cloud *Zone) Effect {
	billow := Place{Zone: cloud, From: AtAim}
	return Previewed{As: billow, Do: Shoot{Cue: &Cue{Sound: "bow"}, Missile: &Missile{
		Look: "smoke_arrow", Speed: 10 * Px, Radius: 7 * Px, Damage: 400 * Percent, End: billow,
		Then: Each{Strike{Shape: Circle(smokeRadius), From: AtAim, Cue: &Cue{Look: "smoke_burst", Sound: "roll"}, Do: Damage(150)}, billow},
	}}}
}

func smokeCloud(look string, lasts fixed.Ticks, pulse ...Effect) *Zone {
	return &Zone{Look: look, Shape: Circle(smokeRadius), Lasts: lasts, Merges: true, Most: 5, Every: smokeBeat, Pulse: Each(pulse)}
}

// smokeCover has a cloud lay a status on its caster for as long as they stay inside.
func smokeCover(cloud *Zone, s *Status) *Zone {
	cloud.Every = smokeBeat / 2
	cloud.Beat = If{When: Not{Condition: Beyond(cloud.Shape.Reach)}, Do: Gain(s, cloud.Every+1)}
	return cloud
}

// smokeDeath creeps after its prey, or few would stay in it long enough.
func smokeDeath() *Zone {
	choking := &Status{Name: "choking", Look: "smoke_choking"}
	cloud := smokeCloud("smoke_death", 6*Second, smokeBlind, smokeFumes, Lay(choking, smokeBeat*3/2), If{
		When: Not{Condition: Newly{Status: choking, Within: 2 * Second}},
		Do:   Each{Slay{Cue: &Cue{Look: "smoke_reaped", Sound: "execute"}}, Clear{Status: choking}},
	})
	cloud.Speed, cloud.Seeks = Px/2, 6*Degree
	return cloud
}

func smokeRealm() *Zone {
	realm := smokeCloud("smoke_realm", 4*Second, smokeBlind)
	realm.Shape, realm.Merges = Circle(7*Tile), false // renewed, it would never collapse
	realm.End = Strike{Shape: realm.Shape, From: AtAim, Cue: &Cue{Look: "smoke_realm_closes", Sound: "explosion"}, Do: Damage(500).As(combat.Void)}
	return smokeCover(realm, &Status{
		Name: "shade", Look: "smoke_shade", Flags: combat.Hidden | combat.Phasing, Mods: []stat.Mod{stat.Plus(stat.Crit, 60), stat.Times(stat.Speed, 130)},
	})
}

func smokeMind() *Zone {
	thrall := &Status{
		Name: "thrall", Look: "smoke_thrall", Flags: combat.Converted, Mods: []stat.Mod{stat.Plus(stat.Damage, 100)},
		End: Each{Show{Cue: &Cue{Look: "smoke_thrall"}}, Hit{Damage: 500 * Percent, Type: combat.Void, Sure: true}},
	}
	// One that has turned in this tick is still found as a foe, and in confusion would attack the hero.
	cloud := smokeCloud("smoke_mind", 4*Second, If{When: Not{Condition: TargetIs(combat.Converted)}, Do: smokeMadden})
	cloud.Beat = Pick{Reach: smokeRadius, Count: 2, By: combat.AtNearest, From: AtAim, Cue: &Cue{Look: "smoke_gaze"}, Do: Each{
		Clear{Status: Confuse}, Clear{Status: smokeFrenzy}, Lay(thrall, 6*Second),
	}}
	return cloud
}

var (
	smokeBlind = Lay(Blind, Second)
	smokeFumes = Hit{Damage: 80 * Percent, Type: combat.Poison, DOT: true}
	smokeVeil  = smokeCover(smokeCloud("smoke_veil", 3*Second, smokeBlind), &Status{
		Name: "unseen", Look: "smoke_unseen", Flags: combat.Hidden, Mods: []stat.Mod{stat.Plus(stat.Crit, 30)},
	})
	// The horde's own blows would fell it by the score on the first floors and not scratch it on the last,
	// so most of a brawl's damage follows the hero's.
	smokeFrenzy = &Status{
		Name: "frenzy", Mods: []stat.Mod{stat.Times(stat.Damage, 20)},
		Every: Second, Pulse: Pick{Reach: 2 * Tile, From: AtAim, Others: true, Do: Damage(70)},
	}
	// Confusion is not renewed while it lasts, and a boss only blinded, or each pulse would break their wind-ups.
	smokeMadden = If{When: IsBoss{}, Do: smokeBlind, Else: If{
		When: Not{Condition: TargetHas{Status: Confuse}}, Do: Each{Lay(Confuse, 3*Second), Lay(smokeFrenzy, 3*Second)},
	}}
)

func init() { Trees.Add(smokeArrow) }

var smokeArrow = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Smoke Arrow", Icon: card.Icon{Glyph: "smoke_arrow", Element: card.Shadow},
	Text:     "An arrow of {damage} bursts for {damage2} into a cloud. For {lasts}, foes in it are blind and mostly miss.",
	Cooldown: 7 * Second, Reach: 8 * Tile, Aim: combat.AtCrowd,
	Cast: smokeShot(smokeCloud("smoke_cloud", 4*Second, smokeBlind)),
	Branches: []ability.Node{{
		Name: "Toxic Cloud", Icon: card.Icon{Badge: "skull", Element: card.Venom},
		Text: "The smoke also chokes the foes in it, for {damage3} twice a second.",
		Cast: smokeShot(smokeCloud("smoke_toxic", 4*Second, smokeBlind, smokeFumes)),
		Branches: []ability.Node{{
			Name: "Death Cloud", Icon: card.Icon{Glyph: "smoke_death"},
			Text:     "The cloud stalks foes for {lasts}, and kills any that stay in it over {within}. Bosses are only wounded.",
			Cooldown: 9 * Second,
			Cast:     smokeShot(smokeDeath()),
		}},
	}, {
		Name: "Invisibility Smoke", Icon: card.Icon{Badge: "shield"},
		Text:     "A second cloud rises at your feet. For {lasts} you are unseen in either, with +{crit_bonus} crit chance.",
		Cooldown: 10 * Second, Reach: 6 * Tile,
		Cast: Each{smokeShot(smokeVeil), Place{Zone: smokeVeil}},
		Branches: []ability.Node{{
			Name: "Shadow Realm", Icon: card.Icon{Glyph: "smoke_realm"},
			Text:     "For {lasts}, slip unseen through foes in a wide dark with +{crit_bonus} crit chance. It collapses for {damage}.",
			Cooldown: 12 * Second,
			Cast:     Each{Place{Zone: smokeRealm()}, smokeShot(smokeVeil)},
		}},
	}, {
		Name: "Confusion Gas", Icon: card.Icon{Badge: "spiral"},
		Text: "For {confuse}, foes in the gas flail weakly at each other, and each deals {damage3} a second. Bosses are only blinded.",
		Cast: smokeShot(smokeCloud("smoke_confusion", 4*Second, smokeMadden)),
		Branches: []ability.Node{{
			Name: "Mind Control Gas", Icon: card.Icon{Glyph: "smoke_mind"},
			Text:     "Twice a second, {targets} foes in the gas join you for {thrall} and strike {damage_bonus} harder. Then they take {damage3}.",
			Cooldown: 9 * Second,
			Cast:     smokeShot(smokeMind()),
		}},
	}},
}}
