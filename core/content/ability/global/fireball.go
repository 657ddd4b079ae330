package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	fireballReach = 9 * Tile
	fireballSkip  = 3 * Tile
)

var (
	fireballBurn   = Fester(Burn, 40, 3*Second)
	fireballCast   = &Cue{Sound: "fireball"}
	fireballSplash = fireballSplashOf("fireball_splash")
)

func fireballSplashOf(look string) Effect {
	return Strike{Shape: Circle(3 * Tile / 2), From: AtAim, Cue: &Cue{Look: look}, Do: fireballBurn}
}

// fireballOf gives a missile what all fireballs share.
func fireballOf(m Missile) *Missile {
	m.Radius, m.Type = 8*Px, combat.Fire
	return &m
}

func fireballBlast(look string, radius fixed.Length, damage int64) Strike {
	return Strike{Shape: Circle(radius), From: AtAim, Cue: &Cue{Look: look, Sound: "explosion"}, Do: Damage(damage).As(combat.Fire).And(fireballBurn)}
}

// fireballSkips has a meteor bounce on from where it struck, like a stone over water.
func fireballSkips(times int) Effect {
	landing := Each{fireballBlast("fireball_crater", 2*Tile, 220)}
	if times > 1 {
		landing = append(landing, fireballSkips(times-1))
	}
	return Ahead{Distance: fireballSkip, From: AtAim, Do: phrase.Lob("fireball_skip", Second/3, landing)}
}

var (
	fireballMeteor = &Zone{Look: "fireball_meteor", Lasts: Second * 3 / 5, End: Each{fireballBlast("fireball_impact", 3*Tile, 450), fireballSkips(3)}}

	fireballStream = &Zone{Look: "fireball_stream", Lasts: 2 * Second, Follows: true, Every: Second / 8, Beat: Each{
		Shoot{Cue: fireballCast, Missile: fireballOf(Missile{Look: "fireball_gout", Speed: 7 * Px, Damage: 40 * Percent, Then: fireballBlast("fireball_pop", 3*Tile/2, 50)})},
		Track{Reach: fireballReach, Turn: 30 * Degree},
	}}

	fireballPhoenix = &Zone{
		Look: "fireball_phoenix", Shape: Circle(3 * Tile / 2), Lasts: 5 * Second / 2, Speed: 5 * Px, Seeks: 6 * Degree,
		Once: true, Forgets: Second * 5 / 6, Pulse: Damage(140).As(combat.Fire).And(fireballBurn),
		End: Each{
			fireballBlast("fireball_rebirth", 3*Tile, 250),
			Ring{Count: 5, From: AtAim, Do: Shoot{From: AtAim, Missile: fireballOf(Missile{
				Look: "fireball_chick", Speed: 4 * Px, Damage: 100 * Percent, Homing: 540, Plain: true, Lasts: 2 * Second, Then: fireballSplash,
			})}},
		},
	}

	fireballWall = Shoot{Cue: fireballCast, Missile: fireballOf(Missile{
		Look: "fireball", Speed: 6 * Px, Damage: 180 * Percent, Then: fireballSplash,
		End: Ahead{Turn: 90 * Degree, Distance: -7 * Tile / 2, From: AtAim, Do: Place{From: AtAim, Zone: &Zone{
			Look: "fireball_wall", Shape: Line(7*Tile, Tile), Lasts: 3 * Second, Most: 6, Every: Second / 3,
			Pulse: Damage(25).As(combat.Fire).And(fireballBurn),
		}}},
	})}
	// Lava only burns, so that pools which overlap do not add up.
	fireballLava = &Zone{
		Look: "fireball_lava", Shape: Circle(3 * Tile / 2), Lasts: 4 * Second, Merges: true, Most: 12, Every: Second / 2,
		Pulse: Fester(Burn, 60, 3*Second/2),
	}
)

func init() { Trees.Add(fireball) }

