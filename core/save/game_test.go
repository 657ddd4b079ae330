package save

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
)

const newest = "save.cbor"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder vault.Folder) *Game {
	t.Helper()
	g, err := Open(folder)
	must(t, err)
	t.Cleanup(func() { must(t, g.Close()) })
	return g
}

func begin(t *testing.T) (*Game, vault.Folder) {
	folder := vault.Memory()
	g := open(t, folder)
	g.Begin(1, run.New(7, class.Wanderer))
	return g, folder
}

// onDisk returns what a kill would leave, once the writes asked for are done.
func onDisk(t *testing.T, g *Game, folder vault.Folder) Contents {
	t.Helper()
	must(t, g.Flush())
	c, _ := Inspect(folder)
	return c
}

func TestTheGameSavesAtOffersChoicesStagesAndEveryFewSeconds(t *testing.T) {
	g, folder := begin(t)
	saved := func(when string) { ct.Equal(t, "hash "+when, onDisk(t, g, folder).Run.Hash(), g.Run.Hash()) }
	saved("at the start")
	for range checkpointEvery - 1 {
		g.Step(combat.Input{})
	}
	ct.Equal(t, "tick between checkpoints", onDisk(t, g, folder).Run.Tick, 0)
	g.Step(combat.Input{})
	saved("at a checkpoint")
	g.Run.Picks++
	g.Step(combat.Input{})
	saved("at an offer")
	must(t, g.Choose(run.Choice{}))
	saved("after a choice")
	g.Run.Fight.Tick = run.WaveTime
	for g.Run.Round == 0 {
		stage := g.Run.Stage
		if g.Run.Offer == nil {
			g.Step(combat.Input{})
		} else {
			must(t, g.Choose(g.Run.Choices()[0]))
		}
		if g.Run.Stage != stage {
			saved("on reaching " + string(g.Run.Stage))
		}
	}
}

func TestARunIsRecordedOnceHoweverItEnds(t *testing.T) {
	for killer, end := range map[string]func(*Game){
		"": (*Game).Abandon,
		"class/wanderer": func(g *Game) {
			c := g.Run.Fight.CastBy(g.Run.Fight.HeroBody())
			g.Run.Fight.Execute(&c, g.Run.Fight.HeroBody())
			g.Step(combat.Input{})
		},
	} {
		g, folder := begin(t)
		end(g)
		ct.Equal(t, "runs on disk at once", len(onDisk(t, g, folder).Profile.Runs), 1)
		g.Step(combat.Input{})
		g.Abandon()
		must(t, g.Close())
		g = open(t, folder)
		g.Step(combat.Input{})
		ct.Equal(t, "a choice with no run", g.Choose(run.Choice{}), run.ErrChoice)
		ct.Equal(t, "in a run, runs and killer", []any{g.InRun(), g.Profile.RunsPlayed(), g.Profile.Runs[0].KilledBy}, []any{false, 1, killer})
	}
}

func TestBeginningARunGivesUpTheOneBefore(t *testing.T) {
	g, folder := begin(t)
	g.Begin(2, run.New(8, class.Wanderer))
	c := onDisk(t, g, folder)
	ct.Equal(t, "ids", []uint64{c.Profile.Runs[0].ID, c.RunID}, []uint64{1, 2})
}

func TestADamagedSaveGivesWayToTheOneBefore(t *testing.T) {
	impossible := Contents{Run: run.New(9, class.Wanderer)}
	impossible.Run.Level = -1
	for name, file := range map[string][]byte{
		"empty":          {},
		"cut off":        vault.Seal(Format, impossible.encode())[:100],
		"impossible":     vault.Seal(Format, impossible.encode()),
		"another shape":  vault.Seal(Format, []byte("\xa1\x61Z\x01")),
		"unknown format": vault.Seal(0, new(Contents).encode()),
	} {
		g, folder := begin(t)
		must(t, g.Flush())
		want := g.Run.Hash()
		g.Step(combat.Input{})
		g.Save()
		must(t, g.Close())
		must(t, folder.Write(newest, file))
		if g = open(t, folder); !g.Report.Recovered || !g.InRun() || g.Run.Hash() != want {
			t.Errorf("%s: %+v", name, g.Report)
		}
	}
}

var update = flag.Bool("update", false, "rewrite the save of the current format in testdata")

var (
	fixtureSettings = Settings{MusicCut: 100, EffectsCut: 100, LeftHand: true, NoHaptics: true, Look: "hero_fox"}
	fixtureRecord   = profile.Record{ID: 5, Time: 4, Seed: 6, Class: "class/wanderer", Floor: 2, Wave: 5, Level: 9, Crowns: 1, Kills: 321, Ticks: 9000, KilledBy: "enemy/archer", Tier: 1, Rank: 1}
	fixtureCards    = []string{"power/godlike-vitality", "power/double-shot", "boon/damage", "boon/damage"}
)

