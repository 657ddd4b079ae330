package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	parryWindow = Second * 2 / 5
	parryReach  = 3 * Tile
	// parryNotice is how early auto-cast sees a hit coming.
	parryNotice = Second / 6
)

// parryStance turns blows from every side, and answers each.
func parryStance(look string, counter Effect) Effect {
	return Gain(&Status{
		Name: "parry", Look: look, Guard: &Guard{Blows: true},
		Triggers: []Trigger{{On: combat.OnGuard, Do: counter}},
	}, parryWindow)
}

// parryWard is the stance that turns shots too, and sweeps the air for them while it lasts.
func parryWard(look string, counter, sweep Effect) Effect {
	return Gain(&Status{
		Name: "parry", Look: look, Guard: &Guard{Blows: true, Shots: true},
		Triggers: []Trigger{{On: combat.OnGuard, Do: counter}}, Every: 2, Pulse: sweep,
	}, parryWindow)
}

// parryCounter reaches the attacker however long its weapon, and those in an arc beside it.
func parryCounter(look string, do Effect) Effect {
	return Each{do, Strike{Shape: Arc(parryReach, 160*Degree), Others: true, Cue: &Cue{Look: look, Sound: "crit"}, Do: do}}
}

func parryCut(damage int64) Hit { return Damage(damage).And(Lay(Stun, Second/2)) }

var (
	parryDisarm = parryCounter("parry_disarm", Each{parryCut(260), Lay(Disarm, 3*Second)})
	parryKill   = If{When: Perfect{Within: Second / 5}, Do: Slay{Cue: &Cue{Look: "parry_kill", Sound: "execute"}}}
	parryBurst  = Each{parryCut(260), Strike{
		Shape: Circle(4 * Tile), Others: true, Cue: &Cue{Look: "parry_runes", Sound: "crit"}, Do: parryCut(260),
	}}
	parryOrb = &Missile{
		Look: "parry_orb", Speed: 7 * Px, Radius: 9 * Px, Type: combat.Void, Damage: 200 * Percent, Homing: 360, Plain: true,
		End: parryOwnPower{Strike{
			Shape: Circle(5 * Tile / 2), From: AtAim, Cue: &Cue{Look: "parry_orb_burst", Sound: "explosion"},
			Do: Damage(250).As(combat.Void),
		}},
	}
)

// parryOwnPower does something with the sword's power, in a cast that carries a foe's.
type parryOwnPower struct{ Do Effect }

func (p parryOwnPower) Apply(f *combat.Fight, c combat.Cast) {
	c.Power = f.WeaponPower(combat.Melee)
	p.Do.Apply(f, c)
}

// parryMirror sends back every shot and every blast yet to land, as a missile with the original's power.
type parryMirror struct {
	Shape Shape
	Back  *Missile
}

func (m parryMirror) Apply(f *combat.Fight, c combat.Cast) {
	area := combat.Area{Shape: m.Shape, At: f.Origin(c)}
	send := func(spell combat.Cast, from fixed.Vec, power fixed.Num) {
		c.Power, c.Reach, c.Dir = power, 14*Tile, spell.Dir.Neg()
		if way := f.Origin(spell).Sub(from); !way.IsZero() {
			c.Dir = way.Dir()
		}
		f.Launch(c, m.Back, from)
	}
	f.EachShot(area, combat.Horde, func(s *combat.Shot) {
		s.Life = 0
		send(s.Cast, s.Pos, s.Cast.Power.Percent(f.Book().Missiles()[s.Missile].Damage))
	})
	for i := range f.Fields {
		field := &f.Fields[i]
		z := f.Book().Zones()[field.Zone]
		if f.Team(field.Cast) == combat.Horde && z.End != nil && !z.Follows && field.Until > f.Tick && area.Touches(field.Cast.At, 0) {
			send(field.Cast, field.Cast.At, field.Cast.Power)
			field.Lift()
		}
	}
}

func init() { Trees.Add(parryTree) }

var parryTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Parry", Icon: card.Icon{Glyph: "parry", Element: card.Steel},
	Text:     "For {parry}, turn aside blows from any side and counter each in an arc for {damage}. Not shots.",
	Cooldown: 3 * Second, Reach: parryReach, Aim: combat.AtThreat, When: Not{Condition: ShotAt(parryNotice)},
	Cast: parryStance("parry", parryCounter("parry_counter", parryCut(200))),
	Branches: []ability.Node{{
		Name: "Riposte", Icon: card.Icon{Badge: "multi"},
		Text: "The counter is a threefold cut that deals {damage}.",
		Cast: parryStance("parry", parryCounter("parry_riposte", parryCut(600))),
		Branches: []ability.Node{{
			Name: "Lethal Precision", Icon: card.Icon{Glyph: "lethal_precision", Element: card.Blood},
			Text: "The cut leaps to {jumps} more foes for {damage3}. Cast by hand within {perfect} of the blow, it kills all but bosses.",
			Cast: parryStance("parry_lethal", Each{
				parryCounter("parry_riposte", Each{parryCut(600), parryKill}),
				Chain{Jumps: 5, Reach: 4 * Tile, Cue: &Cue{Look: "parry_flash"}, Do: Each{Damage(300), parryKill}},
			}),
		}},
	}, {
		Name: "Disarm", Icon: card.Icon{Badge: "lock"},
		Text: "The counter deals {damage} and knocks weapons away: those it cuts cannot attack for {disarm}.",
		Cast: parryStance("parry", parryDisarm),
		Branches: []ability.Node{{
			Name: "Weapon Steal", Icon: card.Icon{Glyph: "weapon_steal", Element: card.Storm},
			Text: "Take the attack that you parry. For {stolen} you turn it on the horde, again and again, for {power}.",
			Cast: parryStance("parry", Each{
				parryTheft, parryDisarm,
			}),
		}},
	}, {
		Name: "Counter Spell", Icon: card.Icon{Badge: "rune"},
		Text: "Parry shots and spells too: each lashes its sender for {damage3}. Counters burst all round for {damage}.",
		When: Threatened(parryNotice),
		Cast: parryWard("parry_ward", parryBurst, Deflect{Shape: Circle(parryReach), Do: Pick{
			Reach: 14 * Tile, Cue: &Cue{Look: "parry_lash", Sound: "block"}, Do: Damage(200).As(combat.Void),
		}}),
		Branches: []ability.Node{{
			Name: "Spell Mirror", Icon: card.Icon{Glyph: "spell_mirror", Element: card.Shadow},
			Text: "Shots, bombs and blows fly back as orbs with {damage3} of their power, and then burst for {damage4}.",
			Cast: parryWard("parry_mirror",
				Each{parryBurst, OfAmount{Do: Shoot{Missile: parryOrb, Range: 10 * Tile}}},
				parryMirror{Shape: Circle(5 * Tile), Back: parryOrb}),
		}},
	}},
}}
