package bot_test

import (
	"testing"

	"cindercrown/core/bot"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/class"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// duel sets the bot, with one weapon, against a boss alone as it is on wave 1. Double damage stands
// for the other weapon and a floor's cards.
func duel(t *testing.T, kind *combat.Kind, slot combat.Slot, seed uint64) (f *combat.Fight, won bool) {
	t.Helper()
	player, err := bot.New([...]string{combat.Ranged: "smart", combat.Melee: "melee-berserker"}[slot])
	if err != nil {
		t.Fatal(err)
	}
	hero := combat.Loadout{Class: &class.Trainee.Kind, Base: stat.Hero.With(stat.Values{stat.MaxHP: 300, stat.Damage: 200})}
	hero.Weapons[slot] = [...]*combat.Item{&gear.Shortbow.Item, &gear.ArmingSword.Item}[slot]
	r, room := run.New(seed, class.Wanderer), combat.NewTerrain(40, 40)
	f = combat.New(content.Book(), room, 1, fixed.Stream(seed, "duel"), hero, room.Bounds().Centre())
	foe := f.Spawn(f.BreedOf(kind, combat.Horde), f.HeroBody().Pos.Add(fixed.V(200*fixed.Px, 0))).Self
	for r.Fight = f; f.Living(foe) != nil && f.HeroBody().Alive() && f.Tick < 180*fixed.Second; {
		f.Step(player.Input(r))
	}
	return f, f.Living(foe) == nil
}

func TestEachFloorBossFallsToASwordAloneAndToABowAlone(t *testing.T) {
	const duels = 3
	for _, kind := range []*combat.Kind{
		boss.Warlord, boss.PowderKing, boss.SporeMother, boss.WidowQueen, boss.RimeJarl,
		boss.WinterWitch, boss.ForgeColossus, boss.SlagDrake, boss.BoneBishop,
	} {
		for slot, longest := range [...]fixed.Ticks{combat.Ranged: 55 * fixed.Second, combat.Melee: 75 * fixed.Second} {
			var length fixed.Ticks
			var lost int64
			for seed := range uint64(duels) {
				f, won := duel(t, kind, combat.Slot(slot), seed)
				if length, lost = length+f.Tick/duels, lost+(300-f.HeroBody().HP)/duels; !won {
					t.Errorf("%s beat the %v weapon on seed %d", kind.ID, combat.Slot(slot), seed)
				}
			}
			t.Logf("%s, %v: %v s and %d HP", kind.ID, combat.Slot(slot), length.Seconds(), lost)
			if length < 30*fixed.Second || length > longest {
				t.Errorf("%s lasts %v s against the %v weapon", kind.ID, length.Seconds(), combat.Slot(slot))
			}
		}
	}
}
