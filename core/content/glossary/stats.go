package glossary

import "cindercrown/core/stat"

const graded = "It comes from food. A weapon with a grade in it deals 5% more a point up to the grade’s soft cap, and 0.5% after. "

const pole = "At 4 its merchant can be met, and some gear grows with each step."

// stats are named by [stat.Stat.String].
var stats = [stat.Count]Entry{
	stat.STR:         says(graded+"Each point is also 1 equip load.", "STR"),
	stat.DEX:         says(graded+"Each point is also 1% attack speed and 0.5% speed.", "DEX"),
	stat.INT:         says(graded+"Each point is also 0.5% critical chance and 2% mana regen.", "INT"),
	stat.Damage:      says("Multiplies all the damage that you deal.", "damage multiplier"),
	stat.Strength:    says("Raises all damage, by half at 500. It comes from powers and crowns, and is not STR, which comes from food.", "Strength"),
	stat.Agility:     says("Shortens the wait between attacks. At 500 you attack 200 times as fast. It comes from powers and crowns, and is not DEX, which comes from food.", "agility"),
	stat.AttackSpeed: says("How fast all your weapons attack, on top of Agility.", "attack speed"),
	stat.Crit:        says("The chance that a hit is critical.", "crit", "crits", "critical", "criticals", "critically"),
	stat.CritDamage:  says("What a critical hit deals, against a plain one.", "crit damage", "critical damage"),
	stat.Piercing:    says("Is taken off the armor of whoever you hit.", "piercing"),
	stat.Accuracy:    says("Is taken off the dodge of whoever you attack.", "accuracy"),
	stat.LuckyHit:    says("The chance that a hit is lucky, and fires the effects that wait for one.", "lucky", "lucky hit", "lucky hits"),

	stat.MaxHP:     says("Your full health. A heart is 20 HP.", "max hp", "maximum hp"),
	stat.Shield:    says("Takes damage before your health does, and grows back when you are left alone.", "shield", "shields", "shielded"),
	stat.Armor:     says("The share of each hit that is stopped, less the attacker’s piercing.", "armor"),
	stat.Plating:   says("Is taken off each hit, after armor.", "plating"),
	stat.Dodge:     says("The chance that a hit misses you, less the attacker’s accuracy.", "dodge", "dodges", "dodged", "dodging"),
	stat.Block:     says("The chance to stop a physical hit that you did not dodge.", "block", "blocks", "blocked", "blocking"),
	stat.Taken:     says("Multiplies the damage that is dealt to you.", "damage taken"),
	stat.Regen:     says("The HP that come back each second.", "regen", "regeneration"),
	stat.Lifesteal: says("The share of the damage you deal that heals you, up to a quarter of your health a second.", "lifesteal"),
	stat.Healing:   says("Multiplies your healing, but for lifesteal."),
	stat.Stamina:   says("How many rolls you have in hand. After 3 seconds’ rest, one comes back every half second.", "stamina"),
	stat.Speed:     says("How fast you walk."),

	stat.ExtraShots: says("How many shots your ranged weapon looses at once."),
	stat.Range:      says("How far your ranged weapon reaches."),
	stat.ShotSpeed:  says("How fast your shots fly."),
	stat.Pierce:     says("How many foes a shot passes through.", "pierce", "pierces", "piercing shards", "piercing rounds", "piercing bolts", "piercing foes"),
	stat.Bounce:     says("How many times a shot bounces on.", "bounce", "bounces"),
	stat.Homing:     says("How sharply a shot turns towards a foe.", "homing"),
	stat.SwordSpeed: says("How fast your melee weapons swing, on top of attack speed."),
	stat.Reach:      says("How far your melee weapons reach."),
	stat.Cleave:     says("With it, a swing lands in full on every foe in reach, all round you.", "cleave"),
	stat.EquipLoad:  says("The weight that you can wear. Over it you are 10% slower, and 2% more for each point, down to half.", "equip load", "load"),
	stat.Weight:     says("What your gear weighs. Keep it within your equip load.", "weight"),
	stat.Sockets:    says("How many more enchantments each of your weapons holds."),

	stat.PhysicalDamage:  says("Multiplies the physical damage that you deal.", "physical"),
	stat.FireDamage:      says("Multiplies the fire damage that you deal.", "fire damage"),
	stat.FrostDamage:     says("Multiplies the frost damage that you deal.", "frost"),
	stat.LightningDamage: says("Multiplies the lightning damage that you deal.", "lightning"),
	stat.PoisonDamage:    says("Multiplies the poison damage that you deal.", "poison damage"),
	stat.HolyDamage:      says("Multiplies the holy damage that you deal.", "holy"),
	stat.VoidDamage:      says("Multiplies the void damage that you deal.", "void"),
	stat.NonCritDamage:   says("Multiplies your hits that are not critical."),
	stat.CompanionDamage: says("Multiplies what your summons and companions deal.", "companion damage"),
	stat.TriggerDamage:   says("Multiplies what your triggered effects deal.", "trigger damage"),
	stat.Suppression:     says("Cuts the damage that you deal, while you are suppressed."),
	stat.Blindness:       says("The chance that your hits miss, while you are blinded."),

	stat.Mana:        says("What mana weapons drain. Each point makes them deal 10% more.", "mana"),
	stat.ManaRegen:   says("How fast mana comes back. At 100% it is a point a second.", "mana regen"),
	stat.ManaRefund:  says("The share of drained mana that comes straight back.", "mana refund"),
	stat.Cooldown:    says("Is taken off every cooldown, a trait’s too, and off the wait for stamina.", "recovery"),
	stat.Luck:        says("Makes drops come more often, and rare cards and gear likelier.", "luck"),
	stat.XPGain:      says("Multiplies the XP of each gem."),
	stat.GoldGain:    says("Multiplies the gold that you pick up."),
	stat.Prices:      says("Multiplies what merchants ask.", "prices"),
	stat.PickupRange: says("How near loot must be to fly to you.", "pickup range"),
	stat.Tolerance:   says("How many drinks you can hold. Cheese raises it.", "tipsiness limit"),
	stat.Gold:        says("Buys wares in shops and taverns. It is gone when the run ends."),

	stat.Good:    says("One end of an alignment, against Evil. Spare champions to move towards it. "+pole, "Good"),
	stat.Evil:    says("One end of an alignment, against Good. Execute champions to move towards it. "+pole, "Evil"),
	stat.Lawful:  says("One end of an alignment, against Chaotic. Keep the rules of events to move towards it. "+pole, "lawful"),
	stat.Chaotic: says("One end of an alignment, against Lawful. Break rules or steal to move towards it. "+pole, "chaotic"),
}
