package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	turretTime  = 10 * Second
	turretReach = 8 * Tile
)

func turretKind(id, name, look, text string, attacks ...Attack) *Kind {
	return &Kind{
		Item: Item{ID: id}, Name: name, Look: look, Text: text, Attacks: attacks,
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 200, stat.Speed: 0}), Blow: 100, Radius: 11 * Px, Weight: combat.Anchored,
	}
}

// turretGun fires as the hero would, so many times a second.
type turretGun struct {
	ForHero
	Shots int `figure:"rate,Shots a second"`
}

func turretFires(rate int, do Effect) Attack {
	return Attack{Reach: turretReach, Cooldown: Second / fixed.Ticks(rate), Do: turretGun{ForHero: ForHero{Do: do}, Shots: rate}}
}

func turretBolt(look string, damage int64) Shoot {
	return Shoot{From: AtAim, Missile: &Missile{Look: look, Speed: 9 * Px, Radius: 5 * Px, Damage: fixed.Int(damage)}}
}

func turretSummon(kind *Kind, most int) Summon {
	return Summon{Kind: kind, For: turretTime, Most: most}
}

// turretMount is the status that a turret bears for as long as it stands. It is out of the horde's
// reach, or a crowd would tear it down before its second shot.
func turretMount(s Status, lasts fixed.Ticks) Afflict {
	s.Flags = combat.Aloof | combat.Phasing
	return Lay(&s, lasts)
}

// turretWorks sets a turret down.
func turretWorks(kind *Kind, s Status) Effect {
	return InPath{Least: 2 * Tile, Most: 2 * Tile, Do: Deploy(turretSummon(kind, 2), turretMount(s, turretTime-2))}
}

func turretMend(look string) Effect {
	return Strike{Shape: Circle(7 * Tile), From: AtAim, Friends: true, Others: true, Cue: &Cue{Look: look}, Do: Mend{Share: 6 * Percent}}
}

