package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const conjureTime = 10 * Second

var (
	conjureImp = &Kind{
		Item: Item{ID: "ally/imp", Triggers: Hardy}, Name: "Imp", Look: "ally_imp", Text: "Small, quick and all claws.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 200, stat.Speed: 180}), Blow: 90, Radius: 8 * Px,
		Attacks: []Attack{{
			Reach: Tile, WindUp: Second / 10, Recover: Second / 10, Cooldown: Second * 2 / 3,
			Do: Strike{Shape: Arc(2*Tile, 120*Degree), Cue: &Cue{Look: "conjure_claw", Sound: "sword"}, Do: Damage(100)},
		}},
	}

	conjureSkeleton = conjureBones("ally/skeleton", "Skeleton", "It came back for one more fight, and brought friends.", 65)
	conjureRisen    = conjureBones("ally/risen", "Risen", "One of very many.", 35)
	conjureLich     = &Status{Name: "necromancy", Look: "conjure_lich", Triggers: []Trigger{{
		On: combat.OnKill, If: Chance(35 * Percent), Do: Summon{Kind: conjureRisen, For: conjureTime / 2, Most: 24},
	}}}

	conjureGolem = &Kind{
		Item: Item{ID: "ally/golem", Triggers: Hardy}, Name: "Golem", Look: "ally_golem", Text: "A wall that hits back.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 400, stat.Speed: 100, stat.Armor: 40}), Blow: 140, Radius: 14 * Px, Weight: combat.Heavy,
		Attacks: []Attack{{
			Reach: Tile, WindUp: Second / 3, Recover: Second / 3, Cooldown: Second * 3 / 2,
			Do: Each{
				Strike{Shape: Circle(5 * Tile / 2), Cue: &Cue{Look: "conjure_slam", Sound: "slam"}, Do: Damage(100)},
				Strike{Shape: Circle(4 * Tile), Do: Lay(Taunt, 2*Second)},
			},
		}},
	}
	conjureTitan = &Kind{
		Item: Item{ID: "ally/titan", Triggers: Hardy}, Name: "Titan", Look: "ally_titan", Text: "A mountain, woken early.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 1000, stat.Speed: 100, stat.Armor: 40}), Blow: 300, Radius: 22 * Px, Weight: combat.Massive,
		Attacks: []Attack{{
			Reach: 3 * Tile, WindUp: Second / 3, Recover: Second / 3, Cooldown: Second * 4 / 3,
			Do: Strike{
				Shape: Circle(9 * Tile / 2), Cue: &Cue{Look: "conjure_stomp", Sound: "explosion"},
				Do: Damage(100).And(Lay(Airborne, Second*2/3), Lay(Taunt, 3*Second)),
			},
		}, {
			Reach: 9 * Tile, WindUp: Second / 3, Recover: Second / 3, Cooldown: Second * 4 / 3,
			Do: Shoot{Range: 9 * Tile, Missile: &Missile{
				Look: "conjure_boulder", Speed: 5 * Px, Radius: Tile, Damage: 100 * Percent, Pierce: stat.Endless, Plain: true,
			}},
		}},
	}
	conjureLooming  = &Status{Name: "looming", Look: "summons_beast"}
	conjureTowering = &Status{Name: "towering", Look: "conjure_towering", Flags: combat.Unstoppable}

	conjureSpirit = &Kind{
		Item: Item{ID: "ally/spirit"}, Name: "Spirit", Look: "ally_spirit", Text: "It carries a cold lantern, and nothing can touch it.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 50, stat.Speed: 160}), Blow: 140, Radius: 8 * Px, Standoff: 4 * Tile,
		Attacks: []Attack{{
			Reach: 7 * Tile, WindUp: Second / 10, Recover: Second / 10, Cooldown: Second * 2 / 3,
			Do: Shoot{Missile: &Missile{
				Look: "conjure_wisp", Speed: 7 * Px, Radius: 8 * Px, Type: combat.Frost, Damage: 100 * Percent,
				Pierce: 3, Plain: true, Then: Lay(Chill, 2*Second),
			}},
		}},
	}
	conjureHaunt = conjureOne(conjureSpirit, &Status{Name: "ethereal", Look: "conjure_ethereal", Flags: combat.Aloof})
	conjureRider = &Missile{
		Look: "conjure_rider", Speed: 4 * Px, Radius: 18 * Px, Type: combat.Frost, Damage: 220 * Percent,
		Pierce: stat.Endless, Plain: true, Lasts: Second * 3 / 2, Then: Lay(Fear, Second),
	}
)

// conjureBones is a skeleton. Its swing shows nothing, so that dozens stay readable.
func conjureBones(id, name, text string, blow int64) *Kind {
	return &Kind{
		Item: Item{ID: id, Triggers: Hardy}, Name: name, Look: "ally_skeleton", Text: text,
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 100, stat.Speed: 150}), Blow: blow, Radius: 8 * Px, Weight: combat.Light,
		Attacks: []Attack{{
			Reach: Tile, WindUp: Second / 6, Recover: Second / 6, Cooldown: Second * 4 / 5,
			Do: Strike{Shape: Arc(2*Tile, 170*Degree), Do: Damage(100)},
		}},
	}
}

