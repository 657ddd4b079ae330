package ranged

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
	decoyTime = 5 * Second
	decoyBeat = Second / 3
)

// decoyKind is a double of the hero. Whoever strikes one is hurt by it.
func decoyKind(id, name, look, text string, speed float64, attacks ...Attack) *Kind {
	k := &Kind{
		Item: Item{ID: id, Triggers: []Trigger{{On: combat.OnHurt, Do: Hit{Damage: 150 * Percent, Sure: true}}}},
		Name: name, Look: look, Text: text, Attacks: attacks,
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 600, stat.Speed: speed}), Blow: 100, Radius: 10 * Px,
	}
	if speed == 0 {
		k.Weight = combat.Anchored
	}
	return k
}

func decoyBow(damage int64, every fixed.Ticks) Attack {
	return Attack{Reach: 8 * Tile, WindUp: Second / 10, Recover: Second / 10, Cooldown: every, Do: ForHero{Do: Shoot{
		From: AtAim, Missile: &Missile{Look: "arrow", Speed: 8 * Px, Radius: 5 * Px, Damage: fixed.Int(damage), Pierce: 1},
	}}}
}

var (
	decoyStraw  = decoyKind("ally/decoy", "Decoy", "ally_decoy", "Straw, nails and a borrowed hood.", 0)
	decoyRunner = decoyKind("ally/powder-decoy", "Powder Decoy", "ally_decoy", "It runs at the foe with its fuse lit.", 150)
	decoyImage  = decoyKind("ally/mirror-image", "Mirror Image", "hero_wanderer", "A reflection with real arrows.", 0, decoyBow(150, Second/3))
	decoyShade  = decoyKind("ally/shadow-clone", "Shadow Clone", "hero_wanderer", "It is behind them before they turn.", 120, Attack{
		Reach: 6 * Tile, WindUp: Second / 12, Recover: Second / 6, Cooldown: Second / 2,
		Do: Each{
			Blink{Past: 3 * Tile / 2, Cue: &Cue{Look: "decoy_flit"}},
			Strike{Shape: Circle(3 * Tile / 2), From: AtAim, Cue: &Cue{Look: "decoy_cut", Sound: "sword"}, Do: Damage(320).As(combat.Void)},
		},
	})
	decoySoldier = func() *Kind {
		k := decoyKind("ally/clone", "Clone", "hero_wanderer", "One of many, and all of them you.", 150, decoyBow(90, Second))
		k.Standoff, k.Stats = 4*Tile, k.Stats.With(stat.Values{stat.MaxHP: 400})
		return k
	}()

	// decoyLured is a taunt without its sign: a crowd of those would bury the decoy.
	decoyLured  = &Status{Name: "lured", Flags: combat.Taunted}
	decoyCall   = decoyLure{Reach: 6 * Tile, Lured: decoyLured, Cue: &Cue{Look: "decoy_call"}}
	decoyUnseen = &Status{Name: "unseen", Look: "decoy_unseen", Flags: combat.Hidden, Mods: []stat.Mod{stat.Plus(stat.Crit, 50)}}
)

// decoyLure has the foes near the target go for it.
type decoyLure struct {
	Reach fixed.Length `figure:"lure,Lures within"`
	Lured *Status
	Cue   *Cue
}

func (l decoyLure) Apply(f *combat.Fight, c combat.Cast) {
	area, by := combat.Area{Shape: Circle(l.Reach), At: c.At}, f.CastBy(f.Living(c.Target))
	f.Show(c, l.Cue, area)
	f.Each(area, f.Team(c).Foes(), func(b *combat.Body) {
		if b.Flags&combat.Taunted == 0 || f.Living(b.Quarry) == nil {
			f.Afflict(by, b, l.Lured, 2*Second)
		}
	})
}

// decoyRelay, as one charge goes off, lights the nearest of the others with more power. The rest wait their turn.
type decoyRelay struct {
	Gain fixed.Num `figure:"gain,Each adds"`
	Cue  *Cue
}

func (r decoyRelay) Apply(f *combat.Fight, c combat.Cast) {
	const gap = Second / 5
	var next *combat.Body
	fuse := f.StatusOf(c)
	f.Each(combat.Area{Shape: Circle(12 * Tile), At: c.At}, f.Team(c), func(b *combat.Body) {
		if m := f.MarkOf(b, fuse); m != nil {
			m.Until = max(m.Until, f.Tick+2*gap)
			if next == nil || b.Pos.Sub(c.At).LenSq() < next.Pos.Sub(c.At).LenSq() {
				next = b
			}
		}
	})
	if next != nil {
		m := f.MarkOf(next, fuse)
		m.Until, m.Cast.Power = f.Tick+gap, c.Power.Percent(100*Percent+r.Gain)
		phrase.ShowLine(f, c, r.Cue, c.At, next.Pos)
	}
}

// decoyBait is the status that makes a decoy one. Its finale comes when the decoy falls or its time is up.
func decoyBait(look string, pulse, finale Effect) *Status {
	s := &Status{Name: "bait", Look: look, Every: decoyBeat, Pulse: pulse}
	if finale != nil {
		s.End, s.Triggers = Each{Dismiss{}, finale}, []Trigger{{On: combat.OnDeath, Do: Self{Do: finale}}}
	}
	return s
}

