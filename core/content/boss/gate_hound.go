package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(GateHound) }

const (
	houndChainLength = 170 * Px
	houndLeapTime    = Second * 3 / 5
)

var (
	houndUnchained = &Phase{
		Below: 45 * Percent, Cue: &Cue{Look: "hound_breaks_loose", Sound: "roar"}, Then: Lift{Zone: houndChain},
		Status: &Status{Name: "unchained", Look: "hound_unchained", Mods: []stat.Mod{stat.Times(stat.Speed, 115)}},
	}
	houndChain = &Zone{
		Look: "hound_chain", Shape: Circle(houndChainLength), Lasts: RestOfWave,
		Beat: leash{Length: houndChainLength, Jerk: Each{Halt{}, layOpen, Show{Cue: &Cue{Look: "hound_choke", Sound: "die_metal"}}}},
	}
	// houndStake drives the stake in where the hound stands, if it is chained and has none.
	houndStake = If{When: Not{Condition: houndUnchained}, Do: Keep{Count: 1, Zones: []*Zone{houndChain}}}

	houndFire    = Damage(80).As(combat.Fire)
	houndBreath  = blowOn(Arc(240*Px, 28*Degree), houndFire, &Cue{Look: "hound_breath", Sound: "fireball"})
	houndLanding = phrase.Blast(66*Px, quake, heavy)
	houndLunge   = NewDash(280*Px, Second*8/15, 34*Px, heavy)
	houndEmbers  = &Zone{
		Look: "embers", Shape: Circle(26 * Px), Lasts: 4 * Second, Most: 18, Every: Second / 4, Pulse: Fester(Burn, 24, Second),
	}
)

// leash, in a zone's beat, keeps the caster within a length of the zone.
type leash struct {
	Length fixed.Length
	Jerk   Effect // happens to a caster who runs out of it in a dash
}

func (l leash) Apply(f *combat.Fight, c combat.Cast) {
	b := f.Living(c.Caster)
	if b == nil || b.Pos.Within(c.At, l.Length) {
		return
	}
	b.Pos = f.Terrain.Slide(b.Pos, c.At.Add(b.Pos.Sub(c.At).AtMost(l.Length)), f.RadiusOf(b))
	if f.Tick < b.DriftUntil {
		l.Jerk.Apply(f, c.On(b))
	}
}

// runUp holds while the caster's chain, if it has one, leaves room for some steps towards the aim.
type runUp struct{ Chain *Zone }

func (r runUp) Holds(f *combat.Fight, c combat.Cast) bool {
	from := f.Origin(c)
	to := from.Add(c.At.Sub(from).Dir().Times(2 * Tile))
	for i := range f.Fields {
		if field := &f.Fields[i]; f.Book().Zones()[field.Zone] == r.Chain && field.Cast.Caster == c.Caster {
			return to.Within(field.Cast.At, r.Chain.Shape.Reach)
		}
	}
	return true
}

// houndHunt is three lunges, each freshly aimed, that leave the floor burning.
func houndHunt() Effect {
	trail := Repeat(5, Second/10, Place{Zone: houndEmbers})
	return Repeat(3, Second*13/10, atQuarry{After(Second*7/10, Each{Show{Cue: &Cue{Sound: "charge"}}, houndLunge, trail})})
}

// GateHound has three heads and one chain. A lunge that outruns the chain chokes it, and a pounce
// drags the stake along. When the chain breaks, it hunts.
var GateHound = &combat.Kind{
	Item: Item{ID: "boss/gate-hound", Triggers: phases(houndUnchained)},
	Name: "Gate Hound", Look: "boss_gate_hound", Boss: true,
	Text:  "Three heads on one chain. Make it lunge past the chain's end and it chokes. The chain will not hold for ever.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 4300, stat.Speed: 104, stat.Accuracy: 15, stat.Piercing: 25}),
	Blow:  18, Growth: enemy.BossGrowth, Radius: 30 * Px, Weight: combat.Massive, XP: 50,
	Attacks: []Attack{{ // a bite from each head
		Reach: 90 * Px, WindUp: Second * 2 / 5, Recover: Second * 12 / 5, Cooldown: 3 * Second, Tell: &Cue{Sound: "die_demon"},
		Do: Each{houndStake, Repeat(3, Second*2/3, atQuarry{fromBoss(
			omen(Second*2/3, Arc(112*Px, 56*Degree), Damage(80), &Cue{Look: "hound_bite", Sound: "fist"}),
		)})},
	}, sparingly("lunged", 8*Second, Attack{
		Reach: 200 * Px, If: runUp{houndChain}, WindUp: Second * 9 / 10, Recover: Second * 6 / 5, Cooldown: 5 * Second / 2,
		Tell: &Cue{Sound: "charge"}, Do: Each{houndStake, houndLunge},
	}), { // three breaths, and then two between them
		Reach: 220 * Px, WindUp: Second, Recover: Second * 7 / 5, Cooldown: 14 * Second / 5,
		Do: Each{houndStake, fromBoss(Each{
			houndBreath, veered(-64*Degree, houndBreath), veered(64*Degree, houndBreath),
			After(Second*9/10, Each{veered(-32*Degree, houndBreath), veered(32*Degree, houndBreath)}),
		})},
	}, sparingly("pounced", 6*Second, Attack{
		Reach: 420 * Px, If: Beyond(150 * Px), Lead: Second / 3, WindUp: Second * 3 / 5, Recover: Second * 7 / 5, Cooldown: 11 * Second / 5,
		Do: Previewed{As: houndLanding, Do: Each{
			Lift{Zone: houndChain},
			Dash{Wake: Wake(0, houndLeapTime, nil, houndStake)},
			Gain(&Status{Name: "pouncing", Look: "hound_pouncing", Flags: combat.Phasing | combat.Aloft}, houndLeapTime),
			After(houndLeapTime, houndLanding),
		}},
	}), { // spat coals
		Reach: 340 * Px, If: Beyond(110 * Px), Lead: Second / 3, WindUp: Second * 7 / 10, Recover: Second / 2, Cooldown: 2 * Second,
		Do: Each{houndStake, Shoot{Extra: 2, Spread: 22 * Degree, Cue: &Cue{Sound: "fireball"}, Missile: &Missile{
			Look: "hound_coal", Speed: 4 * Px, Radius: 9 * Px, Damage: 70 * Percent, Type: combat.Fire,
		}}},
	}, sparingly("hunted", 10*Second, Attack{
		Reach: 260 * Px, If: houndUnchained, WindUp: Second / 2, Recover: 5 * Second, Cooldown: 6 * Second,
		Tell: roar, Do: houndHunt(),
	})},
}
