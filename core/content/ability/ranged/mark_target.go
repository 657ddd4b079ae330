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
	markTime  = 6 * Second
	markReach = 9 * Tile
	markBeat  = Second / 2
)

// markBrand is a mark: it sears its bearer, does more with each pulse and at the bearer's death, and then leaps on.
func markBrand(look string, sear int64, pulse, death Each) *Status {
	return &Status{
		Name: "marked", Look: look, Mods: []stat.Mod{stat.Plus(stat.Taken, 50)}, Every: markBeat,
		Pulse:    append(Each{Hit{Damage: fixed.Int(sear), Sure: true}}, pulse...),
		Triggers: []Trigger{{On: combat.OnDeath, Do: append(death, markLeap{Reach: 7 * Tile, Cue: &Cue{Look: "mark_leap"}})}},
	}
}

func markWith(brand *Status, also ...Effect) Effect {
	return Pick{Reach: markReach, Cue: &Cue{Look: "mark_cast", Sound: "crit"}, Do: append(Each{Lay(brand, markTime)}, also...)}
}

// markLeap passes a mark, with the time that it has left, to the toughest foe nearby, through any wall.
type markLeap struct {
	Reach fixed.Length
	Cue   *Cue
}

func (l markLeap) Apply(f *combat.Fight, c combat.Cast) {
	brand := f.StatusOf(c)
	m := *f.MarkOf(f.Body(c.Target), brand)
	next := f.Select(combat.Search{From: c.At, Reach: l.Reach, Team: f.Team(c).Foes()}, combat.AtToughest)
	if next != nil && m.Until > f.Tick {
		way := next.Pos.Sub(c.At)
		f.Show(c, l.Cue, combat.Area{Shape: Line(way.Len(), Px), At: c.At, Dir: way.Dir()})
		f.Afflict(m.Cast, next, brand, m.Until-f.Tick)
	}
}

// markPaced does something no more often than it says, and only so many times in a wave. The count
// is its tally's stacks on the hero, and the tally stores when the next time may be.
type markPaced struct {
	Every fixed.Ticks `figure:"every,Once in"`
	Tally *Status
	Do    Effect
}

func (p markPaced) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	if m := f.MarkOf(hero, p.Tally); m != nil && (m.Stacks >= p.Tally.MaxStacks || int64(f.Tick) < m.Stored.Whole()) {
		return
	}
	if m := f.Afflict(c, hero, p.Tally, RestOfWave); m != nil {
		m.Stored = fixed.Int(int64(f.Tick + p.Every))
		p.Do.Apply(f, c)
	}
}

// markDrop leaves loot beside where the cast is aimed.
type markDrop struct {
	Loot  combat.Loot
	Value int32
}

func (d markDrop) Apply(f *combat.Fight, c combat.Cast) {
	f.Drop(d.Loot, d.Value, f.Terrain.Slide(c.At, c.At.Add(f.Rand.Dir().Times(Tile)), 4*Px))
}

// markWounds does something for each step of its health that the target has lost. The tally on the
// target counts the steps, so that one who heals does not pay twice.
type markWounds struct {
	Step  fixed.Num `figure:"step,For each"`
	Tally *Status   `figure:"-"`
	Do    Effect
}

func (w markWounds) Apply(f *combat.Fight, c combat.Cast) {
	b := f.Living(c.Target)
	if b == nil {
		return
	}
	var paid int32
	if m := f.MarkOf(b, w.Tally); m != nil {
		paid = m.Stacks
	}
	left := fixed.Int(f.MaxHP(b)).Percent(100*Percent - w.Step*fixed.Num(paid+1))
	if fixed.Int(b.HP) <= left && f.Afflict(c, b, w.Tally, RestOfWave) != nil {
		w.Do.Apply(f, c)
	}
}

// markSic sets the hero's allies on the target, but for those that could not get at it.
type markSic struct {
	Orders *Status
}

func (s markSic) Apply(f *combat.Fight, c combat.Cast) {
	if f.Living(c.Target) == nil {
		return
	}
	f.Each(combat.Area{Shape: Circle(12 * Tile), At: c.At}, f.Team(c), func(b *combat.Body) {
		able := (b.Stride > 0 || b.Pos.Within(c.At, 8*Tile)) && f.Terrain.InSight(b.Pos, c.At)
		if !b.IsHero() && able && f.Afflict(c, b, s.Orders, markBeat+2) != nil {
			b.Quarry = c.Target
		}
	})
}

