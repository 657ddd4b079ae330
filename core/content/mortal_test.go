package content_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/figure"
	"cindercrown/core/content/power"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const (
	deepWave, deepCrowd = 60, 60
	// reinforcements come each second, as they do in a wave until its crowd is whole.
	reinforcements = 10
	// lastStand is how long the best defence may hold out in a deep wave.
	lastStand = 60 * fixed.Second
)

var (
	defences = []stat.Stat{
		stat.MaxHP, stat.Armor, stat.Dodge, stat.Block, stat.Plating, stat.Shield, stat.Regen, stat.Lifesteal, stat.Taken, stat.Stamina,
	}
	finished = keep(nodes, func(c *card.Card) bool { return len(c.Branches) == 0 })
	revivers = keep(finished, func(c *card.Card) bool {
		return slices.ContainsFunc(figure.Of(&c.Item), func(f card.Figure) bool { return f.Key == "revive" }) || c.Name == "Death Wish"
	})
)

// fortress has every stack of every defensive power and boon, full Recovery, and as many of the nodes
// as fit, fully empowered.
func fortress(wanted ...*card.Card) run.Build {
	return fortified(run.NewBuild(class.Wanderer), wanted...)
}

// fortified is [fortress] for any hero.
func fortified(b run.Build, wanted ...*card.Card) run.Build {
	b.Base[stat.Cooldown] = stat.Cooldown.Cap()
	for _, c := range slices.Concat(power.All, boon.All) {
		if slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return slices.Contains(defences, m.Stat) }) {
			b.Cards = append(b.Cards, slices.Repeat([]*card.Card{c}, min(c.MaxStack, 10))...)
		}
	}
	for _, node := range wanted {
		if b.Highest(node.Ladder) == nil && b.HasRoomFor(node) {
			b.Cards = slices.Concat(b.Cards, node.Path(), slices.Repeat([]*card.Card{content.EmpowerOf(node)}, ability.Empowers))
		}
	}
	return b
}

// siege plays a deep wave until the hero falls. The hero casts as often as can be, and either stands,
// or paces and rolls.
func siege(t *testing.T, build run.Build, paces bool) {
	t.Helper()
	room := combat.NewTerrain(40, 40)
	f := combat.New(content.Book(), room, deepWave, fixed.Stream(1, "combat"), build.Loadout(), room.Bounds().Centre())
	b := &brawl{Fight: f, rand: fixed.Stream(1, "siege"), kinds: orcs, crowd: deepCrowd}
	for f.HeroBody().Alive() {
		if f.Tick == lastStand {
			t.Errorf("%s still stands (pacing: %v)", names(slices.Concat(build.Actives(), build.Passives(), build.OfKind("trait"))), paces)
			break
		}
		var in combat.Input
		if paces {
			in = pacing(f.Tick)
			in.Roll = f.Hero.Stamina > 1
		}
		for slot := range in.Orders {
			in.Orders[slot].Cast = !f.Holding(slot)
		}
		b.crowd = deepCrowd + reinforcements*int(f.Tick/fixed.Second)
		b.step(in)
	}
}

func names(cards []*card.Card) string {
	var all []string
	for _, c := range cards {
		all = append(all, c.ID)
	}
	return strings.Join(all, " + ")
}

func cardsOf(t *testing.T, ids string) (cards []*card.Card) {
	t.Helper()
	for id := range strings.FieldsSeq(ids) {
		i := slices.IndexFunc(nodes, func(c *card.Card) bool { return strings.HasSuffix(c.ID, "/"+id) })
		if i < 0 {
			t.Fatalf("there is no %s", id)
		}
		cards = append(cards, nodes[i])
	}
	return cards
}

func TestNoNodeAloneMakesTheHeroUnkillable(t *testing.T) {
	for _, node := range finished {
		siege(t, fortress(node), false)
	}
}

func TestTheBestDefencesFall(t *testing.T) {
	const passives = " undying rapid-recovery orbital-swarm"
	for _, ids := range []string{
		"invulnerability living-statue last-stand dimension-door",
		"divine-shield ninja-vanish shadow-realm now-you-see-me",
		"vampiric-guard lethal-precision mirror-dance omnislash",
		"full-restore totem-of-life vampiric-hunt adaptive-armor",
		"resurrection phoenix-guard death-wish resurrection-beacon",
		"time-stop frost-arrow/absolute-zero frost-nova/absolute-zero event-horizon",
		"time-stop invulnerability dimension-door earthquake-slam",
		"divine-domain ice-barricade mirror-wall glacier-path",
		"curse/death-mark humiliation mind-control-gas age-regression",
		"shadow-realm time-stop ninja-vanish bullet-time",
		"ninja-vanish spell-mirror glacier-path sword-rain",
		"titan army-of-me divine-domain frost-nova/absolute-zero",
	} {
		for _, paces := range []bool{false, true} {
			siege(t, fortress(cardsOf(t, ids+passives)...), paces)
		}
	}
}

