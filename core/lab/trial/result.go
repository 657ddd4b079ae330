package trial

import "strconv"

// Result is the end of a trial and what led to it, in the units of the design: px, HP, percent.
type Result struct {
	Stats   map[string]float64 `json:"stats"` // the hero's by key, after caps
	Hero    HeroState          `json:"hero"`
	Enemies []EnemyState       `json:"enemies"` // as in the scenario, then those summoned
	Events  []Event            `json:"events"`
	Counts  map[Type]int64     `json:"counts"`
	Hash    string             `json:"hash"`
}

// HeroState is the hero after the last tick.
type HeroState struct {
	HP      int64   `json:"hp"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Stamina int     `json:"stamina"`
	Shield  int64   `json:"shield"`
	Soul    int64   `json:"soul"` // HP of soul hearts
	Mana    float64 `json:"mana"`
}

// EnemyState is an enemy after the last tick, or where it died.
type EnemyState struct {
	Kind  string  `json:"kind"`
	HP    int64   `json:"hp"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Armor float64 `json:"armor"`
	Dodge float64 `json:"dodge"`
}

// Type is a sort of event.
type Type string

const (
	Attack Type = "attack" // a swing, a volley, or an enemy's move
	Shot   Type = "shot"
	Casted Type = "cast"
	Hit    Type = "hit"
	Miss   Type = "miss"
	Block  Type = "block"
	Heal   Type = "heal"
	Status Type = "status"
	Summon Type = "summon"
	Kill   Type = "kill"
)

// Types lists every sort of event.
var Types = []Type{Attack, Shot, Casted, Hit, Miss, Block, Heal, Status, Summon, Kill}

// Event is one thing that happened.
type Event struct {
	Tick   int    `json:"tick"`
	Type   Type   `json:"type"`
	Source string `json:"source"`
	Target Target `json:"target"`
	Amount int64  `json:"amount"`
	Crit   bool   `json:"crit"`
	DOT    bool   `json:"dot,omitempty"`
	Status string `json:"status,omitempty"`
}

// Target is an index into [Result.Enemies], or one of the constants.
type Target int

const (
	Hero   Target = -1
	Nobody Target = -2 // of a shot, for one; null in JSON
)

func (t Target) MarshalJSON() ([]byte, error) {
	if t == Nobody {
		return []byte("null"), nil
	}
	return strconv.AppendInt(nil, int64(t), 10), nil
}

func (t *Target) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		*t = Nobody
		return nil
	}
	n, err := strconv.Atoi(string(text))
	*t = Target(n)
	return err
}
