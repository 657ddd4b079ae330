package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/input"
	"cindercrown/core/run"
)

// tip teaches one thing, once: in a fight as it comes to matter, or on the first screen where it does.
type tip struct {
	bit        int // of [save.Settings.Taught]. It is never given to another tip
	icon       card.Icon
	name, text string
	keys, pad  string // in place of the text, where it names a control

	due    func(*fight) bool
	urgent bool // it cuts another short
	// heeded, if set, ends a fight's tip early. Time ends the others.
	heeded func(*fight) bool
	// control, if set, is what a fight's tip points at.
	control func(*controls) (at canvas.Point, radius float32)

	on func(screen) bool
}

// steeringLearnt is how many ticks of steering it takes before the tip on moving goes.
const steeringLearnt = 45

// tips are in the order of a first run. Of two that are due, the earlier comes first.
var tips = []*tip{
	{
		bit: 0, icon: glyphIn("boot", card.Venom), name: "Move", text: "Put a thumb down and drag.",
		keys: "Use WASD or the arrows.", pad: "Use the left stick.",
		due: func(*fight) bool { return true }, heeded: func(f *fight) bool { return f.controls.steered >= steeringLearnt },
		control: (*controls).stickSpot,
	},
	{
		bit: 1, icon: glyphIn("bow", card.Steel), name: "Weapons attack by themselves", text: "They find the nearest foe for you.",
		due: func(f *fight) bool { return f.run.Kills > 0 },
	},
	{
		bit: 2, icon: glyphIn("roll", card.Frost), name: "Stay out of the pink", text: "A blow is about to land there. Tap the big button to roll clear.",
		keys: "A blow is about to land there. Press Space to roll clear.", pad: "A blow is about to land there. Press A to roll clear.",
		due: (*fight).threatened, urgent: true, control: (*controls).rollSpot,
	},
	{
		bit: 3, icon: glyphIn("gem", card.Venom), name: "Gather gems", text: "They fill the green bar, for your next Level.",
		due: lying(combat.Gem),
	},
	{
		bit: 4, icon: glyphIn("gem", card.Venom), name: "Take a card", text: "Each Level brings one. Tap ? to see what its words mean.",
		keys: "Each Level brings one. Press Q to see what its words mean.",
		pad:  "Each Level brings one. Press X to see what its words mean.",
		on:   offering(run.Cards),
	},
	{
		bit: 5, icon: glyphIn("flame", card.Fire), name: "Abilities cast themselves", text: "Or tap the button to cast, and drag from it to aim.",
		keys: "Or press Q, E, R or F. Hold the key to aim with the mouse.", pad: "Or press X, Y, LB or RB. Hold it to aim with the right stick.",
		due: func(f *fight) bool { return f.run.Fight.AbilityIn(0) != nil }, control: (*controls).abilitySpot,
	},
	{
		bit: 6, icon: door.Orb.Icon, name: "An orb", text: "It opens into a power when the wave ends. Outlast the clock.",
		due: func(f *fight) bool { return f.run.Orbs > 0 || lying(combat.Orb)(f) },
	},
	{
		bit: 7, icon: pictureIn("food_meat_shank", card.Blood), name: "Rank is not Level", text: "Gems raise your Level, for cards. Food raises your Rank, for traits.",
		on: offering(run.Traits),
	},
	{
		bit: 8, icon: glyphIn("teleport_door", card.Storm), name: "One door a wave", text: "Each shows its reward. After three waves, the floor’s boss comes.",
		on: offering(run.Doors),
	},
	{
		bit: 9, icon: door.Food.Icon, name: "STR, DEX and INT", text: "Food raises them, and your weapons hit harder. STR is not Strength.",
		on: offering(run.Food),
	},
	{
		bit: 10, icon: door.Gear.Icon, name: "Gear has weight", text: "Wear more than your load and you slow down. STR raises the load.",
		on: func(s screen) bool { return offering(run.Armory)(s) || offering(run.Chest)(s) },
	},
	{
		bit: 11, icon: door.Shop.Icon, name: "Spend your gold", text: "It is gone when the run ends. Choose a ware to see it before you pay.",
		on: offering(run.Shop),
	},
	{
		bit: 12, icon: door.Event.Icon, name: "Choices leave a mark", text: "Four steps of Good, Evil, Lawful or Chaotic open merchants and gates.",
		on: func(s screen) bool { return offering(run.Event)(s) || offering(run.Mercy)(s) },
	},
	{
		bit: 13, icon: glyphIn("skull", card.Blood), name: "The boss", text: "No clock now: one of you must fall. A roll passes through any blow.",
		due: func(f *fight) bool { return f.run.BossRound() && f.run.Fight.Living(f.run.Director.Boss) != nil },
	},
	{
		bit: 14, icon: pictureIn("big_pickup_crown", card.Storm), name: "A crown", text: "It makes you stronger now, and its mastery is yours even if you fall.",
		due: func(f *fight) bool { return f.run.Crowns > 0 },
	},
	{
		bit: 15, icon: pictureIn("big_pickup_chest", card.Fire), name: "An elite", text: "It is tougher than the rest, and drops a chest.",
		due: (*fight).eliteAbout,
	},
	{
		bit: 16, icon: pictureIn("big_pickup_crown", card.Storm), name: "Crowns become mastery", text: "Each boss drops one. Mastery buys perks that last for every run.",
		on: func(s screen) bool { return s.name() == "results" },
	},
}

// words returns the tip for the device in hand.
func (t *tip) words(in *input.State) string {
	switch {
	case t.keys == "" || !in.Buttons && !in.Mouse:
		return t.text
	case in.Gamepad:
		return t.pad
	}
	return t.keys
}

func offering(deck run.Deck) func(screen) bool {
	return func(s screen) bool { return s.name() == string(deck) }
}

func lying(loot combat.Loot) func(*fight) bool {
	return func(f *fight) bool {
		return slices.ContainsFunc(f.run.Fight.Pickups, func(p combat.Pickup) bool { return p.Loot == loot })
	}
}

func (f *fight) threatened() bool {
	f.prompt.threats = f.run.Fight.Threats(f.prompt.threats[:0])
	return slices.ContainsFunc(f.prompt.threats, func(t combat.Threat) bool { return f.window.Safe.Holds(f.onScreen(t.At)) })
}

func (f *fight) eliteAbout() bool {
	arena := f.run.Fight
	for i := range arena.Bodies {
		if b := &arena.Bodies[i]; isHostileElite(arena, b) && f.window.Safe.Holds(f.onScreen(b.Pos)) {
			return true
		}
	}
	return false
}

// AllTips is [save.Settings.Taught] for a player who wants none.
const AllTips = 1<<32 - 1

// nextTip returns the first tip that has not been shown and that fits, or nil.
func (s *Stage) nextTip(fits func(*tip) bool) *tip {
	for _, t := range tips {
		if !s.taught(t) && fits(t) {
			return t
		}
	}
	return nil
}

func (s *Stage) taught(t *tip) bool { return s.game.Settings.Taught&(1<<t.bit) != 0 }

func (s *Stage) teach(t *tip) { s.setTaught(s.game.Settings.Taught | 1<<t.bit) }

func (s *Stage) setTaught(bits uint32) {
	s.game.Settings.Taught = bits
	s.game.Save()
}
