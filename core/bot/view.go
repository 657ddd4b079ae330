package bot

import (
	"cmp"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

const (
	px = fixed.Px
	// The screen of a phone held upright shows this far to either side, and up and down.
	halfWidth, halfHeight = 240 * px, 440 * px
	// nearby is how far off a foe or a hazard can matter to the next few steps.
	nearby = 170 * px
	// attention is how many hazards the bot keeps track of.
	attention = 4
)

// view is what a player would have taken in from the screen by now.
type view struct {
	reaction fixed.Ticks

	fight  *combat.Fight
	hero   *combat.Body
	radius fixed.Length // the hero's
	screen fixed.Rect
	melee  bool
	// The shortest reach of the abilities that are ready, and the longest of those that root; zero is none.
	wanted, planted fixed.Length

	foes    []foe // those nearby
	throng  [len(headings)]int64
	quarry  *combat.Body // the boss, or else the nearest foe
	hazards []hazard
	threats []combat.Threat
}

// foe is a body to keep clear of.
type foe struct {
	at     fixed.Vec
	stride fixed.Length
	berth  fixed.Length // the distance to keep from it
}

// hazard is an area that hurts for a span of ticks, counted from now.
type hazard struct {
	area        combat.Area
	step        fixed.Vec // how it moves in a tick
	from, until fixed.Ticks
	cost        int64
}

func (v *view) look(f *combat.Fight, melee bool) {
	v.fight, v.hero, v.melee = f, f.HeroBody(), melee
	v.radius = f.KindOf(v.hero).Radius
	corner := fixed.V(halfWidth, halfHeight)
	v.screen = fixed.Rect{Min: v.hero.Pos.Sub(corner), Max: v.hero.Pos.Add(corner)}
	v.seeAbilities()
	v.seeFoes()
	v.hazards = v.hazards[:0]
	v.seeTelegraphs()
	v.seeShots()
	v.seeFields()
	v.focus()
}

// focus keeps the few hazards that are nearest: nobody follows twenty at once.
func (v *view) focus() {
	slices.SortStableFunc(v.hazards, func(a, b hazard) int {
		return cmp.Compare(a.area.At.Sub(v.hero.Pos).LenSq(), b.area.At.Sub(v.hero.Pos).LenSq())
	})
	v.hazards = v.hazards[:min(len(v.hazards), attention)]
}

func (v *view) seeFoes() {
	f := v.fight
	v.foes, v.quarry, v.throng = v.foes[:0], nil, [len(headings)]int64{}
	nearest := fixed.Far.Sq()
	for i := range f.Bodies {
		b := &f.Bodies[i]
		unnoticed := b.Stance == combat.Rising && combat.RiseTime-(b.Until-f.Tick) < v.reaction
		if !b.Alive() || f.TeamOf(b) != combat.Horde || unnoticed || !v.screen.Holds(b.Pos) {
			continue
		}
		kind, offset := f.KindOf(b), b.Pos.Sub(v.hero.Pos)
		sq := offset.LenSq()
		if kind.Boss {
			v.quarry, nearest = b, 0
		} else if sq < nearest {
			v.quarry, nearest = b, sq
		}
		if sq < nearby.Sq() {
			v.foes = append(v.foes, foe{at: b.Pos, stride: b.Stride, berth: kind.Radius + v.berth()})
		}
		v.throng[headingOf(offset)] += pixels(nearby) * 16 / (pixels(fixed.Sqrt(sq)) + pixels(nearby))
	}
}

// berth is the room that the bot likes between itself and a foe's edge.
func (v *view) berth() fixed.Length {
	const least, most = 34 * px, 64 * px
	switch {
	case v.closesIn():
		return least
	case v.wanted > 0:
		return min(max(v.wanted*3/4, least), most)
	}
	return most
}

// closesIn reports that the bot wants its sword in reach: it is that build, and is not badly hurt.
func (v *view) closesIn() bool {
	return v.melee && v.fight.Weapon(combat.Melee) != nil && v.hero.HP*3 > v.fight.MaxHP(v.hero)
}

func (v *view) seeTelegraphs() {
	v.threats = v.fight.Threats(v.threats[:0])
	for i := range v.threats {
		t := &v.threats[i]
		if t.Total-t.Left < v.reaction || !t.Touches(v.hero.Pos, nearby*2/3) {
			continue
		}
		h := hazard{area: t.Area, from: t.Left, until: t.Left, cost: blowCost}
		if t.Width > 0 { // something will come down the lane, which takes a while
			h.until += fixed.Second / 2
		}
		v.hazards = append(v.hazards, h)
	}
}

func (v *view) seeShots() {
	f := v.fight
	for i := range f.Shots {
		s := &f.Shots[i]
		if f.Team(s.Cast) != combat.Horde || s.Age < v.reaction || !s.Pos.Within(v.hero.Pos, nearby) {
			continue
		}
		area := combat.Area{Shape: combat.Shape{Reach: f.Book().Missiles()[s.Missile].Radius}, At: s.Pos}
		v.hazards = append(v.hazards, hazard{area: area, step: s.Cast.Dir.Times(s.Speed), until: s.Life, cost: blowCost})
	}
}

// seeFields finds burning ground and charges under way. Both follow a telegraph, so neither is a surprise.
func (v *view) seeFields() {
	f := v.fight
	for i := range f.Fields {
		field := &f.Fields[i]
		zone := f.Book().Zones()[field.Zone]
		if f.Team(field.Cast) != combat.Horde || zone.Pulse == nil || !field.Cast.At.Within(v.hero.Pos, halfWidth) {
			continue
		}
		if zone.Grows {
			v.seeFront(field, zone)
			continue
		}
		h := hazard{area: f.AreaOf(field), until: field.Until - f.Tick, cost: groundCost}
		if caster := f.Living(field.Cast.Caster); zone.Follows && caster != nil {
			h.step, h.cost = caster.Pos.Sub(caster.Was), blowCost
		}
		v.hazards = append(v.hazards, h)
	}
}

// seeFront finds when a spreading ring will pass the hero. It hurts only then.
func (v *view) seeFront(field *combat.Field, zone *combat.Zone) {
	area := v.fight.AreaOf(field)
	if gap := v.hero.Pos.Sub(area.At).Len() - v.radius - area.Reach; gap > 0 {
		arrives := fixed.Ticks(gap / max(zone.Shape.Reach/fixed.Length(zone.Lasts), 1))
		area.Shape = zone.Shape
		v.hazards = append(v.hazards, hazard{area: area, from: arrives, until: arrives + glance, cost: blowCost})
	}
}

func pixels(l fixed.Length) int64 { return int64(l / px) }
