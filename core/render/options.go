package render

// Options are the player's say in how a fight looks. The zero value shows everything.
type Options struct {
	NoShake bool // for still pictures; a player has ReducedMotion
	// ReducedMotion takes away the shake, the camera's lead, its sweeps and zooms, and every hit-stop.
	// Wide shockwaves fade where they would have ended.
	ReducedMotion bool
	// NoFlash takes away hit flashes and flares, and lowers the glare that the hero's effects may reach.
	NoFlash bool
	// Transparency is 100 less the opacity of the hero's effects, in percent. Nothing of the horde's fades.
	Transparency int
	Numbers      Numbers

	Sparing bool    // of decoration, for a phone that is hot or low on power
	Span    float32 // how much of the world the short side shows; zero follows the crowd
	Look    string  // of the hero, in place of the class's
	Regalia Regalia
}

// Numbers says which damage is written over the fight. Words, such as an ability's, always are.
type Numbers uint8

const (
	AllNumbers  Numbers = iota
	CritNumbers         // crits, and the hero's own wounds and heals
	NoNumbers
)

func (n Numbers) shows(kind numberKind) bool {
	return n == AllNumbers || n == CritNumbers && kind >= critical
}

func (o *Options) opacity() float32 { return 1 - float32(min(max(o.Transparency, 0), 100))/100 }
