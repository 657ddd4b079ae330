package screen

import (
	"cindercrown/core/content/card"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

var takingSounds = map[string]string{
	"trait": "trait", "food": "eat", "booze": "drink", "weapon": "equip", "gear": "equip", "enchantment": "enchant",
	"ware": "buy", "door": "door", "gate": "door",
}

func soundOfChoice(o *run.Offer, c run.Choice) string {
	switch c.Verb {
	case run.Take:
		return soundOfTaking(o.Piece(c.Card).Card)
	case run.Reroll, run.RerollRare:
		return "dice"
	case run.Steal:
		return "steal"
	case run.Restock, run.Forget:
		return "buy"
	}
	return ""
}

func soundOfTaking(c *card.Card) string {
	switch sound, own := takingSounds[c.Kind()]; {
	case c.Gift.HealPercent > 0:
		return "heal"
	case own:
		return sound
	case c.Icon.Badge == "dice":
		return "dice"
	}
	return "card_pick"
}

// fanfare returns the sound of finding something rare, or else a plain one.
func fanfare(best stat.Rarity, plain string) string {
	switch best {
	case stat.Legendary:
		return "legendary"
	case stat.Epic:
		return "card_rare"
	}
	return plain
}
