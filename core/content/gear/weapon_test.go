package gear_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

const (
	// once lets a weapon make its first attack and no other.
	once = `"ticks": 100, "stats": {"crit": 0, "attack_speed": 1}`
	// squad is a file of four ahead of the hero, and then one to the side and one behind.
	squad = `"enemies": [{"x": 34}, {"x": 54}, {"x": 74}, {"x": 110}, {"x": 8, "y": 44}, {"x": -46}]`
)

func wield(t *testing.T, id, rest string) *trial.Result {
	t.Helper()
	return trialtest.Run(t, armed(id, rest))
}

// handling gives each weapon's ticks between attacks, how far off it starts one, and what one attack does to the squad.
var handling = map[string]struct {
	interval, reach int
	story           string
}{
	"weapon/shortbow":        {20, 240, "[0:14]"},
	"weapon/longbow":         {30, 336, "[0:19]"},
	"weapon/crossbow":        {36, 240, "[0:19]"},
	"weapon/sling":           {24, 192, "[0:12 1:12]"},
	"weapon/throwing-knives": {12, 144, "[0:10]"},
	"weapon/throwing-axes":   {30, 156, "[0:20 0:bleed 0~1 0~1 0~1]"},
	"weapon/javelin":         {36, 204, "[0:19 1:19]"},
	"weapon/ember-wand":      {16, 204, "[0:9 0:burn 0~2 0~2 0~2]"},
	"weapon/frost-staff":     {30, 240, "[0:14 0:chill 1:14 1:chill]"},
	"weapon/void-tome":       {36, 180, "[0:12 1:12 2:12 3:12]"},
	"weapon/sun-bow":         {24, 264, "[0:19]"},
	"weapon/spirit-lantern":  {22, 216, "[0:14]"},
	"weapon/blunderbuss":     {36, 120, "[0:8 0:8 0:8 0:8]"},
	"weapon/chakram":         {34, 156, "[0:13 0:13 1:13 1:13]"},
	"weapon/bomb-bag":        {36, 180, "[0:22 1:5 2:5 4:5]"},
	"weapon/storm-rod":       {24, 216, "[0:16 1:8 2:8]"},
	"weapon/seraph-harp":     {20, 240, "[0:12 1:12 2:12]"},
	"weapon/wild-deck":       {16, 192, "[0:28]"},
	"weapon/arming-sword":    {30, 48, "[0:26]"},
	"weapon/dagger":          {20, 38, "[0:21]"},
	"weapon/longsword":       {36, 56, "[0:24 1:4]"},
	"weapon/greataxe":        {54, 58, "[0:36 1:7 4:7]"},
	"weapon/mace":            {40, 44, "[0:31 0:stun]"},
	"weapon/spear":           {34, 80, "[0:21 1:10 2:10]"},
	"weapon/quarterstaff":    {28, 50, "[0:18 1:3 4:3 5:3]"},
	"weapon/scythe":          {46, 66, "[0:28 1:5 2:5 4:5]"},
	"weapon/flameblade":      {30, 52, "[0:19 0:burn 0~3 0~3 0~3 1:3 1:burn 1~0 1~0 1~0]"},
	"weapon/whip":            {32, 104, "[0:31]"},
	"weapon/flail":           {44, 60, "[0:26 1:3 4:3 5:3]"},
	"weapon/rapier":          {22, 62, "[0:28]"},
	"weapon/claws":           {20, 36, "[0:12 0:12 0:bleed 0:bleed 0~4 0~4 0~4]"},
	"weapon/warhammer":       {54, 54, "[0:48 1:9 2:9 4:9]"},
	"weapon/thunder-fists":   {18, 38, "[0:26]"},
	"weapon/soul-eater":      {48, 62, "[0:44 1:11 4:11]"},
	"weapon/wardens-halberd": {44, 84, "[0:38 0:suppress 1:11 1:suppress 2:11 2:suppress]"},
	"weapon/phase-blade":     {26, 60, "[0:28 1:5 4:5]"},
}