func decoyStand(kind *Kind, bait *Status) Effect {
	return Deploy(Summon{Kind: kind, For: decoyTime, Most: 3}, Lay(bait, decoyTime-2))
}

// decoyThrow keeps the bait well clear of the hero, whom it would otherwise bring the crowd to.
func decoyThrow(do Effect) Effect { return InPath{Least: 4 * Tile, Most: 4 * Tile, Do: do} }

func decoyBlast(radius fixed.Length, damage int64) Effect {
	return Strike{Shape: Circle(radius), From: AtAim, Cue: &Cue{Look: "decoy_blast", Sound: "explosion"}, Do: Damage(damage).As(combat.Fire)}
}

// decoySwap leaves a double where the hero stood, and puts the hero where it was thrown.
func decoySwap(kind *Kind, bait *Status) Each {
	puff := Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "decoy_puff", Sound: "roll"}, Do: Damage(350)}
	return Each{Self{Do: Each{puff, decoyStand(kind, bait)}}, Blink{Cue: &Cue{Look: "decoy_swap"}}, Self{Do: puff}}
}

func init() { Trees.Add(decoyTree) }

var decoyTree = ability.Tree{Rarity: stat.Legendary, Base: ability.Node{
	Name: "Decoy", Icon: card.Icon{Glyph: "decoy", Element: card.Frost},
	Text:     "Plant a decoy for {lasts}. Foes within {lure} go for it, and take {damage} whenever they strike it.",
	Cooldown: 9 * Second, Reach: 6 * Tile,
	Cast: decoyThrow(decoyStand(decoyStraw, decoyBait("decoy_straw", decoyCall, nil))),
	Branches: []ability.Node{{
		Name: "Exploding Decoy", Icon: card.Icon{Badge: "flame"},
		Text: "When the decoy falls or its time is up, it explodes for {damage2} within {radius}.",
		Cast: decoyThrow(decoyStand(decoyStraw, decoyBait("decoy_fuse", decoyCall, decoyBlast(7*Tile/2, 650)))),
		Branches: []ability.Node{{
			Name: "Suicide Squad", Icon: card.Icon{Glyph: "decoy_squad", Element: card.Fire},
			Text: "{count} decoys rush the foe and blow up for {damage2}. Each blast sets off the next, {gain} stronger.",
			Cast: Ring{Count: 5, Radius: 2 * Tile, Do: Deploy(Summon{Kind: decoyRunner, For: decoyTime, Most: 10}, Lay(
				decoyBait("decoy_fuse", decoyLure{Reach: 3 * Tile, Lured: decoyLured}, Each{
					decoyBlast(3*Tile, 450), decoyRelay{Gain: 20 * Percent, Cue: &Cue{Look: "decoy_relay"}},
				}), 7*Second/3,
			))},
		}},
	}, {
		Name: "Mirror Image", Icon: card.Icon{Badge: "multi"},
		Text: "The decoy is your own image, and shoots your arrows for {damage2} while it draws the foe.",
		Cast: decoyThrow(decoyStand(decoyImage, decoyBait("decoy_image", decoyCall, nil))),
		Branches: []ability.Node{{
			Name: "Army of Me", Icon: card.Icon{Glyph: "decoy_army"},
			Text: "Each cast adds {count} clones that march and shoot for {damage2} until the wave ends, up to {most} at once.",
			Cast: Ring{Count: 3, Radius: 3 * Tile / 2, Do: Deploy(
				Summon{Kind: decoySoldier, For: RestOfWave, Most: 9},
				Lay(decoyBait("decoy_image", decoyLure{Reach: 2 * Tile, Lured: decoyLured}, nil), RestOfWave),
			)},
		}},
	}, {
		Name: "Swap", Icon: card.Icon{Badge: "return"},
		Text: "Throw the decoy up to {aim} and trade places with it at once. Both ends burst for {damage}.",
		Aim:  combat.AlongStick, Cooldown: 7 * Second, Reach: 5 * Tile, Stamina: 1, Moves: true,
		Cast: decoySwap(decoyStraw, decoyBait("decoy_straw", decoyCall, nil)),
		Branches: []ability.Node{{
			Name: "Shadow Clone Jutsu", Icon: card.Icon{Glyph: "decoy_shadow", Element: card.Shadow},
			Text: "Swap, and leave a shadow where you stood. For {lasts} it flits from foe to foe, cutting for {damage3}.",
			Cast: decoySwap(decoyShade, decoyBait("decoy_shade", decoyLure{Reach: 6 * Tile, Lured: decoyLured}, nil)), Moves: true,
		}, {
			Name: "Now You See Me", Icon: card.Icon{Glyph: "decoy_vanish", Element: card.Holy},
			Text:     "Swap, and turn invisible with +{crit_bonus} crit chance while the decoy stands. It then bursts for {damage3}.",
			Cooldown: 11 * Second, Moves: true,
			Cast: append(decoySwap(decoyStraw, decoyBait("decoy_conjurer", Each{decoyCall, Gain(decoyUnseen, decoyBeat+2)}, Strike{
				Shape: Circle(4 * Tile), From: AtAim, Cue: &Cue{Look: "decoy_doves", Sound: "card_rare"},
				Do: Damage(700).And(Lay(Confuse, 2*Second)),
			})), Gain(decoyUnseen, decoyBeat+4)),
		}},
	}},
}}