func fixturePath(format int) string { return fmt.Sprintf("testdata/format%d.cbor", format) }

func writeFixture(t *testing.T) {
	c := Contents{Settings: fixtureSettings, Account: "ada", RunID: 11, Run: run.New(7, class.Wanderer)}
	c.Profile.Add(fixtureRecord)
	r := c.Run
	for _, id := range fixtureCards {
		r.Picks, r.Offer = 1, &run.Offer{Deck: run.Cards, Cards: []string{id}}
		must(t, r.Choose(run.Choice{}))
	}
	r.Level = 20
	for range 300 {
		r.Step(combat.Input{})
	}
	r.Gold, r.Dice, r.Banished, r.HP, r.Fight.HeroBody().HP = 42, 1, []string{"boon/luck"}, 77, 77
	r.Fight.Pickups = nil // an update would pay them
	addFormat2(t, &c)
	must(t, os.WriteFile(fixturePath(Format), vault.Seal(Format, c.encode()), 0o644))
}

// Only what outlives a change of content is checked here: the fight itself may start again.
func TestARealMidFightSaveOfEveryFormatOpensWhole(t *testing.T) {
	if *update {
		writeFixture(t)
	}
	for format := 1; format <= Format; format++ {
		file, err := os.ReadFile(fixturePath(format))
		must(t, err)
		folder := vault.Memory()
		must(t, folder.Write(newest, file))
		g := open(t, folder)
		if g.Report != (vault.Report{Found: true, Format: format}) || !g.InRun() {
			t.Fatalf("format %d: %+v", format, g.Report)
		}
		r := g.Run
		ct.Equal(t, "settings", g.Settings, fixtureSettings)
		ct.Equal(t, "profile", g.Profile.Runs, []profile.Record{fixtureRecord})
		ct.Equal(t, "best, runs and account", []any{g.Profile.Furthest, g.Profile.RunsPlayed(), g.Account}, []any{g.Profile.Runs, 1, "ada"})
		ct.Equal(t, "names", []any{r.Class, r.Stage, r.Owned, r.Banished}, []any{"class/wanderer", run.Fighting, fixtureCards, []string{"boon/luck"}})
		ct.Equal(t, "id, seed, wave, level, dice, cards, tick, gold and HP",
			fmt.Sprint(g.RunID, r.Seed, r.Wave(), r.Level, r.Dice, len(r.Owned), r.Tick, r.Gold, r.Fight.HeroBody().HP), "11 7 1 20 1 4 300 42 77")
		checkFormat2(t, &g.Contents, format)
		g.Step(combat.Input{})
		ct.Equal(t, "tick after a step", r.Tick, 301)
	}
}

var fixtureBlade = run.Worn{ID: "weapon/dagger", Enchantments: []string{"enchantment/daunting"}}

// addFormat2 fills in what the second format added.
func addFormat2(t *testing.T, c *Contents) {
	r := c.Run
	r.Tier, r.Reached, r.Perks, r.Cinders = 2, world.UpTo(3), []string{"perk/scholar"}, []string{"cinder/greed"}
	r.Worn[card.OffHand], r.EXP, r.Ranked, r.Good, r.Lawful, r.Soul, r.Chests, r.Obsidian = fixtureBlade, 3, 2, 2, -1, 40, 1, 2
	c.Profile.Marks = []profile.Mark{{Key: "boss/death", Value: 1}}
	c.Profile.Earn(profile.Earning{Run: 5, Mastery: 100})
	must(t, c.Profile.Buy("perk/scholar", 9))
	c.Wishes, c.Unlocked = profile.Wishes{Class: "class/thief", Tier: 2}, []string{"tier/2"}
}

func checkFormat2(t *testing.T, c *Contents, format int) {
	r := c.Run
	got := fmt.Sprint(r.Tier, r.Perks, r.Cinders, r.Worn[:card.Body], r.EXP, r.Ranked, r.Good, r.Lawful, r.Soul, r.Chests, r.Obsidian,
		c.Profile.Tiers().Highest(), c.Profile.Earnings, c.Profile.Perks(), c.Wishes.Tier, c.Unlocked)
	want := "2 [perk/scholar] [cinder/greed] [{weapon/shortbow []} {weapon/arming-sword []} {weapon/dagger [enchantment/daunting]}] 3 2 2 -1 40 1 2 2 [{5 100}] [perk/scholar] 2 [tier/2]"
	if format == 1 {
		want = "1 [] [] [{weapon/shortbow []} {weapon/arming-sword []} { []}] 0 0 0 0 0 0 0 1 [{5 20}] [] 0 []"
	}
	ct.Equal(t, "the character and the world", got, want)
}