func TestEachWeaponsHandling(t *testing.T) {
	for _, w := range weapons() {
		want := handling[w.ID]
		attacks := func(distance int) []int {
			r := wield(t, w.ID, fmt.Sprintf(`"ticks": 60, "enemies": [{"x": %d}]`, distance))
			return trialtest.Of(r, trial.Attack).Ticks()
		}
		const dummy = 8 // its radius
		is(t, w.ID+" up close", attacks(16)[:2], fmt.Sprint([]int{0, want.interval}))
		is(t, w.ID+" at and past its reach", []bool{len(attacks(want.reach+dummy-1)) > 0, len(attacks(want.reach+dummy+1)) > 0}, "[true false]")
		told := story(wield(t, w.ID, once+", "+squad), w.ID)
		slices.Sort(told)
		is(t, w.ID, told, want.story)
	}
}

func TestRidersThatNeedTheirMoment(t *testing.T) {
	for _, c := range []struct{ name, weapon, scenario, want string }{
		{"drawn in full for a distant foe", "longbow", once + `, "enemies": [{"x": 200}]`, "[0:24]"},
		{"ignores 25 of 50 armor", "crossbow", once + `, "enemies": [{"x": 40, "armor": 50}]`, "[0:14]"},
		{"the fifth ray blinds", "sun-bow", `"ticks": 110, "stats": {"crit": 0}, "enemies": [{"x": 40}]`, "[0:19 0:19 0:19 0:19 0:19 0:blind]"},
		{"curls round to a far foe", "spirit-lantern", once + `, "enemies": [{"x": 200}]`, "[0:14]"},
		{"half its pellets miss a far foe", "blunderbuss", once + `, "enemies": [{"x": 110}]`, "[0:8 0:8]"},
		{"ignores 20 of 50 armor, and stuns once", "mace", `"ticks": 100, "stats": {"crit": 0}, "enemies": [{"x": 30, "armor": 50}]`, "[0:21 0:stun 0:21 0:21]"},
		{"reaps the weak", "scythe", `"ticks": 140, "stats": {"crit": 0}, "enemies": [{"x": 30, "hp": 100}]`, "[0:28 0:28 0:28 0:49]"},
		{"its tip", "whip", once + `, "enemies": [{"x": 90}]`, "[0:46 0:suppress]"},
		{"gathers momentum", "flail", `"ticks": 300, "stats": {"crit": 0}, "enemies": [{"x": 30}]`, "[0:26 0:28 0:31 0:33 0:36 0:39 0:39]"},
		{"only the lunge finds a sure dodger", "rapier", `"ticks": 170, "stats": {"crit": 0}, "enemies": [{"x": 30, "dodge": 100}]`, "[0:56 0:56]"},
		{"the fourth punch leaps", "thunder-fists", `"ticks": 60, "stats": {"crit": 0}, ` + squad, "[0:26 0:26 0:26 1:26 2:26 3:26 0:26]"},
		{"feeds once on two kills", "soul-eater", `"ticks": 1, "stats": {"crit": 0, "hp": 50}, "enemies": [{"x": 30, "hp": 1}, {"x": 50, "hp": 1}]`, "[0:44 hero+2 1:11]"},
		{"passes dodge and 30 of 50 armor", "phase-blade", once + `, "enemies": [{"x": 30, "dodge": 100, "armor": 50}]`, "[0:22]"},
		{"85% crit and its own 15%", "dagger", `"ticks": 170, "stats": {"crit": 85}, "enemies": [{"x": 30}]`, "[0:42 0:42 0:42 0:42 0:42 0:42 0:42 0:42 0:42]"},
	} {
		id := "weapon/" + c.weapon
		is(t, id+" "+c.name, story(wield(t, id, c.scenario), id), c.want)
	}
}

func TestKnockBack(t *testing.T) {
	for name, want := range map[string]string{
		"crossbow": "14", "blunderbuss": "10", "longsword": "10", "greataxe": "24", "spear": "12", "quarterstaff": "6", "dagger": "0",
	} {
		r := wield(t, "weapon/"+name, once+`, "enemies": [{"x": 30}]`)
		is(t, name, math.Round(r.Enemies[0].X-30), want)
	}
}

func TestTheWildDeckDealsEveryCard(t *testing.T) {
	r := wield(t, "weapon/wild-deck", `"ticks": 600, "stats": {"crit": 0}, "enemies": [{"x": 40}]`)
	told := story(r, "weapon/wild-deck")
	for _, card := range []string{"0:burn", "0:chill", "0:poison", "0:28"} {
		if !slices.Contains(told, card) {
			t.Errorf("no %s in %v", card, told)
		}
	}
}

