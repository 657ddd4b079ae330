package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const (
	totemTime  = 8 * Second
	totemReach = 4 * Tile
	// totemLinger is how long a blessing outlasts the ring, so that a hero on the move need only pass by.
	totemLinger = 3 * Second
)

// totemBlessing strengthens the hero and allies in a totem's ring.
func totemBlessing(look string, more Effect, mods ...stat.Mod) Effect {
	return Strike{Shape: Circle(totemReach), From: AtAim, Friends: true, Do: Each{
		Lay(&Status{Name: "blessing", Look: look, Mods: mods}, totemLinger), more,
	}}
}

// totemPole returns a totem, which drums once a second.
func totemPole(look string, beat Effect, onFoes ...Effect) Effect {
	return Place{From: AtAim, Zone: &Zone{
		Look: look, Shape: Circle(totemReach), Lasts: totemTime, Most: 2, Every: Second, Beat: beat, Pulse: Damage(50).And(onFoes...),
	}}
}

// totemPlant sets things down between the hero and the foe, near enough that the hero is in the ring.
func totemPlant(what ...Effect) Effect {
	return InPath{Most: 2 * Tile, Do: append(Each(what), Show{Cue: &Cue{Look: "totem_plant", Sound: "slam"}})}
}

// totemEaten, in a zone's beat, ends the zone and does something to the hero once the hero is on it.
type totemEaten struct{ Do Effect }

func (e totemEaten) Apply(f *combat.Fight, c combat.Cast) {
	if hero := f.HeroBody(); hero.Pos.Within(c.At, Tile) {
		if i := OwnField(f, c); i >= 0 {
			f.Fields[i].Until = f.Tick
			e.Do.Apply(f, c.On(hero))
		}
	}
}

// totemVine, in a zone's beat, lashes the foes between it and the one of its sort that was laid before.
type totemVine struct {
	Do  Effect
	Cue *Cue
}

func (v totemVine) Apply(f *combat.Fight, c combat.Cast) {
	own := OwnField(f, c)
	for i := own - 1; i >= 0; i-- {
		if other := &f.Fields[i]; other.Zone == f.Fields[own].Zone {
			way := other.Cast.At.Sub(c.At)
			c.Dir = way.Dir()
			Strike{Shape: Line(way.Len(), Tile), From: AtAim, Do: v.Do, Cue: v.Cue}.Apply(f, c)
			return
		}
	}
}

var (
	totemMight = stat.Times(stat.Damage, 120)
	totemPlain = totemBlessing("totem_blessing", Each{}, totemMight)

	totemFury = Each{totemBlessing("totem_fury", Each{}, stat.Times(stat.Damage, 140)), Pick{
		Reach: 7 * Tile, From: AtAim, Cue: &Cue{Look: "totem_spit"}, Do: Damage(90).As(combat.Fire),
	}}
	totemAxes = Ring{Count: 6, From: AtAim, Do: Shoot{From: AtAim, Range: 7 * Tile, Missile: &Missile{
		Look: "totem_axe", Speed: 4 * Px, Radius: 11 * Px, Damage: 80 * Percent, Pierce: 2, Homing: 90, Plain: true,
	}}}

	totemMend  = totemBlessing("totem_mend", Mend{Share: 2 * Percent}, totemMight)
	totemFruit = Scatter{Count: 1, Radius: 5 * Tile, From: AtAim, Do: Place{From: AtAim, Zone: &Zone{
		Look: "totem_fruit", Lasts: totemTime, Most: 8, Every: 4, Beat: totemEaten{Do: Each{
			Mend{Share: 5 * Percent},
			Strike{Shape: Circle(3 * Tile), Cue: &Cue{Look: "totem_feast", Sound: "heart"}, Do: Damage(150).As(combat.Holy)},
		}},
	}}}

	totemHaste   = totemBlessing("totem_haste", Each{}, totemMight, stat.Times(stat.Speed, 125), stat.Times(stat.AttackSpeed, 130))
	totemSapling = Place{From: AtAim, Zone: &Zone{
		Look: "totem_sapling", Lasts: 5 * Second, Most: 12, Every: Second,
		Beat: Each{totemVine{Do: Damage(70), Cue: &Cue{Look: "totem_vine"}}, totemHaste},
	}}
	totemSprouts = &Status{Name: "forest", Every: Second / 2, Pulse: Scatter{Count: 1, Radius: 6 * Tile, Do: totemSapling}}

	totemFrost = totemPole("totem_frost", totemPlain, Lay(Chill, 2*Second))
)