func TestTheBestDefendedCharactersFall(t *testing.T) {
	const drinks = " booze/dwarven-stout booze/dwarven-stout booze/troll-sweat booze/troll-sweat"
	for hero, ids := range map[*class.Class]string{
		class.Knight: "gear/bulwark-of-law gear/plate-mail gear/scales-of-justice trait/ringing-guard trait/iron-reprisal " +
			"trait/planted-shield trait/boss-and-rim trait/second-oath trait/kings-cross",
		class.Paladin: "gear/tower-shield gear/plate-mail gear/soul-jar enchantment/mending trait/sanctum trait/thick-hide " +
			"trait/the-mountain trait/scar-tissue trait/cornered trait/tendon-cut",
		class.Mage: "gear/archmage-robe gear/ward-stone trait/spillway-ward trait/mana-barrier trait/windfall trait/puff-of-smoke " +
			"trait/defiance trait/pocket-sand",
		class.Wraith: "gear/wraith-shroud gear/angels-feather gear/buckler trait/soul-sip trait/slip-away trait/flow trait/long-wind " +
			"trait/arrow-catcher trait/held-breath",
		class.Chronomancer: "gear/pale-hourglass trait/quick-study trait/second-thought trait/shatterpoint trait/upheaval trait/matador trait/bellow",
	} {
		b := run.NewBuild(hero)
		b.Base[stat.Lawful], b.Base[stat.Strength] = fixed.Int(stat.Pole), stat.Strength.Cap()
		for id := range strings.FieldsSeq(ids + drinks) {
			add(&b, content.Card(id))
		}
		for _, paces := range []bool{false, true} {
			siege(t, fortified(b, cardsOf(t, "invulnerability time-stop full-restore divine-domain undying rapid-recovery")...), paces)
		}
	}
}

func TestDefencesDrawnAtRandomFall(t *testing.T) {
	for seed := range uint64(150) {
		rand := fixed.Stream(seed, "fortress")
		drawn := make([]*card.Card, 60)
		for i := range drawn {
			drawn[i] = finished[fixed.Below(&rand, len(finished))]
		}
		siege(t, fortified(drawHero(&rand, anyOf(&rand, trappings)), drawn...), seed%2 == 0)
	}
}

func TestAHordeHeldHelplessWearsTheHeroOut(t *testing.T) {
	for crowd, wears := range map[int]bool{5: false, 40: true} {
		b := newBrawl(content.Card("passive/regen"))
		b.crowd = crowd
		for b.Tick < 2*combat.MaxStrain && !b.Hero.Spent {
			b.refill()
			for i := 1; i < len(b.Bodies); i++ {
				b.Afflict(b.CastBy(b.HeroBody()), &b.Bodies[i], effect.Stun, effect.RestOfWave)
			}
			b.Step(combat.Input{})
		}
		foe := b.Nearest(combat.Search{From: b.HeroBody().Pos, Reach: 20 * fixed.Tile, Team: combat.Horde})
		freed := !b.Has(foe, effect.Stun) && b.Afflict(b.CastBy(b.HeroBody()), foe, effect.Stun, fixed.Second) == nil
		if b.Hero.Spent != wears || freed != wears || b.Tick < combat.MaxStrain-fixed.Second/2 {
			t.Errorf("with %d held, at tick %d: spent is %v, and freed %v", crowd, b.Tick, b.Hero.Spent, freed)
		}
	}
}

func TestAllRevivesTogetherWorkOnce(t *testing.T) {
	build := fortress(revivers...)
	if held := len(build.Actives()) + len(build.Passives()); held != len(revivers) || held < 6 {
		t.Fatalf("the hero holds %d of %s", held, names(revivers))
	}
	room := combat.NewTerrain(40, 40)
	f := combat.New(content.Book(), room, 1, fixed.Stream(1, "combat"), build.Loadout(), room.Bounds().Centre())
	foe := f.Spawn(f.BreedOf(enemy.Dummy, combat.Horde), room.Bounds().Centre().Add(fixed.V(fixed.Tile, 0))).Self
	falls := 0
	for f.HeroBody().Alive() && f.Tick < lastStand {
		var in combat.Input
		for slot := range in.Orders {
			in.Orders[slot].Cast = !f.Holding(slot)
		}
		f.Step(in)
		if hero := f.HeroBody(); f.Tick > fixed.Second && hero.Flags&combat.Undying == 0 {
			if blow := f.CastBy(&f.Bodies[foe.Slot]); f.Execute(&blow, hero) {
				falls++
			}
		}
	}
	if falls != 2 || f.HeroBody().Alive() {
		t.Errorf("%d lethal blows, and alive is %v: want death at the second", falls, f.HeroBody().Alive())
	}
}
