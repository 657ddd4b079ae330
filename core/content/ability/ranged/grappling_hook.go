package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const (
	hookReach     = 7 * Tile
	hookTime      = Second / 3
	hookZipReach  = 11 * Tile
	hookZipTime   = Second * 2 / 3
	hookSwingTime = Second * 3 / 5
	hookAloft     = combat.Immune | combat.Phasing | combat.Aloft
)

var (
	hookFired   = &Cue{Sound: "bow"}
	hookLanding = Each{Show{Cue: &Cue{Look: "hook_landing", Sound: "bow"}}, Ring{Count: 8, Do: Shoot{Range: 5 * Tile, Missile: &Missile{
		Look: "arrow", Speed: 9 * Px, Radius: 6 * Px, Damage: 320 * Percent,
	}}}}
	hookVolley = Shoot{Extra: 4, Spread: 12 * Degree, Cue: hookFired, Missile: &Missile{
		Look: "arrow", Speed: 10 * Px, Radius: 5 * Px, Damage: 130 * Percent, Pierce: 1,
	}}

	hookRiding = Gain(&Status{
		Name: "zipline", Look: "hook_riding", Flags: hookAloft, Every: Second / 15,
		Pulse: Sighted{Reach: hookReach, Do: Shoot{Range: hookReach, Missile: &Missile{Look: "arrow", Speed: 11 * Px, Radius: 5 * Px, Damage: 120 * Percent}}},
	}, hookZipTime)

	hookMomentum = Gain(&Status{Name: "momentum", Look: "hook_momentum", Mods: []stat.Mod{stat.Times(stat.Speed, 140)}}, 3*Second)
	// hookHeft counts the foes that the ball has gone through.
	hookHeft = &Status{Name: "heft", MaxStacks: 10}
)

func init() { Trees.Add(hookTree) }

var hookTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Grappling Hook", Icon: card.Icon{Glyph: "hook_line", Element: card.Holy},
	Text:     "Hook a spot up to {aim} away and fly to it over the crowd. You land in a ring of {count} arrows of {damage}.",
	Cooldown: 5 * Second, Reach: hookReach, Aim: combat.AlongStick, When: Foes{Count: 2, Within: 3 * Tile}, Moves: true,
	Cast: hookTo("hook_line", hookTime,
		Dash{Wake: Wake(0, hookTime, nil, hookLanding)}, GainExactly(&Status{Name: "reeling", Look: "hook_reeling", Flags: hookAloft}, hookTime),
	),
	Branches: []ability.Node{{
		Name: "Zipline", Icon: card.Icon{Badge: "speed"},
		Text:  "Ride a line of {aim} over the crowd, loosing arrows of {damage} all the way down.",
		Reach: hookZipReach, Moves: true,
		Cast: hookTo("hook_zipline", hookZipTime, hookRiding, Dash{Wake: Wake(0, hookZipTime, nil, hookLanding)}),
		Branches: []ability.Node{{
			Name: "Lightning Zip", Icon: card.Icon{Glyph: "hook_lightning", Element: card.Storm},
			Text:     "Ride the line as lightning, hitting all in your path for {damage2}. It stays live for {lasts3}, shocking for {damage4}.",
			Cooldown: 6 * Second, Moves: true,
			Cast: hookTo("hook_lightning", hookZipTime, hookRiding,
				Dash{Wake: Wake(3*Tile/2, hookZipTime, Each{Show{Cue: &Cue{Look: "hook_zap"}}, Damage(400).As(combat.Lightning)}, hookLanding)},
				hookWire{&Zone{Lasts: 3 * Second, Every: Second / 2, Beat: hookShock{&Cue{Look: "hook_wire"}, Damage(80).As(combat.Lightning)}}},
			),
		}},
	}, {
		Name: "Hook Shot", Icon: card.Icon{Badge: "hook"},
		Text:     "Pull the toughest foe to you instead, and hit it for {damage} and {shots} arrows of {damage2}. Bosses stay put.",
		Cooldown: 4 * Second, Reach: 9 * Tile, Aim: combat.AtToughest, When: And{},
		Cast: hookReel("hook_shot", Second/2, Damage(400), hookVolley),
		Branches: []ability.Node{{
			Name: "Get Over Here", Icon: card.Icon{Glyph: "hook_harpoon", Element: card.Fire},
			Text:     "The foe is stunned for {stun} and met with a sure critical hit of {damage}. Fire of {damage2} erupts behind it.",
			Cooldown: 5 * Second,
			Cast: hookReel("hook_harpoon", 2*Second,
				Hit{Damage: 700 * Percent, Crit: 100 * Percent, Sure: true},
				Strike{
					Shape: Arc(5*Tile, 70*Degree), From: AtAim, Others: true, Cue: &Cue{Look: "hook_eruption", Sound: "explosion"},
					Do: Damage(300).As(combat.Fire),
				},
				hookVolley,
			),
		}},
	}, {
		Name: "Swing", Icon: card.Icon{Badge: "orbit"},
		Text: "Swing round the hook in an arc, kicking foes for {damage}. You land {speed} faster for {momentum}.",
		Cast: hookSwinging("hook_swing", Wake(Tile, hookSwingTime, Damage(200).And(Push{Distance: Tile}), Each{hookMomentum, hookLanding})), Moves: true,
		Branches: []ability.Node{{
			Name: "Wrecking Ball", Icon: card.Icon{Glyph: "hook_wrecking", Element: card.Steel},
			Text:     "Swing through foes for {damage}, then crash down for {damage2}, +{per_stack} for each foe hit (up to {stacks}).",
			Cooldown: 6 * Second, Moves: true,
			Cast: hookSwinging("hook_ball", Wake(3*Tile/2, hookSwingTime,
				Damage(300).And(Push{Distance: 2 * Tile}, Gain(hookHeft, Second)),
				Each{PerStack{Status: hookHeft, Bonus: 20 * Percent, Do: Strike{
					Shape: Circle(4 * Tile), Cue: &Cue{Look: "hook_crash", Sound: "explosion"}, Do: Damage(400).And(Push{Distance: Tile}),
				}}, Clear{Status: hookHeft}, hookMomentum, hookLanding},
			)),
		}},
	}},
}}
