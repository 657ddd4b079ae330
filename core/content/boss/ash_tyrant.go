package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() { add(AshTyrant) }

var (
	tyrantSmouldering = &Phase{
		Below: 68 * Percent, Cue: roar,
		Status: &Status{Name: "smouldering", Look: "tyrant_smouldering"},
	}
	tyrantMolten = &Phase{
		Below: 34 * Percent, Cue: &Cue{Look: "tyrant_sheds", Sound: "roar"},
		Status: &Status{Name: "molten", Look: "tyrant_molten", Mods: []stat.Mod{stat.Times(stat.Speed, 135)}},
	}
	tyrantFire     = Damage(90).As(combat.Fire)
	tyrantEruption = &Cue{Look: "tyrant_eruption", Sound: "hit_fire"}

	// A vent does no harm until he calls on it.
	tyrantVent  = &Zone{Look: "tyrant_vent", Lasts: 45 * Second, Most: 4}
	tyrantCrush = Each{
		phrase.Blast(58*Px, &Cue{Look: "quake", Sound: "hammer"}, Damage(120)),
		Place{From: AtAim, Zone: tyrantVent},
	}
	tyrantFissure = aside{-300 * Px, 0, omen(Second*6/5, Line(600*Px, 40*Px), tyrantFire, tyrantEruption)}

	tyrantLava  = &Zone{Look: "tyrant_lava", Shape: Line(380*Px, 30*Px), Lasts: 5 * Second, Pulse: Damage(55).As(combat.Fire)}
	tyrantRiver = outwards{foretold(Second*11/10, tyrantLava, &Cue{Look: "tyrant_eruption", Sound: "fireball"})}

	tyrantWhirl = &Zone{
		Look: "tyrant_whirl", Shape: Circle(20 * Px), Lasts: 9 * Second / 2, Speed: 3 * Px / 2, Seeks: Degree,
		Every: Second / 10, Pulse: Damage(70).As(combat.Fire),
	}
	tyrantKindling = foretold(Second*4/5, tyrantWhirl, &Cue{Sound: "fireball"})
)

// outwards aims from the caster's feet through where the cast was aimed.
type outwards struct{ Do Effect }

func (o outwards) Apply(f *combat.Fight, c combat.Cast) {
	from := f.Origin(c)
	c.At, c.Dir = from, c.At.Sub(from).Dir()
	o.Do.Apply(f, c)
}

// tyrantVentsOpen holds while there are vents enough to be worth calling on.
type tyrantVentsOpen struct{}

func (tyrantVentsOpen) Holds(f *combat.Fight, _ combat.Cast) bool { return f.Laid(tyrantVent) >= 2 }

// AshTyrant opens a vent wherever his hammer or a boulder lands, and his patterns come from the
// vents: crosses of fire, then rivers, then whirls. So the hero lays out what must later be dodged.
var AshTyrant = &combat.Kind{
	Item: Item{ID: "boss/ash-tyrant", Triggers: phases(tyrantSmouldering, tyrantMolten)},
	Name: "Ash Tyrant", Look: "boss_ash_tyrant", Boss: true,
	Text:  "Each blow of his opens a vent, and each vent erupts in a cross. Lead his blows close together, and the rest of the floor is yours.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 4850, stat.Speed: 62, stat.Accuracy: 20, stat.Piercing: 30}),
	Blow:  20, Growth: enemy.BossGrowth, Radius: 30 * Px, Weight: combat.Massive, XP: 80,
	Attacks: []Attack{{ // hammer
		Reach: 120 * Px, WindUp: Second, Recover: Second * 4 / 5, Cooldown: 2 * Second, Do: tyrantCrush,
	}, { // boulder
		Reach: 360 * Px, If: Beyond(130 * Px), WindUp: Second / 2, Recover: Second * 4 / 5, Cooldown: 2 * Second, Tell: &Cue{Sound: "throw"},
		Do: atQuarry{phrase.Lob("tyrant_boulder", Second, tyrantCrush)},
	}, sparingly("vents spent", 5*Second, Attack{
		Reach: 420 * Px, If: tyrantVentsOpen{}, WindUp: Second / 2, Recover: Second * 7 / 5, Cooldown: 11 * Second / 5,
		Tell: roar, Do: phrase.AtEvery{Zone: tyrantVent, Do: boardwise{Each{tyrantFissure, veered(90*Degree, tyrantFissure)}}},
	}), { // backhand
		Reach: 90 * Px, WindUp: Second, Recover: Second * 4 / 5, Cooldown: 11 * Second / 5,
		Do: Strike{Shape: Arc(124*Px, 200*Degree), Do: heavy, Cue: &Cue{Look: "cleave", Sound: "slam"}},
	}, { // cinders
		Reach: 280 * Px, If: Beyond(100 * Px), WindUp: Second * 4 / 5, Recover: Second * 3 / 5, Cooldown: 2 * Second,
		Do: Shoot{Extra: 6, Spread: 22 * Degree, Cue: &Cue{Sound: "fireball"}, Missile: &Missile{
			Look: "tyrant_cinder", Speed: 3 * Px, Radius: 7 * Px, Damage: 60 * Percent, Type: combat.Fire,
		}},
	}, sparingly("rivers poured", 11*Second, Attack{
		Reach: 340 * Px, If: tyrantSmouldering, WindUp: Second / 2, Recover: 2 * Second, Cooldown: 17 * Second / 5,
		Tell: &Cue{Sound: "fuse"}, Do: atQuarry{Each{tyrantRiver, phrase.AtEvery{Zone: tyrantVent, Do: tyrantRiver}}},
	}), sparingly("whirls loosed", 12*Second, Attack{
		Reach: 280 * Px, If: tyrantMolten, WindUp: Second / 2, Recover: 2 * Second, Cooldown: 4 * Second,
		Tell: roar, Do: atQuarry{Each{fromBoss(tyrantKindling), phrase.AtEvery{Zone: tyrantVent, Do: tyrantKindling}}},
	})},
}
