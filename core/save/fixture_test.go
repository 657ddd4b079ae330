package save

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/card"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/run/runtest"
	"cindercrown/core/save/vault"
)

// The files in testdata stand for the saves that players have. None is ever rewritten.

var (
	fixtureSettings = Settings{MusicCut: 100, EffectsCut: 100, LeftHand: true, NoHaptics: true, Look: "hero_fox"}
	fixtureRecord   = profile.Record{ID: 5, Time: 4, Seed: 6, Class: "class/wanderer", Floor: 2, Wave: 5, Level: 9, Crowns: 1, Kills: 321, Ticks: 9000, KilledBy: "enemy/archer", Tier: 1, Rank: 1}
	fixtureCards    = []string{"power/godlike-vitality", "power/double-shot", "boon/damage", "boon/damage"}
)

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name + ".cbor")
	must(t, err)
	return file
}

func openInRun(t *testing.T, file []byte, format int) *Game {
	t.Helper()
	folder := vault.Memory()
	must(t, folder.Write(newest, file))
	g := open(t, folder)
	if g.Report != (vault.Report{Found: true, Format: format}) || !g.InRun() {
		t.Fatalf("format %d: %+v", format, g.Report)
	}
	return g
}

// Only what outlives a change of content is checked here: the fight itself may start again.
func TestTheFirstWaveOfFormats1And2OpensWhole(t *testing.T) {
	for format, character := range map[int]string{
		1: "1 [] [] [{weapon/shortbow []} {weapon/arming-sword []} { []}] 0 0 0 0 0 0 0 1 [{5 20}] [] 0 []",
		2: "2 [perk/scholar] [cinder/greed] [{weapon/shortbow []} {weapon/arming-sword []} {weapon/dagger [enchantment/daunting]}] 3 2 2 -1 40 1 2 2 [{5 100}] [perk/scholar] 2 [tier/2]",
	} {
		g := openInRun(t, fixture(t, fmt.Sprint("format", format)), format)
		r := g.Run
		ct.Equal(t, "settings", g.Settings, fixtureSettings)
		ct.Equal(t, "profile", g.Profile.Runs, []profile.Record{fixtureRecord})
		ct.Equal(t, "best, runs and account", []any{g.Profile.Furthest, g.Profile.RunsPlayed(), g.Account}, []any{g.Profile.Runs, 1, "ada"})
		ct.Equal(t, "names", []any{r.Class, r.Stage, r.Owned, r.Banished}, []any{"class/wanderer", run.Fighting, fixtureCards, []string{"boon/luck"}})
		ct.Equal(t, "id, seed, wave, level, dice, cards, tick, gold and HP",
			fmt.Sprint(g.RunID, r.Seed, r.Wave(), r.Level, r.Dice, len(r.Owned), r.Tick, r.Gold, r.Fight.HeroBody().HP), "11 7 1 20 1 4 300 42 77")
		ct.Equal(t, "the character and the world",
			fmt.Sprint(r.Tier, r.Perks, r.Cinders, r.Worn[:card.Body], r.EXP, r.Ranked, r.Good, r.Lawful, r.Soul, r.Chests, r.Obsidian,
				g.Profile.Tiers().Highest(), g.Profile.Earnings, g.Profile.Perks(), g.Wishes.Tier, g.Unlocked), character)
		g.Step(combat.Input{})
		ct.Equal(t, "tick after a step", r.Tick, 301)
	}
}

// afterAnUpdate is what may change when a round starts again: the fight, and what its loot pays.
var afterAnUpdate = []string{
	"/run/content", "/run/fight", "/run/remains", "/run/state/director", "/run/state/hp", "/run/state/gold", "/run/state/gold_owed",
	"/run/state/xp", "/run/state/level", "/run/state/picks", "/run/state/offer", "/run/state/offer_rand",
}

// lost lists where a save no longer holds what it did. It may hold more.
func lost(path string, was, now any) (paths []string) {
	if slices.Contains(afterAnUpdate, path) {
		return nil
	}
	switch was := was.(type) {
	case map[any]any:
		now, _ := now.(map[any]any)
		for key, value := range was {
			paths = append(paths, lost(fmt.Sprint(path, "/", key), value, now[key])...)
		}
	case []any:
		now, _ := now.([]any)
		if len(now) < len(was) {
			return []string{path}
		}
		for i := range was {
			paths = append(paths, lost(fmt.Sprint(path, "/", i), was[i], now[i])...)
		}
	default:
		if !reflect.DeepEqual(was, now) {
			return []string{path}
		}
	}
	return paths
}

// That of format 2 is the bot's third run, twenty seconds into wave 16, with over 100 cards and coins on the floor.
func TestAPlayedSaveKeepsItsRunWhateverTheContent(t *testing.T) {
	for format := 2; format <= Format; format++ {
		file := fixture(t, fmt.Sprintf("format%d-played", format))
		_, payload, err := vault.Unseal(file)
		must(t, err)
		var was, updated map[any]any
		must(t, codec.Decode(payload, &was))
		must(t, codec.Decode(payload, &updated))
		updated["run"].(map[any]any)["content"] = "another"
		before, err := read(format, payload)
		must(t, err)

		for name, file := range map[string][]byte{"as it is": file, "after an update": vault.Seal(format, codec.Encode(updated))} {
			g := openInRun(t, file, format)
			var now any
			must(t, codec.Decode(g.encode(), &now))
			if paths := lost("", was, now); len(paths) > 0 {
				t.Errorf("format %d, %s: changed or lost %v", format, name, paths)
			}
			r, old := g.Run, before.Run.State
			if r.Gold < old.Gold || g.Restarted && r.Gold == old.Gold || r.Level < old.Level {
				t.Errorf("format %d, %s: level %d and %d gold became %d and %d", format, name, old.Level, old.Gold, r.Level, r.Gold)
			}
			for r.Tick < old.Tick+120 && g.InRun() {
				runtest.Play(r, 1)
			}
			ct.Equal(t, "stage and wave two seconds on", []any{r.Stage, r.Wave()}, []any{run.Fighting, old.Wave()})
		}
	}
}