var (
	markCoins = &Cue{Look: "mark_loot", Sound: "coin"}
	markPurse = markPaced{Every: 2 * Second, Tally: &Status{Name: "purses", MaxStacks: 15}, Do: Each{
		Show{Cue: markCoins}, markDrop{combat.Coin, 1}, markDrop{combat.Gem, 3},
	}}
	markGame = markBrand("mark_game", 90,
		Each{If{When: IsBoss{}, Do: markWounds{Step: 10 * Percent, Tally: &Status{Name: "trophies", MaxStacks: 10}, Do: Each{
			Show{Cue: markCoins}, Times{Count: 2, Do: markDrop{combat.Coin, 1}}, markDrop{combat.Gem, 5},
		}}}},
		Each{markPurse, If{When: IsBoss{}, Do: markDrop{combat.Orb, 1}}},
	)

	markBounty  = markBrand("mark_bounty", 90, nil, nil)
	markVampire = markBrand("mark_vampire", 90, nil, Each{
		Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "mark_bats"}, Do: Damage(250)},
		If{When: CasterBelow(60 * Percent), Do: markPaced{Every: 25 * Second, Tally: &Status{Name: "feasts", MaxStacks: 99}, Do: Each{
			Show{Cue: &Cue{Look: "mark_feast", Sound: "heal"}}, Self{Do: Mend{Share: 100 * Percent}},
		}}},
	})

	markOrders = markSic{Orders: &Status{Name: "ordered", Flags: combat.Taunted}}
	markHound  = &Kind{
		Item: Item{ID: "ally/hunting-hound"}, Name: "Hunting Hound", Look: "ally_mark_hound",
		Text:  "It has the scent of the mark, and no other.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 80, stat.Speed: 230}), Blow: 70, Radius: 8 * Px,
		Attacks: []Attack{{
			Reach: 30 * Px, WindUp: Second / 10, Recover: Second / 6, Cooldown: Second * 2 / 3,
			Do: Strike{Shape: Arc(42*Px, 90*Degree), Cue: &Cue{Look: "mark_bite", Sound: "hit"}, Do: Damage(100)},
		}},
	}
	markPack = Ahead{Turn: 90 * Degree, Do: Ring{Count: 2, Radius: Tile, Do: Summon{Kind: markHound, For: markTime, Most: 4}}}

	// markLedger gathers the damage dealt to others, until the mark's next pulse.
	markLedger = &Status{Name: "ledger"}
	markDoomed = markBrand("mark_doomed", 70, Each{
		markOrders,
		Release{Status: markLedger, Do: Each{
			OfAmount{Do: Hit{Damage: 50 * Percent, Raw: true, DOT: true}},
			Strike{Shape: Circle(3 * Tile / 2), From: AtAim, Others: true, Cue: &Cue{Look: "mark_verdict", Sound: "execute"}, Do: Hit{Damage: 120 * Percent, DOT: true}},
		}},
	}, nil)
)

func markDrink(brand *Status) []Trigger {
	return []Trigger{{On: combat.OnHit, If: TargetHas{Status: brand}, Do: Leech{Share: 10 * Percent}}}
}

func init() { Trees.Add(markTree) }

var markTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Mark Target", Icon: card.Icon{Glyph: "mark_target", Element: card.Blood},
	Text:     "Mark the toughest foe for {marked}: it takes {damage_taken} more, and {damage} twice a second. The mark leaps on a kill.",
	Cooldown: 7 * Second, Reach: markReach, Aim: combat.AtToughest,
	Cast: markWith(markBrand("mark_plain", 60, nil, nil)),
	Branches: []ability.Node{{
		Name: "Hunter's Prey", Icon: card.Icon{Badge: "coin"},
		Text: "The mark sears for {damage}. A marked kill drops gold and a rich gem, once in {every} and {stacks} times a wave.",
		Cast: markWith(markBrand("mark_prey", 90, nil, Each{markPurse})),
		Branches: []ability.Node{{
			Name: "Big Game Hunter", Icon: card.Icon{Glyph: "mark_trophy", Element: card.Holy},
			Text: "Spears fall on the mark for {damage2}. A marked boss sheds loot for each {step} lost, and an orb as it dies.",
			Cast: markWith(markGame, Show{Cue: &Cue{Look: "mark_spears"}}, After(Second/4, Strike{
				Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "mark_spearfall", Sound: "slam"}, Do: Damage(700),
			})),
		}},
	}, {
		Name: "Bounty Hunter", Icon: card.Icon{Badge: "heart"},
		Text: "The mark sears for {damage}, and your hits on the marked foe heal you by {leech} of their damage.",
		Cast: markWith(markBounty), Triggers: markDrink(markBounty),
		Branches: []ability.Node{{
			Name: "Vampiric Hunt", Icon: card.Icon{Glyph: "mark_vampire"},
			Text: "Marked kills burst into bats for {damage}. Under {below} health, one heals you fully, once in {every}.",
			Cast: markWith(markVampire), Triggers: markDrink(markVampire),
		}},
	}, {
		Name: "Execution Order", Icon: card.Icon{Badge: "skull"},
		Text: "Marking calls {count} hounds that bite for {blow}. They and all your allies go for the marked foe first.",
		Cast: Each{markWith(markBrand("mark_order", 60, Each{markOrders}, nil)), markPack},
		Branches: []ability.Node{{
			Name: "Extermination Protocol", Icon: card.Icon{Glyph: "mark_protocol", Element: card.Fire},
			Text:     "Every hit that you land on any other foe also falls on the marked one, at {damage2}, as a beam.",
			Cast:     Each{markWith(markDoomed), markPack, Gain(markLedger, markTime)},
			Triggers: []Trigger{{On: combat.OnHit, If: And{CasterHas{Status: markLedger}, Not{Condition: TargetHas{Status: markDoomed}}}, Do: Store{Status: markLedger}}},
		}},
	}},
}}