func TestEveryRangedWeaponObeysTheArrowPowers(t *testing.T) {
	for _, w := range weapons() {
		if w.Weapon.Slot != combat.Ranged {
			continue
		}
		with := func(power, enemies string) *trial.Result {
			return wield(t, w.ID, fmt.Sprintf(`"ticks": 200, "stats": {"crit": 0, "attack_speed": 1}, "give": [%s], %s`, power, enemies))
		}
		shots := with("", squad).Counts[trial.Shot]
		is(t, w.ID+" with Double Shot", with(`"power/double-shot"`, squad).Counts[trial.Shot], fmt.Sprint(2*shots))

		scenario := trialtest.Parse(t, armed(w.ID, once+`, "enemies": [{"x": 100}]`))
		flight := func() [3]int16 {
			f, err := scenario.Fight()
			if err != nil {
				t.Fatal(err)
			}
			f.Step(combat.Input{})
			return [...]int16{f.Shots[0].Pierce, f.Shots[0].Bounce, f.Shots[0].Homing}
		}
		own := flight()
		scenario.Give = []string{"power/impaling-arrows", "power/ricochet", "power/seeking-arrows"}
		is(t, w.ID+"'s pierce, bounces and homing", flight(), fmt.Sprint([...]int16{own[0] + 2, own[1] + 1, own[2] + 150}))

		hits := trialtest.Hits(with(`"power/blast-arrows"`, `"enemies": [{"x": 60}]`)).Where(func(e trial.Event) bool { return !e.DOT })
		if blasts := len(hits.From("power/blast-arrows")); blasts == 0 || blasts != len(hits.From(w.ID)) {
			t.Errorf("%s: %d blasts for %d impacts", w.ID, blasts, len(hits.From(w.ID)))
		}
	}
}

func TestEveryMeleeWeaponObeysTheSwordPowers(t *testing.T) {
	for _, w := range weapons() {
		if w.Weapon.Slot != combat.Melee {
			continue
		}
		// At twice the reach, three stand near its edge, all round, and one beyond it.
		reach := 2 * w.Weapon.ReachWith(&stat.Hero).Float()
		r := wield(t, w.ID, fmt.Sprintf(`"ticks": 1, "stats": {"crit": 100, "reach": 200}, "give": ["power/cleave"],
			"enemies": [{"x": %[1]v}, {"x": -%[1]v}, {"y": %[1]v}, {"y": -%[2]v}]`, reach, reach+10))
		hits := trialtest.Hits(r)
		if full := hits.On(0).Total(); full < 2*w.Weapon.Damage || hits.On(1).Total() != full || hits.On(2).Total() != full || len(hits.On(3)) > 0 {
			t.Errorf("%s cleaves %v for %v", w.ID, hits.Targets(), hits.Amounts())
		}
		r = wield(t, w.ID, `"ticks": 60, "stats": {"sword_speed": 200}, "enemies": [{"x": 16}]`)
		is(t, w.ID+" at twice the speed", trialtest.Of(r, trial.Attack).Ticks()[1], fmt.Sprint(w.Weapon.Interval/2))
	}
}

func TestAThrustGrowsWithReach(t *testing.T) {
	r := wield(t, "weapon/spear", `"ticks": 1, "stats": {"crit": 0, "reach": 150}, `+squad)
	is(t, "hits", story(r, "weapon/spear"), "[0:21 1:10 2:10 3:10]")
}

// The fastest hero, with every arrow and sword power, stands in a crowd.
func TestNoWeaponFloodsTheTick(t *testing.T) {
	events := func(id string) (all int64) {
		s := trialtest.Parse(t, armed(id, `"ticks": 20, "stats": {"agility": 500, "extra_shots": 7, "pierce": 3, "cleave": 1, "damage": 1}, "enemies": [`+crowd+`]`))
		r, err := trial.RunWith(s, trial.Options{NoEvents: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, n := range r.Counts {
			all += n
		}
		return all
	}
	basic := events("weapon/shortbow")
	for _, w := range weapons() {
		if n := events(w.ID); n > 3*basic {
			t.Errorf("%s makes %d events to the Shortbow's %d", w.ID, n, basic)
		}
	}
}
