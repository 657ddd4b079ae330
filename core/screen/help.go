package screen

import "cindercrown/core/content/card"

var lessons = []struct {
	icon       card.Icon
	name, text string
}{
	{card.Icon{Glyph: "boot", Element: card.Venom}, "Move", "Drag anywhere, or use WASD, the arrows or a gamepad. Your weapons attack by themselves."},
	{card.Icon{Glyph: "roll", Element: card.Frost}, "Roll", "Tap the round button, or press Space. A roll passes through foes unharmed, and costs one stamina."},
	{card.Icon{Glyph: "flame", Element: card.Fire}, "Abilities", "They cast themselves, unless you switch that off when paused. Tap one to cast it, drag from it to aim, drag back to cancel. Keys: Q, E, R, F."},
	{card.Icon{Glyph: "eye", Element: card.Blood}, "Stay out of the pink", "Every attack shows where it will land before it does."},
	{card.Icon{Glyph: "gem", Element: card.Venom}, "Gems bring levels", "Each level offers three cards: new abilities, their branches, and boons."},
	{card.Icon{Glyph: "burst", Element: card.Shadow}, "Orbs bring powers", "They open when the wave ends. Outlast three waves, and the floor's boss comes for you."},
	{card.Icon{Glyph: "teleport_door", Element: card.Storm}, "Doors", "After a wave, choose what comes next: food, gear, gold, a shop, a tavern, an event or a mini-boss."},
	{card.Icon{Picture: "food_meat_shank", Element: card.Blood}, "Food brings ranks", "It raises STR, DEX or INT, which your weapons grow with. Each rank offers three traits."},
	{card.Icon{Picture: "big_pickup_crown", Element: card.Storm}, "Crowns bring mastery", "Every boss drops one, and you keep its worth however the run ends. Mastery buys perks for good."},
	{card.Icon{Glyph: "scythe", Element: card.Shadow}, "Defeat Death", "He ends floor 10, and the win opens the next world tier. The codex tells of every foe on the way."},
}

// newHelp tells how to play.
func newHelp(s *Stage) *leaflet {
	var articles []*article
	for _, l := range lessons {
		articles = append(articles, &article{art: iconArt(l.icon), name: l.name, text: l.text})
	}
	return newLeaflet(s, "help", "HOW TO PLAY", articles)
}
