package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const fireTime = 4 * Second

// fireShot is an arrow that ignites the foes about where it strikes, and does more to each.
func fireShot(look string, each ...Effect) Shoot {
	return Shoot{Cue: &Cue{Sound: "bow"}, Missile: &Missile{
		Look: look, Speed: 11 * Px, Radius: 7 * Px, Type: combat.Fire, Damage: 300 * Percent,
		Then: Strike{Shape: Circle(Tile), From: AtAim, Cue: &Cue{Look: "fire_ignite", Sound: "fuse"}, Do: append(Each{Fester(Burn, 130, fireTime)}, each...)},
	}}
}

// firePool is an arrow that leaves a pool where it strikes and where it stops. The pool merges with itself.
func firePool(look string, pool *Zone) Effect {
	shot, spill := fireShot(look), Place{Zone: pool, From: AtAim}
	shot.Missile.Then, shot.Missile.End = Each{shot.Missile.Then, spill}, spill
	return shot
}

func fireTick(percent int64) Hit {
	return Hit{Damage: fixed.Int(percent), Type: combat.Fire, DOT: true}
}

// fireStoke, in a status's pulse, adds a stack and leaves its time and power as they are.
type fireStoke struct{}

func (fireStoke) Apply(f *combat.Fight, c combat.Cast) {
	if b, s := f.Living(c.Target), f.StatusOf(c); b != nil && s != nil {
		if m := f.MarkOf(b, s); m != nil {
			f.Restack(m, m.Stacks+1)
		}
	}
}

// fireEarth is ground that burns for good. Its harm is a status, so that pools that overlap do not add up.
func fireEarth() *Zone {
	creep := &Zone{Look: "fire_earth", Shape: Circle(2 * Tile), Lasts: RestOfWave, Every: Second / 2, Merges: true}
	scorched := &Status{Name: "scorched", Look: "burn", Every: Second / 2, Pulse: fireTick(110), Triggers: []Trigger{{
		On: combat.OnDeath, Do: Aftermath{Do: Scatter{Count: 1, Radius: 2 * Tile, From: AtAim, Do: Sow{Zone: creep, Most: 24}}},
	}}}
	// Only those not yet alight are lit, which keeps a heap of pools cheap.
	creep.Pulse = If{When: Not{Condition: TargetHas{Status: scorched}}, Do: Lay(scorched, 2*Second)}
	pool := *creep
	pool.Shape, pool.Most = Circle(5*Tile/2), 24
	return &pool
}

var (
	fireNapalm = &Zone{
		Look: "fire_napalm", Shape: Circle(5 * Tile / 2), Lasts: fireTime, Merges: true, Most: 6, Every: Second / 2, Pulse: fireTick(60),
	}

	fireLeaping = &Status{Name: "leaping flame", Look: "fire_leaping", Every: Second / 2, Pulse: Each{
		If{When: Newly{Within: Second / 2}, Do: Spread{Reach: 4 * Tile, Count: 1, Cue: &Cue{Look: "fire_leap"}}}, fireTick(50),
	}}

	// A whirl carries the cast of the status that raised it, and so lays that status.
	fireWhirl = &Zone{
		Look: "fire_whirl", Shape: Circle(Tile), Lasts: 3 * Second, Speed: 2 * Px, Seeks: 3 * Degree,
		Every: Second / 4, Pulse: Lay(nil, 3*Second),
	}
	// Old flames seldom look for fuel, so a horde that is all alight costs little.
	fireWild = &Status{
		Name: "wildfire", Look: "fire_wild", Every: Second / 2,
		Pulse: Each{
			If{
				When: Or{Newly{Within: Second / 2}, Chance(8 * Percent)},
				Do:   Spread{Reach: 5 * Tile / 2, Count: 3, For: 3 * Second, Cue: &Cue{Look: "fire_wild_leap"}},
			},
			fireTick(55),
		},
		Triggers: []Trigger{{On: combat.OnDeath, Do: Aftermath{Do: Scatter{Count: 1, Radius: Px, From: AtAim, Do: Sow{Zone: fireWhirl, Most: 6}}}}},
	}

	fireImmolation = &Status{Name: "immolation", Look: "fire_immolation", MaxStacks: 8, Every: Second / 2, Pulse: Each{fireTick(20), fireStoke{}}}
	firePhoenix    = &Status{Name: "phoenix fire", Look: "fire_phoenix", MaxStacks: 8, Every: Second / 2, Pulse: Each{
		Sip{Share: Percent / 5}, If{When: Stacks{AtLeast: 5}, Do: Sip{Share: Percent / 5}}, fireStoke{},
	}}
)

func init() { Trees.Add(fireArrow) }

var fireArrow = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Fire Arrow", Icon: card.Icon{Glyph: "fire_arrow", Element: card.Fire},
	Text:     "An arrow strikes for {damage}. Its target and those beside it burn for {burn_rate} a second over {burn}.",
	Cooldown: 9 * Second / 2, Reach: 10 * Tile, Aim: combat.AtCrowd,
	Cast: fireShot("fire_arrow"),
	Branches: []ability.Node{{
		Name: "Napalm Shot", Icon: card.Icon{Badge: "drop"},
		Text: "It also spills a pool of fire for {lasts}, which deals {damage2} twice a second within {radius2}.",
		Cast: firePool("fire_napalm", fireNapalm),
		Branches: []ability.Node{{
			Name: "Scorched Earth", Icon: card.Icon{Glyph: "fire_scorched"},
			Text: "Pools burn all wave for {damage2} twice a second, up to {most} at once. Foes that die in one leave another.",
			Cast: firePool("fire_napalm", fireEarth()),
		}},
	}, {
		Name: "Fire Spread", Icon: card.Icon{Badge: "bounce"},
		Text: "For {leaping_flame}, flames leap from foe to foe. Each foe lit takes {damage2} twice a second.",
		Cast: fireShot("fire_twin", Lay(fireLeaping, fireTime)),
		Branches: []ability.Node{{
			Name: "Wildfire", Icon: card.Icon{Glyph: "fire_wildfire"},
			Text: "Fire of {damage2} twice a second spreads without end. Its victims become fire whirls, up to {most}.",
			Cast: fireShot("fire_twin", Lay(fireWild, 3*Second)),
		}},
	}, {
		Name: "Immolation", Icon: card.Icon{Badge: "time"},
		Text: "The burn keeps growing: twice a second it deals {damage2} more than before, up to {stacks} times.",
		Cast: fireShot("fire_white", Lay(fireImmolation, fireTime)),
		Branches: []ability.Node{{
			Name: "Phoenix Fire", Icon: card.Icon{Glyph: "fire_phoenix"},
			Text:     "A phoenix flies out and back for {damage}. Its burns heal you instead, from {heal} twice a second each.",
			Cooldown: 6 * Second, Reach: 8 * Tile,
			Cast: Shoot{Cue: &Cue{Look: "fire_phoenix", Sound: "roar"}, Missile: &Missile{
				Look: "fire_phoenix", Speed: 5 * Px, Radius: 26 * Px, Type: combat.Fire, Damage: 1000 * Percent, Pierce: stat.Endless, Returns: true,
				Then: Each{Lay(firePhoenix, fireTime), If{When: Killed{}, Do: Each{Sip{Share: Percent}, Show{Cue: &Cue{Look: "fire_ember"}}}}},
			}},
		}},
	}},
}}
