package compare

import (
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/gear"
)

// hero is who fights: a reference, and the card that is tried, if any. Equal heroes share their fights.
type hero struct {
	class     *class.Class
	worn      [card.Places]*card.Card
	abilities [2]*card.Card
	tried     *card.Card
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

// closeQuarters are the trees and traits that need foes within reach, though their group does not say so.
var closeQuarters = []string{
	"ability/aura", "ability/thorns", "passive/thorns", "passive/orbital",
	"trait/salt-the-wound", "trait/switch-hands", "trait/twin-fangs", "trait/thermal-shock",
}

// kits is the piece that wakes the traits of each sort of gear.
var kits = map[card.Kit]struct {
	place card.Place
	id    string
}{
	card.ManaWeapon:  {card.Bow, "weapon/ember-wand"},
	card.HeavyWeapon: {card.Hand, "weapon/greataxe"},
	card.LightWeapon: {card.Hand, "weapon/dagger"},
	card.Shield:      {card.OffHand, "gear/kite-shield"},
	card.TwoWeapons:  {card.OffHand, "weapon/dagger"},
	card.Plate:       {card.Body, "gear/plate-mail"},
	card.Robe:        {card.Body, "gear/apprentice-robe"},
}

// referenceFor returns a hero who lacks a card and could make use of it.
func referenceFor(c *card.Card) hero {
	h := hero{class: class.Wanderer, worn: class.Wanderer.Gear}
	if own := content.Class(c.Needs.Class); own != nil {
		h.class, h.worn = own, own.Gear
	} else if foughtClose(c) {
		h.class = class.Knight
	}
	h.worn[card.Charm] = content.Card("gear/mana-crystal")
	if kit, needed := kits[c.Needs.Kit]; needed {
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

func foughtClose(c *card.Card) bool {
	switch {
	case c.Weapon != nil:
		return c.Place == card.Hand
	case c.Group == card.Conditional:
		return c.Needs.Kit != card.ManaWeapon && c.Needs.Kit != card.Robe
	}
	return c.Group == card.Melee || c.Group == card.STR || slices.Contains(closeQuarters, c.Path()[0].ID)
}

// heroWith returns a card's reference once it has the card.
func heroWith(c *card.Card) hero {
	h := referenceFor(c)
	if c.Weapon != nil {
		h.worn[c.Place] = c
	} else {
		h.tried = c
	}
	return h
}

// owned lists the hero's cards, as a run does.
func (h hero) owned() []string {
	ids := slices.Clone(belongings)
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
var Kinds = []string{"ability", "passive", "trait", "weapon"}

// Cards returns all of a kind, but for the weapons that others are measured against or that no run finds.
func Cards(kind string) []*card.Card {
	return slices.DeleteFunc(slices.Clone(content.Cards), func(c *card.Card) bool {
		return c.Kind() != kind || gear.ForTraining(c) || slices.Contains(class.Wanderer.Gear[:], c)
	})
}
