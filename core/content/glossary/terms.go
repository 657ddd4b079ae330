package glossary

const (
	briefly  = " On a boss it lasts a quarter as long."
	overTime = " Damage over time skips dodge, block, armor and plating."
)

// Statuses are those that all content shares.
var Statuses = []*Entry{
	term("Stun", "It neither walks nor attacks, and drops the blow that it was winding up."+briefly, "stun", "stuns", "stunned", "stunning"),
	term("Airborne", "It is thrown into the air, and is stunned until it lands.", "airborne", "into the air"),
	term("Root", "It cannot walk or roll, but still attacks."+briefly, "root", "roots", "rooted", "rooting"),
	term("Fear", "It runs away, and does not attack."+briefly, "fear", "feared", "flee", "fleeing"),
	term("Taunt", "It goes straight for whoever taunted it, even if it would rather keep its distance.", "taunt", "taunts", "taunted", "taunting"),
	term("Confuse", "It attacks its own side."+briefly, "confuse", "confuses", "confused", "confusing", "confusion"),
	term("Convert", "It fights for you, as an ally. No boss or mini-boss can be converted.", "convert", "converts", "converted", "join you"),
	term("Disarm", "It can walk, but not attack."+briefly, "disarm", "disarms", "disarmed", "disarming"),
	term("Freeze", "It is held in ice, and neither walks nor attacks."+briefly, "freeze", "freezes", "freezing", "frozen"),
	term("Chill", "It walks 45% slower and attacks 25% slower.", "chill", "chills", "chilled", "chilling"),
	term("Blind", "Its hits miss 75% of the time, unless the card gives another figure.", "blind", "blinds", "blinded", "blinding"),
	term("Mark", "It takes 30% more damage, unless the card gives another figure.", "mark", "marks", "marked", "marking", "unmarked"),
	term("Suppress", "It deals 30% less damage, unless the card gives another figure.", "suppress", "suppresses", "suppressed", "suppressing", "suppression"),
	term("Bleed", "Physical damage each second. It stacks 5 times."+overTime, "bleed", "bleeds", "bleeding"),
	term("Burn", "Fire damage each second. It does not stack."+overTime, "burn", "burns", "burning", "burned", "burnt"),
	term("Poison", "Poison damage each second. It stacks 10 times."+overTime, "poison", "poisons", "poisoned", "poisoning"),
}

// The terms that [Of] gives for what a card is, whatever it says.
var (
	ability     = term("Ability", "It has a button, and casts itself unless you switch that off when paused. You can hold four. Later levels offer its branches.", "ability", "abilities")
	passive     = term("Passive", "It works all the time, and has no button. You can hold three. Later levels offer its branches.", "passive", "passives")
	upgrade     = term("Upgrade", "A branch of an ability or a passive, at Tier 2. Taking one closes the others for the run.")
	signature   = term("Signature", "The last branch of an ability or a passive, at Tier 3. It changes how it works.", "signature")
	empower     = term("Empower", "Adds 20% to an ability or a passive that has no branch left, up to five times.", "empower", "empowered")
	boon        = term("Boon", "A plain bonus from a Level. It takes no slot, and can be taken five times.", "boon", "boons")
	power       = term("Power", "A bonus that lasts the run. Foes drop orbs, and each opens into three powers when the wave ends.", "power orb", "power orbs", "powers")
	trait       = term("Trait", "A rule that lasts the run. Each Rank offers three, which lean to your STR, DEX and INT.", "trait", "traits")
	rank        = term("Rank", "It rises with food, up to 6, and each Rank brings a trait. Every meal is 1 EXP. It is not your Level, which rises with gems.", "rank", "ranks", "EXP")
	share       = term("Damage in %", "A share of one hit of your weapon, so it grows as the weapon does. 200% is two hits’ worth.")
	grade       = term("Grade", "How far a weapon grows with STR, DEX or INT: 5% a point up to a soft cap, and 0.5% after. The caps are D 10, C 20, B 30, A 40 and S 50.", "grade", "grades", "soft cap")
	manaDrain   = term("Mana drain", "The mana that a weapon spends in each second of attacking. Without it, the weapon still attacks, but loses its bonus from mana.", "mana drain", "weapons drain", "it drains", "Drains")
	enchantment = term("Enchantment", "A rule for one weapon, which holds 1 to 3 by its rarity. One more pushes out the oldest.", "enchantment", "enchantments", "enchanted")
	tipsiness   = term("Tipsiness", "How many drinks you have had. Each lasts the run. The limit is 3, and 1 more for each Cheese.", "tipsiness", "tipsy")
	cinder      = term("Cinder", "A hardship that you choose before a run. Each makes crowns worth more mastery.", "Cinder", "Cinders")
	mastery     = term("Mastery", "What crowns are worth. It outlives the run, and its points buy perks for good.", "mastery")
)

// Terms are the keywords that are neither a stat nor a status.
var Terms = []*Entry{
	term("Level", "It rises with the XP in gems, without end, and each Level brings a card. It is not your Rank, which rises with food.", "level", "levels", "XP"),
	rank, ability, passive, upgrade, signature, empower, boon, power, trait, share,
	term("Cooldown", "The wait before an ability can be cast again. Recovery shortens it.", "cooldown", "cooldowns"),
	term("Trigger", "An effect that waits for something, such as a hit, a kill or a roll. It can set off others, but never itself.", "trigger", "triggers", "triggered"),
	term("Execute", "Kills at once. One that names a share of health works on bosses too; any other takes 5% of a boss’s health, once in 2 seconds.", "execute", "executes", "executed", "outright"),
	term("Control", "Whatever holds a foe back, such as a stun, a root or a chill.", "control"),
	term("Immune", "It takes no damage. If you are safe for 8 seconds more than you are open to harm, nothing makes you immune for the next 4.", "immune", "immunity"),
	term("Companion", "Whatever fights on your side: a summon, a turret or a converted foe.", "companion", "companions", "ally", "allies", "summons"),
	term("Soul heart", "20 HP that are lost before your health, kept between fights and never healed.", "soul heart", "soul hearts"),
	term("Elite", "A tougher foe with an affix. It drops a chest.", "elite", "elites"),
	term("Fury", "A boss that stands for 110 seconds starts to burn away, while its horde grows and hits ever harder.", "boss’s fury"),
	term("Champion", "The mini-boss behind a door. Down it for an orb and a chest, and then spare or execute it.", "champion", "champions", "mini-boss"),
	grade, manaDrain, enchantment, tipsiness,
	term("Ethereal Die", "Rerolls an offer of cards or traits.", "ethereal die", "ethereal dice", "dice"),
	term("Obsidian Die", "Rerolls an offer of cards or traits, to be Rare or better.", "obsidian die", "obsidian dice"),
	term("Banish", "Takes one of a Level’s cards out of the rest of the run.", "banish", "banishes"),
	term("Crown", "Every boss drops one. It gives Strength and Agility now, and mastery for good.", "crown", "crowns"),
	mastery, cinder,
	term("World Tier", "How far the world has opened. Each makes the horde tougher and crowns worth more.", "world tier"),
}
