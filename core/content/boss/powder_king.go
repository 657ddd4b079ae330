package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(PowderKing) }

const (
	kegSize = 14 * Px
	// kegShare is how much of the King's full health a keg takes when it is kicked back.
	kegShare = 3 * Percent
)

var (
	kingAlight  = secondWind("alight", "powder_king_alight", stat.Times(stat.Speed, 125))
	powderBlast = &Cue{Look: "bomb_blast", Sound: "explosion"}
	powderBurn  = Damage(100).As(combat.Fire)
	kegBlast    = phrase.Blast(68*Px, powderBlast, Damage(130).As(combat.Fire))

	// A keg ends when its fuse runs out or when it is touched, and then flies back.
	powderKeg = &Zone{Look: "powder_keg", Shape: Circle(kegSize), Lasts: 5 * Second / 2, Trap: true, End: Previewed{
		As: kegBlast,
		Do: If{When: kegKicked{}, Else: kegBlast, Do: Each{
			Show{Cue: &Cue{Sound: "block"}},
			phrase.Lob("powder_keg_kicked", Second*2/5, Self{Do: Each{
				Show{Cue: powderBlast, Shape: Circle(60 * Px)}, kegBackfire{}, Lay(Stun, 4*Second), // a boss feels a quarter of it
			}}),
		}},
	}}
)

// PowderKing shells the hero from a distance, and throws kegs that can be kicked back at him. At
// half health he catches fire, and lights trails of powder.
var PowderKing = &combat.Kind{
	Item: Item{ID: "boss/powder-king", Triggers: phases(kingAlight)},
	Name: "Powder King", Look: "boss_powder_king", Boss: true,
	Text:  "A goblin with a cannon and no eyebrows. Run into a lit keg to kick it back at him.",
	Stats: floorBossStats(3400, 74), Blow: 16, Growth: enemy.BossGrowth,
	Radius: 23 * Px, Weight: combat.Massive, Standoff: 84 * Px, XP: 30,
	Attacks: []Attack{{ // kegs
		Reach: 240 * Px, WindUp: Second * 3 / 5, Recover: Second, Cooldown: 7 * Second / 2, Tell: &Cue{Sound: "fuse"},
		Do: Ring{Count: 3, Radius: 62 * Px, From: AtAim, Do: phrase.Lob("powder_keg_thrown", Second/2, Place{From: AtAim, Zone: powderKeg})},
	}, { // mortar
		Reach: 300 * Px, WindUp: Second * 3 / 5, Recover: 2 * Second, Cooldown: 3 * Second, Tell: &Cue{Sound: "fuse"},
		Do: hounding(5, Second*2/5, phrase.Lob("powder_shell", Second*9/10, phrase.Blast(42*Px, powderBlast, powderBurn))),
	}, { // grapeshot, which throws him backwards
		Reach: 190 * Px, Lead: Second / 3, WindUp: Second * 9 / 10, Recover: Second * 4 / 5, Cooldown: 9 * Second / 4,
		Do: Each{
			Shoot{
				Missile: &Missile{Look: "powder_grape", Speed: 9 * Px / 2, Radius: 6 * Px, Damage: 80 * Percent},
				Extra:   6, Spread: 10 * Degree, Cue: &Cue{Look: "powder_muzzle", Sound: "explosion"},
			},
			veered(180*Degree, Self{Do: Push{Distance: 56 * Px, Along: true}}),
		},
	}, { // short fuse
		Reach: 60 * Px, WindUp: Second, Recover: Second * 4 / 5, Cooldown: 2 * Second, Tell: &Cue{Sound: "fuse"},
		Do: Strike{Shape: Circle(86 * Px), Do: powderBurn.And(Push{Distance: 56 * Px}), Cue: powderBlast},
	}, { // powder trails
		Reach: 260 * Px, If: kingAlight, WindUp: Second / 2, Recover: 3 * Second / 2, Cooldown: 5 * Second / 2, Tell: &Cue{Sound: "fuse"},
		Do: Ring{Count: 5, Do: numbered(7, func(n int) Effect {
			return Ahead{
				Distance: fixed.Length(40+40*n) * Px,
				Do:       phrase.Lob("powder_trail", Second*4/5+fixed.Ticks(6*n), phrase.Blast(25*Px, &Cue{Look: "bomb_blast", Sound: "fireball"}, powderBurn)),
			}
		})},
	}},
}

// kegKicked holds, as a keg ends, if a foe is touching it.
type kegKicked struct{}

func (kegKicked) Holds(f *combat.Fight, c combat.Cast) bool {
	return f.Count(combat.Area{Shape: Circle(kegSize), At: c.At}, f.Team(c).Foes()) > 0
}

// kegBackfire wounds the target in the hero's name. It is no hit, so the hero's powers add nothing.
type kegBackfire struct{}

func (kegBackfire) Apply(f *combat.Fight, c combat.Cast) {
	if king := f.Living(c.Target); king != nil {
		kick := f.CastBy(f.HeroBody())
		f.Strike(&kick, king, combat.Blow{Amount: fixed.Int(f.MaxHP(king)).Percent(kegShare), Type: combat.Fire, DOT: true, Raw: true})
	}
}
