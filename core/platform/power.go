package platform

// Thermal is how hot a device is.
type Thermal int32

const (
	Nominal Thermal = iota
	Fair
	Serious
	Critical
)

// Power is how hard a device may be worked. It changes the picture, and never the simulation.
type Power struct {
	Thermal  Thermal
	LowPower bool
}

// TicksPerFrame is the fewest ticks between two frames: 0 for the display's own rate, or else a cap
// of 60, 30 or 20 frames a second.
func (p Power) TicksPerFrame() int {
	switch {
	case p.Thermal >= Critical:
		return 3
	case p.Sparing():
		return 2
	case p.Thermal == Fair:
		return 1
	}
	return 0
}

// Sparing reports whether decoration should be cut down.
func (p Power) Sparing() bool { return p.LowPower || p.Thermal >= Serious }
