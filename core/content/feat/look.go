package feat

import "cindercrown/core/content/card"

// Wear is where a look is worn. The hero has one of each at most.
type Wear uint8

const (
	Crown Wear = iota // floats over the head
	Trail             // is left on the floor
	Aura              // circles the feet
	Wears
)

func (w Wear) String() string { return [Wears]string{"Crown", "Trail", "Aura"}[w] }

// Look is an ornament that any class can wear. It changes no rule.
type Look struct {
	ID, Name string
	Wear     Wear
}

func crown(name string) Reward { return look(Crown, "crown", name) }
func trail(name string) Reward { return look(Trail, "trail", name) }
func aura(name string) Reward  { return look(Aura, "aura", name) }

func look(wear Wear, kind, name string) Reward {
	return Reward{Look: &Look{card.ID(kind, name), name, wear}}
}
