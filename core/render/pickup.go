package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

var lootLooks = [combat.Loots]struct {
	sprite *canvas.Sprite
	color  canvas.Color
}{
	combat.Gem:    {canvas.Named("pickup_gem"), canvas.Mint},
	combat.Coin:   {canvas.Named("pickup_coin"), canvas.Gold},
	combat.Heart:  {canvas.Named("pickup_heart"), canvas.Health},
	combat.Magnet: {canvas.Named("pickup_magnet"), canvas.Ice},
	combat.Orb:    {canvas.Named("pickup_orb"), canvas.Violet},
	combat.Chest:  {canvas.Named("pickup_chest"), canvas.Ember},
	combat.Crown:  {canvas.Named("pickup_crown"), canvas.Gold},
}

// LootSprite returns the picture of a sort of loot.
func LootSprite(loot combat.Loot) *canvas.Sprite { return lootLooks[loot].sprite }

func (s *Scene) drawPickups(c *canvas.Canvas, view canvas.Rect) {
	view = view.Inset(-30, -30)
	for i := range s.fight.Pickups {
		p := &s.fight.Pickups[i]
		at := s.place(p.Was, p.Pos)
		if !view.Holds(at) {
			continue
		}
		look, age := lootLooks[p.Loot], s.fightNow()-float32(p.Born)
		landing := canvas.Unit(age / float32(combat.SettleTime))
		// Worth shows as size, since merged gems may be worth hundreds.
		scale := svg * canvas.EaseOut(landing*3) * min(0.85+0.1*float32(math.Sqrt(float64(p.Value))), 1.7)
		lift := 5 + 22*canvas.Sin(landing*math.Pi) + canvas.Sin(age/10)*1.2
		if p.Loot > combat.Coin {
			c.Stamp(glow, at.Up(lift), 0.6+0.08*canvas.Sin(age/7), look.color.Glow(0.8))
			scale, lift = scale*1.15, lift+3
		}
		c.Stamp(look.sprite, at.Up(lift), scale, canvas.White)
	}
}
