package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(PrimalDeath) }

const primalRibWarning = Second * 3 / 4

var (
	primalWaking = &Phase{
		Below: 68 * Percent, Cue: primalBellow,
		Status: &Status{Name: "waking", Look: "primal_waking"},
	}
	primalEclipsed = &Phase{
		Below: 34 * Percent, Cue: primalBellow,
		Status: &Status{Name: "eclipsed", Look: "primal_eclipsed"},
	}
	primalBellow = &Cue{Look: "primal_bellow", Sound: "roar"}

	// A hero walks faster than the breath draws, unless in tar.
	primalBreath = &Zone{
		Look: "primal_breath", Lasts: Second * 9 / 5, Follows: true,
		Beat: Strike{Shape: Circle(340 * Px), Do: drawnIn(8 * Px / 5)},
		End:  Strike{Shape: Circle(105 * Px), Do: Damage(150), Cue: &Cue{Look: "primal_bite", Sound: "execute"}},
	}
	primalTar = &Zone{
		Look: "primal_tar", Shape: Circle(42 * Px), Lasts: 24 * Second, Most: 9, Every: Second / 6,
		Pulse: Lay(&Status{Name: "tarred", Look: "primal_tarred", Mods: []stat.Mod{stat.Times(stat.Speed, 55)}}, Second/4),
	}
	primalGlob = phrase.Lob("primal_glob", Second*9/10, Each{
		blowOn(primalTar.Shape, Damage(70).As(combat.Poison), &Cue{Look: "primal_splash", Sound: "hit_poison"}),
		Place{From: AtAim, Zone: primalTar},
	})
	primalRib = omen(primalRibWarning, Circle(34*Px), Damage(90), &Cue{Look: "primal_rib", Sound: "die_bone"})

	primalStar = &Zone{Look: "primal_star", Lasts: Second * 12 / 5, End: Each{
		phrase.Blast(180*Px, &Cue{Look: "primal_impact", Sound: "explosion"}, Damage(190).As(combat.Fire)),
		unannounced(Ring{Count: 12, Radius: 150 * Px, From: AtAim, Do: Shoot{
			From: AtAim, Range: 160 * Px,
			Missile: &Missile{Look: "primal_shard", Speed: 2 * Px, Radius: 8 * Px, Damage: 50 * Percent, Type: combat.Fire},
		}}),
	}}
)

// drawnIn slides the target this far towards the caster, and leaves it free to walk.
type drawnIn fixed.Length

func (d drawnIn) Apply(f *combat.Fight, c combat.Cast) {
	if b := f.Living(c.Target); b != nil && f.Movable(c, b) && !b.Pos.Within(f.Origin(c), 2*Tile) {
		b.Pos = f.Terrain.Slide(b.Pos, b.Pos.Add(f.Origin(c).Sub(b.Pos).AtMost(fixed.Length(d))), f.RadiusOf(b))
	}
}

// primalRibs closes a cage on the aim, from the outside in.
func primalRibs() Effect {
	rings := []Effect{
		Ring{Count: 11, Radius: 116 * Px, From: AtAim, Do: primalRib},
		Ring{Count: 6, Radius: 58 * Px, From: AtAim, Do: primalRib},
		primalRib,
	}
	return oneByOne(len(rings), primalRibWarning, func(n int) Effect { return rings[n] })
}

// primalStampede sends three ranks of beasts past it. Each runs in the gaps of the last.
func primalStampede() Effect {
	const file = 108 * Px
	beast := Shoot{
		From: AtAim, Range: 420 * Px,
		Missile: &Missile{Look: "primal_beast", Speed: 5 * Px, Radius: 17 * Px, Damage: 90 * Percent, Pierce: stat.Endless},
	}
	return fromBoss(oneByOne(3, Second*11/10, func(n int) Effect {
		rank := Each{Show{Cue: &Cue{Sound: "charge"}}}
		for right := -2*file + fixed.Length(n%2)*file/2; right <= 2*file; right += file {
			rank = append(rank, aside{-Tile, right, beast})
		}
		return After(Second*9/10, rank)
	}))
}

// PrimalDeath ends things as they were ended before there were people: by jaws and tar, then by the
// stampede, and at last by a falling star. Its tar stays, and makes all the rest harder to outrun.
var PrimalDeath = &combat.Kind{
	Item: Item{ID: "boss/primal-death", Triggers: phases(primalWaking, primalEclipsed)},
	Name: "Primal Death", Look: "boss_primal_death", Boss: true,
	Text:  "It took the first thing that ever lived. You can outwalk its breath, but not through tar: keep the ground behind you clean.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 4850, stat.Speed: 58, stat.Accuracy: 25, stat.Piercing: 25}),
	Blow:  20, Growth: enemy.BossGrowth, Radius: 30 * Px, Weight: combat.Massive, XP: 80,
	Attacks: []Attack{{ // sickle
		Reach: 160 * Px, Lead: Second / 4, WindUp: Second * 9 / 10, Recover: Second * 4 / 5, Cooldown: 2 * Second,
		Do: Strike{Shape: Line(200*Px, 68*Px), Do: heavy, Cue: &Cue{Look: "primal_chop", Sound: "axe"}},
	}, sparingly("breath drawn", 7*Second, Attack{
		Reach: 240 * Px, WindUp: Second * 7 / 10, Recover: Second * 14 / 5, Cooldown: 18 * Second / 5, Tell: primalBellow,
		Do: Previewed{Do: Place{Zone: primalBreath}, As: primalBreath.End},
	}), { // tar, on the hero and on the way back
		Reach: 330 * Px, WindUp: Second / 2, Recover: Second * 4 / 5, Cooldown: 11 * Second / 5, Tell: &Cue{Sound: "throw"},
		Do: atQuarry{Each{primalGlob, aside{90 * Px, -64 * Px, primalGlob}, aside{90 * Px, 64 * Px, primalGlob}}},
	}, { // ribs
		Reach: 300 * Px, WindUp: Second / 2, Recover: 3 * primalRibWarning, Cooldown: 16 * Second / 5, Tell: &Cue{Sound: "enemy_spell"},
		Do: atQuarry{primalRibs()},
	}, sparingly("herd loosed", 11*Second, Attack{
		Reach: 300 * Px, If: primalWaking, WindUp: Second * 3 / 5, Recover: 7 * Second / 2, Cooldown: 9 * Second / 2,
		Tell: primalBellow, Do: atQuarry{primalStampede()},
	}), sparingly("star called", 11*Second, Attack{
		Reach: 360 * Px, If: primalEclipsed, WindUp: Second * 3 / 5, Recover: 3 * Second, Cooldown: 4 * Second,
		Tell: &Cue{Look: "primal_bellow", Sound: "boss_enter"}, Do: atQuarry{Place{From: AtAim, Zone: primalStar}},
	})},
}