var fireball = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Fireball", Icon: card.Icon{Glyph: "fireball", Element: card.Fire},
	Text:     "Hurl a fireball for {damage}. Its splash sets foes burning for {burn_rate} a second, for {burn}.",
	Cooldown: 3 * Second, Reach: fireballReach,
	Cast: Shoot{Cue: fireballCast, Missile: fireballOf(Missile{Look: "fireball", Speed: 6 * Px, Damage: 180 * Percent, Then: fireballSplash})},
	Branches: []ability.Node{{
		Name: "Bouncing Fireball", Icon: card.Icon{Badge: "bounce"},
		Text: "The fireball bounces between foes {bounces} times, hitting for {damage} and spreading its fire each time.",
		Cast: Shoot{Cue: fireballCast, Missile: fireballOf(Missile{
			Look: "fireball_bouncing", Speed: 4 * Px, Damage: 180 * Percent, Bounce: 3, Repeats: true,
			Then: fireballSplashOf("fireball_bounce"),
		})},
		Branches: []ability.Node{{
			Name: "Meteor", Icon: card.Icon{Glyph: "fireball_meteor"},
			Text:     "A meteor hits the crowd for {damage}, then bounces on through it, leaving a trail of craters for {damage2} each.",
			Cooldown: 4 * Second, Aim: combat.AtCrowd,
			Cast: Each{Show{Cue: fireballCast}, Place{From: AtAim, Zone: fireballMeteor}},
		}},
	}, {
		Name: "Exploding Fireball", Icon: card.Icon{Badge: "area"},
		Text: "The fireball hits for {damage} and explodes: all within {radius} take {damage2} and burn.",
		Cast: Shoot{Cue: fireballCast, Missile: fireballOf(Missile{
			Look: "fireball_heavy", Speed: 5 * Px, Damage: 180 * Percent, Then: fireballBlast("explosion", 5*Tile/2, 120),
		})},
		Branches: []ability.Node{{
			Name: "Fire Stream", Icon: card.Icon{Glyph: "fireball_stream"},
			Text:     "A dragon's head pours fireballs at your foes for {lasts}. Each hits for {damage} and explodes for {damage2}.",
			Cooldown: 5 * Second,
			Cast:     Place{Zone: fireballStream},
		}},
	}, {
		Name: "Seeking Fireball", Icon: card.Icon{Badge: "homing"},
		Text: "Loose {shots} burning skulls that hunt foes down, each hitting for {damage} and setting them burning.",
		Cast: Shoot{Cue: fireballCast, Extra: 2, Spread: 60 * Degree, Missile: fireballOf(Missile{
			Look: "fireball_seeking", Speed: 4 * Px, Damage: 110 * Percent, Homing: 400, Lasts: 5 * Second / 2,
			Then: fireballSplashOf("fireball_haunt"),
		})},
		Branches: []ability.Node{{
			Name: "Phoenix Dive", Icon: card.Icon{Glyph: "fireball_phoenix"},
			Text:     "A phoenix swoops through foes for {damage} a pass, dives for {damage2}, and is reborn as {count} seeking chicks.",
			Cooldown: 5 * Second,
			Cast:     Each{Show{Cue: fireballCast}, Place{Zone: fireballPhoenix}},
		}},
	}, {
		Name: "Flame Wall", Icon: card.Icon{Badge: "wall"},
		Text: "A wall of fire {length} long stands for {lasts} where the fireball lands, searing again and again for {damage2}.",
		Cast: fireballWall,
		Branches: []ability.Node{{
			Name: "Floor is Lava", Icon: card.Icon{Glyph: "fireball_lava"},
			Text: "The ground melts where you walk, burning for {burn_rate3} a second. Each cast makes it all erupt for {damage3}.",
			Cast: Each{fireballWall, phrase.AtEvery{Zone: fireballLava, Do: Strike{
				Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "fireball_geyser", Sound: "explosion"}, Do: Damage(90).As(combat.Fire),
			}}},
			Triggers: []Trigger{{On: combat.OnTick, If: Every(Second / 3), Do: Place{Zone: fireballLava}}},
		}},
	}},
}}
