package feat

import (
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/stat"
)

// All lists the feats, roughly from the easiest.
var All = []*Feat{
	slay("First Crown", "the ", boss.Warlord, "axe", card.Venom, crown("Paper")),
	reach("Growing Pains", "Reach level {n}.", Level, 12, "gem", card.Venom, trail("Leaves")),
	slay("Short Fuse", "the ", boss.PowderKing, "bomb", card.Fire, weapon("Bomb Bag")),
	reach("Well Fed", "Reach rank {n}.", Rank, 6, "heart", card.Blood, crown("Chef's")),
	reach("Deep Pockets", "Hold {n} gold at once.", Gold, 400, "coins", card.Holy, wearable("Gambler's Coin")),
	reach("One More Round", "Have {n} drinks in one run.", Drinks, 3, "potion", card.Shadow, trail("Bubbles")),
	slay("Weeding", "the ", boss.SporeMother, "leaf", card.Venom, crown("Toadstool")),
	reach("Thousand Cuts", "Slay {n} foes in one run.", Kills, 1000, "swords", card.Steel, weapon("Claws")),
	reach("Head Hunter", "Slay {n} elites in one run.", Elites, 15, "mark_trophy", card.Blood, crown("Antler")),
	reach("Runecarver", "Carry {n} enchantments at once.", Enchantments, 3, "critical_hammer", card.Shadow, aura("Runes")),
	reach("Strong Arm", "Reach {n} STR.", STR, 25, "fist", card.Blood, weapon("Warhammer")),
	reach("Light Fingers", "Reach {n} DEX.", DEX, 25, "bow", card.Venom, weapon("Chakram")),
	reach("Bright Spark", "Reach {n} INT.", INT, 25, "eye", card.Frost, weapon("Storm Rod")),
	slay("Thaw", "the ", boss.WinterWitch, "shard", card.Frost, trail("Snow")),
	reach("Saint", "Reach Good {n}.", Good, stat.Pole, "wing", card.Holy, trail("Feathers")),
	reach("Villain", "Reach Evil {n}.", Evil, stat.Pole, "fang", card.Blood, aura("Bats")),
	reach("By the Book", "Reach Lawful {n}.", Lawful, stat.Pole, "shield", card.Frost, wearable("Mirror Shield")),
	reach("Loose Cannon", "Reach Chaotic {n}.", Chaotic, stat.Pole, "chaos_incarnate", card.Fire, aura("Dice")),
	reach("Best Customer", "Spend {n} gold on wares in one run.", Spent, 800, "magnet", card.Holy, crown("Merchant's")),
	slay("Quenched", "the ", boss.SlagDrake, "flame", card.Fire, trail("Flames")),
	reach("Collector", "Take {n} powers in one run.", Powers, 50, "burst", card.Shadow, aura("Moons")),
	reach("Virtuoso", "Hold {n} Tier 3 abilities at once.", Signatures, 4, "shield_star", card.Storm, trail("Music")),
	slay("Not Today", "", boss.Death, "scythe", card.Shadow, crown("Bone")),
	winAs("Oath Kept", class.Knight, "helm", card.Steel, aura("Blades")),
	winAs("Long Shot", class.Ranger, "snipe", card.Venom, crown("Laurel")),
	winAs("Last Word", class.Mage, "fireball", card.Fire, trail("Stars")),
	winAs("Cheated Death", class.Thief, "cloak", card.Shadow, trail("Cards")),
	winAs("Too Angry to Die", class.Berserker, "enrage", card.Blood, trail("Paws")),
	reach("Blur", "Reach {n} Agility.", Agility, 300, "bolt", card.Storm, weapon("Thunder Fists")),
	reach("Kindling", "Defeat Death with {n} Cinders lit.", CindersWon, 3, "fire_arrow", card.Fire, aura("Lanterns")),
	slay("Your Own Shadow", "the ", boss.UmbralTwin, "decoy_shadow", card.Shadow, wearable("Soul Jar")),
	slay("The First End", "", boss.PrimalDeath, "curse_reaper", card.Blood, aura("Skulls")),
	reach("Bonfire", "Defeat Death with {n} Cinders lit.", CindersWon, 8, "fire_wildfire", card.Fire, crown("Candle")),
	reach("Lord of Ash", "Sit on the Throne of Ash.", world.AshThrone.ID, 1, "volcano", card.Blood, crown("Ash")),
	reach("Lord of Dawn", "Sit on the Throne of Dawn.", world.DawnThrone.ID, 1, "shield_sun", card.Holy, crown("Dawn")),
	reach("World's End", "Defeat Death on World Tier {n}.", TierWon, world.LastTier, "hole_horizon", card.Storm, crown("Crystal")),
	reach("Over the Edge", "Clear a floor of the Abyss.", Depth, 1, "hole", card.Shadow, aura("Eyes")),
	reach("Paragon", "Reach level {n}.", Level, 50, "aura_temple", card.Holy, aura("Butterflies")),
	reach("No Bottom", "Clear {n} floors of the Abyss in one run.", Depth, 5, "hole_maw", card.Shadow, crown("Abyssal")),
	reach("Cindercrown", "Defeat Death with all {n} Cinders lit.", CindersWon, int64(len(world.Cinders)), "fireball_phoenix", card.Fire, crown("Cinder")),
}
