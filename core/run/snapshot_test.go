package run

import (
	"flag"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/food"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Properties try the same cases every time, unless -rapid.seed asks for others.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

func reloaded(t rapid.TB, r *Run) *Snapshot {
	var s Snapshot
	if err := codec.Decode(codec.Encode(r.Snapshot()), &s); err != nil {
		t.Fatalf("decoding: %v", err)
	}
	return &s
}

// wander is a player who runs in curves and rolls now and then.
func wander(r *Run) {
	advance(r, combat.Input{Move: (fixed.Angle(r.Tick/40*77) * fixed.Degree).Dir(), Roll: r.Tick%97 == 0})
}

// anySetup draws a class, a tier, perks and Cinders.
func anySetup(seed uint64) Setup {
	rand, perks := fixed.Stream(seed, "setup"), mastery.Cards()
	s := onTier(seed, fixed.Between(&rand, 1, world.LastTier))
	s.Class = class.All[seed%uint64(len(class.All))].ID
	for range fixed.Below(&rand, 200) {
		if id := perks[fixed.Below(&rand, len(perks))].ID; len(s.Perks) < mastery.MostPoints && mastery.CanBuy(s.Perks, id) {
			s.Perks = append(s.Perks, id)
		}
	}
	for _, c := range world.Cinders {
		if rand.Chance(30 * fixed.One) {
			s.Cinders = append(s.Cinders, c.ID)
		}
	}
	return s
}

func brawl(seed uint64, round int, cards []string, crowd int) *Run {
	r := Start(anySetup(seed))
	r.Gate = world.BeyondDeath[seed%uint64(len(world.BeyondDeath))].ID
	r.Round, r.Fight = round, nil
	r.startRound()
	for _, id := range cards {
		c := content.Card(id)
		r.acquire(Piece{Card: c}, fixed.Below(&r.GearRand, max(len(r.Build.Fits(c)), 1)))
	}
	rand := fixed.Stream(seed, "brawl")
	for range crowd {
		if at := rand.In(r.Fight.Terrain.Bounds()); r.Fight.Terrain.Under(at) == combat.Floor {
			r.Fight.Spawn(r.Fight.BreedOf(content.Enemies[fixed.Below(&rand, len(content.Enemies))], combat.Horde), at)
		}
	}
	return r
}

func TestAnyBuildAgainstAnyCrowdStaysSoundAndResumesExactly(t *testing.T) {
	piles := [][]*card.Card{content.Cards, content.Cards, content.Cards, content.Traits, content.Gear, slices.Concat(food.Plain, food.Golden, food.Booze)}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		var cards []string
		rand := fixed.Stream(seed, "cards")
		for range rapid.IntRange(0, 150).Draw(t, "cards") {
			pile := piles[fixed.Below(&rand, len(piles))]
			cards = append(cards, pile[fixed.Below(&rand, len(pile))].ID)
		}
		r := brawl(seed, rapid.IntRange(0, 200).Draw(t, "round"), cards, rapid.IntRange(0, 80).Draw(t, "crowd"))
		for range rapid.IntRange(0, 200).Draw(t, "ticks before the save") {
			wander(r)
		}
		resumed, restarted, err := Resume(reloaded(t, r))
		if err != nil || restarted {
			t.Fatalf("restarted: %v, error: %v", restarted, err)
		}
		for range 90 {
			wander(r)
			wander(resumed)
			f := r.Fight
			for i := range f.Bodies {
				if b := &f.Bodies[i]; b.Alive() && (f.Terrain.Under(b.Pos) != combat.Floor || b.HP <= 0 || b.HP > f.MaxHP(b)) {
					t.Fatalf("in a wall or with impossible health: %+v", b)
				}
			}
			if slices.Min(f.Dealt) < 0 || slices.ContainsFunc(f.Events, func(e combat.Event) bool { return e.Amount < 0 }) {
				t.Fatal("an amount has wrapped")
			}
		}
		if r.Hash() != resumed.Hash() {
			t.Fatal("the resumed run has gone another way")
		}
	})
}

