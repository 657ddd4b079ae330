package world

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

// Gate is a way on from a great boss.
type Gate struct {
	*card.Card
	To *Place // nil ends the run
	// It needs the world tier in its card's Needs, and unless this is zero this step of Good or Evil.
	Good int
}

var (
	Retire     = gate("Retire", "Climb home with the win, and all your crowns.", "helm", card.Holy, 1, nil, 0)
	AshThrone  = gate("Throne of Ash", "Sit, and rule the Hells. The run ends here.", "flame", card.Fire, 1, nil, 0)
	DawnThrone = gate("Throne of Dawn", "Sit, and rule the Heavens. The run ends here.", "burst", card.Storm, 1, nil, 0)

	// BeyondDeath lists the gates that stand behind Death. The win is kept, whatever happens there.
	BeyondDeath = []*Gate{
		gate(Shadow.Name, "Go on into the dark, where the food is golden. Your win is kept.", "skull", card.Shadow, ShadowTier, Shadow, 0),
		gate(Hells.Name, "Two more floors, down to the Throne of Ash. Your win is kept.", "flame", card.Blood, PlanesTier, Hells, -stat.Pole),
		gate(Heavens.Name, "Two more floors, up to the Throne of Dawn. Your win is kept.", "wing", card.Holy, PlanesTier, Heavens, stat.Pole),
		gate(Abyss.Name, "Floors without end. See how deep you get. Your win is kept.", "eye", card.Shadow, AbyssTier, Abyss, 0),
	}

	// Gates lists them all.
	Gates = append([]*Gate{Retire, AshThrone, DawnThrone}, BeyondDeath...)
)

func gate(name, text, glyph string, element card.Element, tier int, to *Place, good int) *Gate {
	return &Gate{&card.Card{
		Item: combat.Item{ID: card.ID("gate", name)}, Name: name, Text: text, Rarity: stat.Legendary,
		Icon: card.Icon{Glyph: glyph, Element: element}, Needs: card.Needs{Tier: tier},
	}, to, good}
}
