package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func collected(y *ct.Yard) (sums [combat.Loots]int64) {
	for _, e := range y.Seen(combat.Collected) {
		sums[e.Loot] += e.Amount
	}
	return sums
}

func TestGemsAndCoinsMergeWithoutLoss(t *testing.T) {
	y, r := ct.New(ct.Setup{}), fixed.Stream(1, "gems")
	for i := range 6000 {
		y.Drop(combat.Loot(i%2), 3, r.In(fixed.Around(fixed.Vec{}, 900*Px)))
	}
	for range 20 {
		y.Drop(combat.Gem, 2e9, fixed.Vec{})
	}
	if len(y.Pickups) > 1000 {
		t.Errorf("%d pickups lie about", len(y.Pickups))
	}
	y.Attract(combat.Coin)
	y.Run(5 * Second)
	ct.Equal(t, "collected", collected(y), [combat.Loots]int64{combat.Gem: 40_000_009_000, combat.Coin: 9000})
}

func TestLootIsDrawnFromPickupRangeAndAHeartOnlyWhenNeeded(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.PickupRange: 50}})
	y.Drop(combat.Gem, 1, ct.Px(50, 0))
	y.Drop(combat.Gem, 10, ct.Px(51, 0))
	y.Drop(combat.Heart, 1, ct.Px(20, 0))
	y.Run(2 * Second)
	ct.Equal(t, "at full health", collected(y), [combat.Loots]int64{combat.Gem: 1})
	y.Me.HP--
	y.Run(Second)
	ct.Equal(t, "when hurt", collected(y), [combat.Loots]int64{combat.Gem: 1, combat.Heart: 1})
}

func TestARoutLeavesNoHarmAndNoReward(t *testing.T) {
	burn := &Status{Every: 1, Pulse: overTime(1)}
	harm := Each{Afflict{Status: burn, For: 600}, After(30, Damage(1)), bow.Weapon.Attack}
	orc := ct.NewKind("orc", Attack{Reach: 100 * Px, WindUp: 20, Do: Strike{Shape: Circle(200 * Px), Do: Damage(1)}})
	orc.XP = 5
	y := ct.New(ct.Setup{Declared: []any{harm, orc}})
	foe, ally := y.Add(orc, combat.Horde, ct.Px(90, 0), values{stat.Speed: 60}), y.Add(ct.Post, combat.Heroes, ct.Px(0, 30), values{})
	y.Cast(foe, y.Me, harm)
	y.Run(1)
	y.Rout()
	y.Cast(y.Me, foe, Execute{})
	y.Run(combat.FleeTime / 2)
	ct.Equal(t, "it runs away", foe.Pos.X > 100*Px, true)
	y.Run(combat.FleeTime)
	ct.Equal(t, "hits, kills, pickups and bodies", []int{len(y.Seen(combat.Hit)), len(y.Seen(combat.Killed)), len(y.Pickups), y.Crowd()}, []int{0, 0, 0, 1})
	ct.Equal(t, "the ally stays", ally.Alive(), true)
}

func TestOnlyASlainEnemyDropsItsGem(t *testing.T) {
	orc := ct.NewKind("orc")
	orc.XP = 5
	y := ct.New(ct.Setup{Declared: []any{orc}})
	y.Cast(y.Me, y.Add(orc, combat.Horde, ct.Px(90, 0), values{}), Execute{})
	y.Cast(y.Me, y.Add(orc, combat.Heroes, ct.Px(50, 0), values{}), Execute{})
	y.Attract(combat.Crown)
	y.Run(2 * Second)
	ct.Equal(t, "collected", collected(y), [combat.Loots]int64{combat.Gem: 5})
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	chill := &Status{Mods: []stat.Mod{stat.Times(stat.Speed, 90)}, Every: 10, Pulse: overTime(1)}
	pool := Place{From: AtAim, Zone: &Zone{Shape: Circle(20 * Px), Lasts: 10, Every: 5, Once: true, Pulse: Afflict{Status: chill, For: 20}}}
	orc := ct.NewKind("orc", Attack{Reach: 30 * Px, WindUp: 10, Cooldown: 30, Do: Strike{Shape: Arc(40*Px, 90*Degree), Do: Damage(1)}})
	orc.Weight, orc.XP, orc.Stats = combat.Medium, 1, ct.Plain.With(values{stat.Speed: 60, stat.Dodge: 10})
	y := ct.New(ct.Setup{
		Terrain: room(combat.Wall), At: ct.Px(100, 240), Bow: bow, Sword: sword, Declared: []any{orc},
		Stats: values{
			stat.MaxHP: 1e6, stat.Agility: 470, stat.ExtraShots: 4, stat.Pierce: 2, stat.Bounce: 2, stat.Homing: 300,
			stat.Cleave: 1, stat.Lifesteal: 5, stat.PickupRange: 500,
		},
		Triggers: []Trigger{{On: combat.OnImpact, Do: Each{pool, Strike{Shape: Circle(30 * Px), From: AtAim, Do: Damage(5)}}}},
	})
	breed, r, kills := y.BreedOf(orc, combat.Horde), fixed.Stream(1, "orcs"), 0
	tick := func() {
		for ; y.Crowd() < 150; kills++ {
			y.Spawn(breed, r.In(fixed.Around(ct.Px(400, 240), 60*Px)))
		}
		y.Step(combat.Input{Move: (fixed.Angle(y.Tick) * Degree).Dir()})
	}
	for range 600 {
		tick()
	}
	kills = 0
	if allocs := testing.AllocsPerRun(300, tick); allocs != 0 || kills == 0 {
		t.Errorf("%v allocations a tick over %d kills", allocs, kills)
	}
}

func TestTheFingerprintFollowsEveryDeclaredNumber(t *testing.T) {
	fingerprint := func(percent int64) string {
		return combat.NewBook(ct.NewKind("orc", Attack{Do: Each{After(5, Damage(percent))}})).Fingerprint()
	}
	first, same, other := fingerprint(10), fingerprint(10), fingerprint(11)
	ct.Equal(t, "equal to the same and to another", []bool{first == same, first == other}, []bool{true, false})
}

func TestABookRefusesWhatItCannotNumber(t *testing.T) {
	for name, declared := range map[string]any{
		"a repeated id": []*Item{{ID: "a"}, {ID: "a"}}, "an empty id": &Item{}, "a function": func() {},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() { ct.Equal(t, "panicked", recover() != nil, true) }()
			combat.NewBook(declared)
		})
	}
}

func TestHardeningReachesAFoeWhoseStatusChangesItsStats(t *testing.T) {
	y := ct.New(ct.Setup{Declared: []any{Chill}})
	foe := y.Foe(50, 0)
	y.Cast(y.Me, foe, Lay(Chill, Second))
	y.Harden([]stat.Mod{stat.Times(stat.Damage, 140)})
	y.Cast(foe, y.Me, Damage(100))
	ct.Equal(t, "lost", ct.Lost(y.Me), []int{140})
}