// totemWall stands across the aim, just beyond the totem.
func totemWall() Effect {
	const length = 9 * Tile
	wall := Wall("totem_wall", Line(length, Tile), 6*Second)
	wall.End = Strike{
		Shape: Line(length, 5*Tile), From: AtAim, Cue: &Cue{Look: "totem_shatter", Sound: "nova"},
		Do: Damage(300).As(combat.Frost).And(Lay(Freeze, Second*3/2)),
	}
	return Ahead{Distance: Tile / 2, From: AtAim, Do: Ahead{Distance: -length / 2, Turn: 90 * Degree, From: AtAim, Do: Place{From: AtAim, Zone: wall}}}
}

func init() { Trees.Add(totemTree) }

var totemTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Buff Totem", Icon: card.Icon{Glyph: "totem", Element: card.Holy},
	Text:     "Plant a totem for {lasts}. Near it, you and allies deal {damage_bonus} more, and foes take {damage} a second.",
	Cooldown: 11 * Second, Reach: 6 * Tile,
	Cast: totemPlant(totemPole("totem", totemPlain)),
	Branches: []ability.Node{{
		Name: "Damage Totem", Icon: card.Icon{Badge: "flame"},
		Text: "Its blessing adds {damage_bonus} damage, and each second it spits fire at a foe for {damage}.",
		Cast: totemPlant(totemPole("totem_damage", totemFury)),
		Branches: []ability.Node{{
			Name: "Totem of War", Icon: card.Icon{Glyph: "totem_war", Element: card.Blood},
			Text: "Its drum turns foes on each other, and each second it hurls {count} axes for {damage}.",
			Cast: totemPlant(totemPole("totem_war", Each{totemAxes, totemFury}, If{
				When: And{Not{Condition: IsBoss{}}, Chance(50 * Percent)}, Do: Lay(Confuse, Second*3/2),
			})),
		}},
	}, {
		Name: "Healing Totem", Icon: card.Icon{Badge: "plus"},
		Text: "The totem also heals you and allies near it by {heal} a second.",
		Cast: totemPlant(totemPole("totem_healing", totemMend)),
		Branches: []ability.Node{{
			Name: "Totem of Life", Icon: card.Icon{Glyph: "totem_life", Element: card.Venom},
			Text: "It is a tree that roots foes and drops a fruit each second. Eat one to heal {heal} and burst for {damage}.",
			Cast: totemPlant(totemPole("totem_life", Each{totemFruit, totemMend}, Lay(Root, Second/2))),
		}},
	}, {
		Name: "Speed Totem", Icon: card.Icon{Badge: "speed"},
		Text: "Its blessing also lets you and allies move {speed} faster and attack {attack_speed} faster.",
		Cast: totemPlant(totemPole("totem_speed", totemHaste)),
		Branches: []ability.Node{{
			Name: "Totem Forest", Icon: card.Icon{Glyph: "totem_forest", Element: card.Storm},
			Text: "For {forest} more totems sprout wherever you go. Each blesses you, and vines between them lash for {damage}.",
			Cast: Each{Gain(totemSprouts, 5*Second), Ring{Count: 5, Radius: 4 * Tile, Do: totemSapling}, totemPlant(totemPole("totem_speed", totemHaste))},
		}},
	}, {
		Name: "Totem of Frost", Icon: card.Icon{Badge: "slow"},
		Text: "The totem also chills foes within {radius}, slowing their feet and their blows for {chill}.",
		Cast: totemPlant(totemFrost),
		Branches: []ability.Node{{
			Name: "Ice Barricade", Icon: card.Icon{Glyph: "totem_barricade", Element: card.Frost},
			Text: "It raises a wall that stops foes and shots for {lasts}, then shatters for {damage} and freezes them.",
			Cast: totemPlant(totemWall(), totemFrost),
		}},
	}},
}}