var (
	turretPlain = turretKind("ally/turret", "Turret", "ally_turret", "A crossbow on legs that needs no hand.",
		turretFires(2, turretBolt("arrow", 110)))
	turretRapid = turretKind("ally/rapid-turret", "Rapid Turret", "ally_turret_rapid", "Fed from a drum, and never short of darts.",
		turretFires(6, turretBolt("turret_dart", 55)))
	turretNest = turretKind("ally/minigun-nest", "Minigun Nest", "ally_turret_nest", "It does not aim so much as water the ground.",
		turretFires(20, Astray{Half: 14 * Degree, Do: Shoot{From: AtAim, Missile: turretTracer}}))
	turretSentry = turretKind("ally/sentry", "Sentry", "ally_turret_rapid", "One post of a fence of lightning.",
		turretFires(2, turretBolt("turret_dart", 55)))
	turretCannon = turretKind("ally/cannon-turret", "Cannon Turret", "ally_turret_cannon", "Slow to load, and worth the wait.", Attack{
		Reach: turretReach, WindUp: Second / 4, Recover: Second / 3, Cooldown: 3 * Second / 2,
		Do: ForHero{Do: Shoot{From: AtAim, Cue: &Cue{Look: "turret_smoke", Sound: "slam"}, Missile: &Missile{
			Look: "turret_ball", Speed: 6 * Px, Radius: 7 * Px, Damage: 150 * Percent,
			Then: Strike{Shape: Circle(7 * Tile / 4), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"}, Do: Damage(280).As(combat.Fire)},
		}}},
	})
	turretMortar = turretKind("ally/artillery-platform", "Artillery Platform", "ally_turret_mortar", "No wall is high enough.")
	turretMender = turretKind("ally/healing-turret", "Healing Turret", "ally_turret_mender", "It mends whoever keeps near.")
	turretBeacon = turretKind("ally/resurrection-beacon", "Resurrection Beacon", "ally_turret_beacon", "A light to find the way back by.")

	turretMounted = Status{Name: "mounted", Look: "turret_mounted"}
	turretTracer  = &Missile{Look: "turret_tracer", Speed: 12 * Px, Radius: 5 * Px, Damage: 30 * Percent, Pierce: 1, Then: Push{Distance: Tile / 6, Along: true}}
)

// turretFence strikes along the lines from the target to the next two of its kind in reach.
type turretFence struct {
	Reach fixed.Length
	Wire  Strike
}

func (w turretFence) Apply(f *combat.Fight, c combat.Cast) {
	post, wires := f.Living(c.Target), 0
	for i := int(post.Self.Slot) + 1; i < len(f.Bodies) && wires < 2; i++ {
		if b := &f.Bodies[i]; b.Alive() && f.KindOf(b) == f.KindOf(post) && b.Pos.Within(c.At, w.Reach) {
			way := b.Pos.Sub(c.At)
			wires++
			w.Wire.Shape, c.Dir = Line(way.Len(), Tile*2/3), way.Dir()
			w.Wire.Apply(f, c)
		}
	}
}

// turretStands holds while there is an ally of a kind.
type turretStands struct {
	Kind *Kind `figure:"-"`
}

func (s turretStands) Holds(f *combat.Fight, _ combat.Cast) bool { return f.Allies(s.Kind) > 0 }

func init() { Trees.Add(turretTree) }

var turretTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Turret", Icon: card.Icon{Glyph: "turret", Element: card.Steel},
	Text:     "Set down a turret that foes cannot harm. For {lasts} it shoots {rate} of your arrows a second, for {damage}.",
	Cooldown: turretTime, Reach: 7 * Tile,
	Cast: turretWorks(turretPlain, turretMounted),
	Branches: []ability.Node{{
		Name: "Rapid Fire Turret", Icon: card.Icon{Badge: "speed"},
		Text: "The turret shoots {rate} lighter darts a second, for {damage} each.",
		Cast: turretWorks(turretRapid, turretMounted),
		Branches: []ability.Node{{
			Name: "Minigun Nest", Icon: card.Icon{Glyph: "turret_nest", Element: card.Fire},
			Text: "It hoses out {rate} piercing rounds a second for {damage}, driving foes back, then blows up for {damage2}.",
			Cast: turretWorks(turretNest, Status{Name: "overheating", Look: "turret_hot", End: Each{
				Strike{Shape: Circle(3 * Tile), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"}, Do: Damage(500).As(combat.Fire)},
				Dismiss{},
			}}),
		}, {
			Name: "Sentry Network", Icon: card.Icon{Glyph: "turret_network", Element: card.Storm},
			Text: "Set {count} turrets around you, joined by lightning that shocks foes on the lines for {damage2} a jolt.",
			Cast: Ring{Count: 3, Radius: 7 * Tile / 2, Do: Deploy(turretSummon(turretSentry, 6), turretMount(Status{
				Name: "wired", Look: "turret_wired", Every: Second / 3,
				Pulse: turretFence{Reach: 8 * Tile, Wire: Strike{From: AtAim, Cue: &Cue{Look: "turret_wire"}, Do: Damage(120).As(combat.Lightning)}},
			}, turretTime))},
		}},
	}, {
		Name: "Cannon Turret", Icon: card.Icon{Badge: "area"},
		Text: "The turret fires slow cannonballs that hit for {damage} and explode for {damage2} within {radius}.",
		Cast: turretWorks(turretCannon, turretMounted),
		Branches: []ability.Node{{
			Name: "Artillery Platform", Icon: card.Icon{Glyph: "turret_artillery", Element: card.Fire},
			Text: "It shells the thickest crowd within {reach}, over walls, for {damage} within {radius}.",
			Cast: turretWorks(turretMortar, Status{Name: "shelling", Look: "turret_mounted", Every: 7 * Second / 4, Pulse: Pick{
				Reach: 16 * Tile, By: combat.AtCrowd, From: AtAim, OverWalls: true, Cue: &Cue{Look: "turret_lob", Sound: "slam"},
				Do: After(Second*2/3, Strike{
					Shape: Circle(4 * Tile), From: AtAim, Cue: &Cue{Look: "turret_shellburst", Sound: "explosion"},
					Do: Damage(700).As(combat.Fire).And(Lay(Airborne, Second/2)),
				}),
			}}),
		}},
	}, {
		Name: "Healing Turret", Icon: card.Icon{Badge: "heart"},
		Text: "The turret shoots nothing. Each second it heals you and your allies within {radius} by {heal}.",
		When: CasterBelow(90 * Percent),
		Cast: turretWorks(turretMender, Status{Name: "mending", Look: "turret_mounted", Every: Second, Pulse: turretMend("turret_mend")}),
		Branches: []ability.Node{{
			Name: "Resurrection Beacon", Icon: card.Icon{Glyph: "turret_beacon", Element: card.Holy},
			Text: "It heals, and sears foes for {damage}. Once a wave, if you fall while it stands, you rise with {revive} health.",
			When: And{}, // it must be standing before it is needed
			Cast: turretWorks(turretBeacon, Status{Name: "shining", Look: "turret_shining", Every: Second, Pulse: Each{
				turretMend("turret_bless"),
				Strike{Shape: Circle(3 * Tile), From: AtAim, Do: Damage(70).As(combat.Holy)},
			}}),
			Triggers: []Trigger{{On: combat.OnLethal, If: turretStands{turretBeacon}, Do: Revive{Share: 50 * Percent, Then: Strike{
				Shape: Circle(5 * Tile), Cue: &Cue{Look: "turret_resurrect", Sound: "level_up"},
				Do: Damage(600).As(combat.Holy).And(Push{Distance: 3 * Tile}),
			}}}},
		}},
	}},
}}