// conjureOne raises an ally in a circle, with a status that is its nature.
func conjureOne(kind *Kind, nature *Status) Effect {
	return Each{
		Deploy(Summon{Kind: kind, For: conjureTime}, Lay(nature, RestOfWave)),
		Show{Shape: Circle(3 * kind.Radius), Cue: &Cue{Look: "conjure_circle", Sound: "orb"}},
	}
}

// conjureBeside aims a little way from the hero, towards the foes.
func conjureBeside(do Effect) Effect { return Ahead{Distance: 2 * Tile, Do: do} }

// conjureRank launches a line abreast from behind the hero, the way that the cast is aimed.
type conjureRank struct {
	Riders int
	Rider  *Missile
}

const conjureFile = 40 * Px

func (r conjureRank) Apply(f *combat.Fight, c combat.Cast) {
	hero, across := f.Origin(c), c.Dir.Turned(90*Degree)
	for n := range r.Riders {
		at := hero.Sub(c.Dir.Times(4 * Tile)).Add(across.Times(fixed.Length(2*n-r.Riders+1) * conjureFile / 2))
		f.Launch(c, r.Rider, f.Terrain.Slide(hero, at, 8*Px))
	}
}

func (r conjureRank) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	length := r.Rider.Speed * fixed.Length(r.Rider.Lasts)
	return append(areas, combat.Area{Shape: Line(length, fixed.Length(r.Riders)*conjureFile), At: f.Origin(c).Sub(c.Dir.Times(4 * Tile)), Dir: c.Dir})
}

func init() { Trees.Add(conjure) }

var conjure = ability.Tree{Rarity: stat.Legendary, Base: ability.Node{
	Name: "Summon", Icon: card.Icon{Glyph: "conjure", Element: card.Frost},
	Text:     "Summon an imp for {lasts}. It draws attacks, and claws the foes in front of it for {blow}.",
	Cooldown: conjureTime, Reach: 8 * Tile,
	Cast: conjureBeside(conjureOne(conjureImp, &Status{Name: "winged", Look: "conjure_winged"})),
	Branches: []ability.Node{{
		Name: "Skeleton", Icon: card.Icon{Badge: "skull"},
		Text: "Raise {count} skeletons for {lasts}. They are frail, but swarm your foes and slash for {blow} each.",
		Cast: conjureBeside(Ring{Count: 3, Radius: Tile, From: AtAim, Do: conjureOne(conjureSkeleton, conjureLooming)}),
		Branches: []ability.Node{{
			Name: "Army of Dead", Icon: card.Icon{Glyph: "conjure_army", Element: card.Venom},
			Text: "Raise {count} dead who slash for {blow}. For {necromancy}, {chance} of your kills rise to join them, up to {most}.",
			Cast: Each{
				Self{Do: Show{Shape: Circle(3 * Tile), Cue: &Cue{Look: "conjure_graves", Sound: "roar"}}},
				Ring{Count: 12, Radius: 5 * Tile / 2, Do: Deployment{Summon: Summon{Kind: conjureRisen, For: conjureTime, Most: 24}}},
				Gain(conjureLich, conjureTime/2),
			},
		}},
	}, {
		Name: "Golem", Icon: card.Icon{Badge: "shield"},
		Text: "Summon a slow, sturdy golem for {lasts}. It taunts foes, and slams all around it for {blow}.",
		Cast: conjureBeside(conjureOne(conjureGolem, conjureLooming)),
		Branches: []ability.Node{{
			Name: "Titan", Icon: card.Icon{Glyph: "conjure_titan", Element: card.Steel},
			Text: "A titan rises for {lasts}. It stomps crowds into the air and bowls boulders through them, for {blow}.",
			Cast: Ahead{Distance: 7 * Tile / 2, Do: conjureOne(conjureTitan, conjureTowering)},
		}},
	}, {
		Name: "Spirit", Icon: card.Icon{Badge: "spiral"},
		Text: "Summon a spirit for {lasts}. Nothing can touch it, and from afar its piercing bolts chill for {blow}.",
		Cast: conjureBeside(conjureHaunt),
		Branches: []ability.Node{{
			Name: "Phantom Legion", Icon: card.Icon{Glyph: "conjure_legion", Element: card.Shadow},
			Text: "Your spirit calls {count} ranks of ghost riders. They charge through foes for {damage} and put them to flight.",
			Aim:  combat.AtCrowd,
			Cast: Each{Repeat(3, Second*2/3, conjureRank{Riders: 6, Rider: conjureRider}), conjureBeside(conjureHaunt)},
		}},
	}},
}}
