package compare

import (
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/gear"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// hero is who fights: a reference, and the card that is tried, if any. Equal heroes share their fights.
type hero struct {
	class     *class.Class
	worn      [card.Places]*card.Card
	abilities [2]*card.Card
	minion    bool       // for gear that strengthens companions
	creed     card.Creed // at whose pole the hero stands, as one who buys its wares does
	tried     *card.Card
	// An enchantment lies on the weapon in one place.
	enchantment *card.Card
	enchanted   card.Place
}

// belongings are what every hero has by floor 4, besides gear and abilities.
var belongings = []string{
	"reward/crown", "reward/crown", "reward/crown",
	"food/burger", "food/burger", "food/cake", "food/cake", "food/fish-n-chips", "food/fish-n-chips",
	"power/major-critical", "power/savage-blows", "power/power-surge", "power/precise-strikes", "power/piercing-strikes",
	"power/overwhelming-force", "power/major-agility", "power/major-strength", "power/double-shot", "power/quick-slash",
	"power/major-vitality", "power/iron-will", "power/nimble",
}

// A hero casts the first two of these that are not of the tree that is tried.
var (
	farAbilities   = []string{"ability/multi-shot", "ability/chain-lightning", "ability/explosion"}
	closeAbilities = []string{"ability/cleave", "ability/chain-lightning", "ability/explosion"}
)

// closeQuarters are the cards that need foes within reach, though their group or kit does not say so.
var closeQuarters = []string{
	"ability/aura", "ability/thorns", "passive/thorns", "passive/orbital",
	"trait/salt-the-wound", "trait/switch-hands", "trait/twin-fangs", "trait/thermal-shock",
	"gear/dread-mask", "gear/porters-belt", "enchantment/daunting",
}

// kits is the piece that wakes the traits, or takes the enchantments, of each sort of gear.
var kits = map[card.Kit]struct {
	place card.Place
	id    string
}{
	card.MeleeWeapon: {card.Hand, "weapon/arming-sword"},
	card.ManaWeapon:  {card.Bow, "weapon/ember-wand"},
	card.HeavyWeapon: {card.Hand, "weapon/greataxe"},
	card.LightWeapon: {card.Hand, "weapon/dagger"},
	card.Shield:      {card.OffHand, "gear/kite-shield"},
	card.TwoWeapons:  {card.OffHand, "weapon/dagger"},
	card.Plate:       {card.Body, "gear/plate-mail"},
	card.Robe:        {card.Body, "gear/apprentice-robe"},
}

// poles is the alignment that each creed's merchant asks for.
var poles = map[card.Creed]struct{ good, lawful int }{
	card.Angelic: {good: stat.Pole}, card.Infernal: {good: -stat.Pole}, card.Order: {lawful: stat.Pole}, card.Chaos: {lawful: -stat.Pole},
}

// referenceFor returns a hero who lacks a card and could make use of it.
func referenceFor(c *card.Card) hero {
	h := hero{class: class.Wanderer, worn: class.Wanderer.Gear, creed: c.Creed, minion: gearRaises(c, stat.CompanionDamage)}
	switch own := content.Class(c.Needs.Class); {
	case own != nil:
		h.class, h.worn = own, own.Gear
	case gearRaises(c, stat.Mana):
		h.class = class.Mage
	case foughtClose(c):
		h.class = class.Knight
	}
	if c.Place != card.Charm {
		h.worn[card.Charm] = content.Card("gear/mana-crystal")
	}
	if kit, needed := kits[kitFor(c)]; needed {
		h.worn[kit.place] = content.Card(kit.id)
	}
	abilities := closeAbilities
	if slices.Contains(h.class.Draws, card.Ranged) {
		abilities = farAbilities
	}
	abilities = slices.DeleteFunc(slices.Clone(abilities), func(id string) bool { return id == c.Ladder })
	h.abilities = [...]*card.Card{content.Card(abilities[0]), content.Card(abilities[1])}
	return h
}

// gearRaises reports that a card is worn gear or an enchantment, and adds to a stat.
func gearRaises(c *card.Card, s stat.Stat) bool {
	return (c.Kind() == "gear" || c.Kind() == "enchantment") && slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return m.Stat == s })
}

// kitFor returns the sort of gear without which a card does little or nothing.
func kitFor(c *card.Card) card.Kit {
	switch {
	case gearRaises(c, stat.Mana):
		return card.ManaWeapon
	case gearRaises(c, stat.EquipLoad):
		return card.Plate
	case c.Kind() == "enchantment":
		return c.Kit
	}
	return c.Needs.Kit
}

func foughtClose(c *card.Card) bool {
	switch {
	case c.Weapon != nil:
		return c.Place == card.Hand
	case c.Kind() == "gear":
		return c.Kit&(card.Shield|card.Plate) != 0 || slices.Contains(closeQuarters, c.ID)
	case c.Kind() == "enchantment":
		return kits[c.Kit].place == card.Hand || slices.Contains(closeQuarters, c.ID)
	case c.Group == card.Conditional:
		return c.Needs.Kit != card.ManaWeapon && c.Needs.Kit != card.Robe
	}
	return c.Group == card.Melee || c.Group == card.STR || slices.Contains(closeQuarters, c.Path()[0].ID)
}

// heroWith returns a card's reference once it has the card.
func heroWith(c *card.Card) hero {
	h := referenceFor(c)
	switch c.Kind() {
	case "weapon", "gear":
		h.worn[c.Place] = c
	case "enchantment":
		if h.enchantment = c; foughtClose(c) {
			h.enchanted = card.Hand
		}
	default:
		h.tried = c
	}
	return h
}

// outfit lists the hero's gear, as a run does.
func (h hero) outfit() (worn [card.Places]run.Worn) {
	for place, c := range h.worn {
		if c != nil {
			worn[place].ID = c.ID
		}
	}
	if h.enchantment != nil {
		worn[h.enchanted].Enchantments = []string{h.enchantment.ID}
	}
	return worn
}

// owned lists the hero's cards, as a run does.
func (h hero) owned() []string {
	ids := slices.Clone(belongings)
	if h.minion {
		ids = append(ids, "passive/summons")
	}
	cards := h.abilities[:]
	if h.tried != nil {
		cards = append(cards, h.tried.Path()...)
	}
	for _, c := range cards {
		ids = append(ids, c.ID)
	}
	return ids
}

// Kinds are the kinds of card that can be compared.
var Kinds = []string{"ability", "passive", "trait", "weapon", "gear", "enchantment"}

// Cards returns all of a kind, but for the weapons that others are measured against or that no run finds.
func Cards(kind string) []*card.Card {
	return slices.DeleteFunc(slices.Clone(content.Cards), func(c *card.Card) bool {
		return c.Kind() != kind || gear.ForTraining(c) || slices.Contains(class.Wanderer.Gear[:], c)
	})
}