// numbers lists one of each integer that is saved, taking one element of each list at random.
func numbers(v reflect.Value, rand *fixed.Rand) (found []reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			found = append(found, numbers(field, rand)...)
		}
	case reflect.Slice, reflect.Array:
		if v.Len() > 0 {
			found = numbers(v.Index(fixed.Below(rand, v.Len())), rand)
		}
	default:
		if v.CanSet() && (v.CanInt() || v.CanUint()) {
			found = append(found, v)
		}
	}
	return found
}

func TestASnapshotWithAnyNumberChangedIsRefusedOrPlaysOn(t *testing.T) {
	r := champion(3)
	for _, kind := range []*combat.Kind{enemy.Bomber, enemy.Shaman, boss.Warlord} {
		r.Fight.Spawn(r.Fight.AddBreed(tough(r.Fight.NewBreed(kind, combat.Horde))), r.Fight.HeroBody().Pos.Add(ct.Px(70, 0)))
	}
	playUntil(t, r, func() bool {
		f := r.Fight
		return r.Offer == nil && min(len(f.Shots), len(f.Fields), len(f.Pickups), len(f.Marks)-len(f.Erased)-1) > 0
	})
	rand, refused, played := fixed.Stream(1, "damage"), 0, 0
	for _, value := range []int64{-1, 0, 77, math.MaxInt32, math.MinInt32, math.MaxInt64} {
		for i := 0; ; i++ {
			var whole struct {
				Run   State
				Fight combat.State
			}
			s := reloaded(t, r)
			if err := codec.Decode(s.Fight, &whole.Fight); err != nil {
				t.Fatal(err)
			}
			whole.Run = s.State
			all := numbers(reflect.ValueOf(&whole).Elem(), &rand)
			if i >= len(all) {
				break
			}
			all[i].Set(reflect.ValueOf(value).Convert(all[i].Type()))
			s.State, s.Fight = whole.Run, codec.Encode(&whole.Fight)
			damaged, _, err := Resume(s)
			if err != nil {
				refused++
				continue
			}
			for range 60 {
				wander(damaged)
				damaged.Fight.Threats(nil)
			}
			played++
		}
	}
	ct.Equal(t, "some refused and some played", min(refused, played) > 100, true)
}

func tough(b combat.Breed) combat.Breed {
	b.Base[stat.MaxHP] = fixed.Int(1e6)
	return b
}

func TestAnUpdateThatMakesLevelsCheaperPaysThemOut(t *testing.T) {
	s := reloaded(t, New(1, class.Wanderer))
	s.State.XP = XPToLeave(1) + 5
	r, _, err := Resume(s)
	if err != nil {
		t.Fatal(err)
	}
	ct.Equal(t, "level, picks and XP", []int{r.Level, r.Picks, int(r.XP)}, []int{2, 1, 5})
}

func TestASnapshotThatNamesNothingKnownIsRefused(t *testing.T) {
	for name, change := range map[string]func(*Snapshot){
		"class":         func(s *Snapshot) { s.State.Class = "class/none" },
		"card":          func(s *Snapshot) { s.State.Owned = []string{"power/none"} },
		"stage":         func(s *Snapshot) { s.State.Stage = "none" },
		"empty offer":   func(s *Snapshot) { s.State.Offer.Cards = nil },
		"unowed offer":  func(s *Snapshot) { s.State.Picks = 0 },
		"locked card":   func(s *Snapshot) { s.State.Offer.Locked = "power/none" },
		"cut-off fight": func(s *Snapshot) { s.Fight = s.Fight[:20] },
	} {
		s := reloaded(t, levelled(1))
		change(s)
		if _, _, err := Resume(s); err == nil {
			t.Errorf("a bad %s was accepted", name)
		}
	}
}
