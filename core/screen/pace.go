package screen

// pace slows a fight by giving it fewer ticks. Fingers are still read in every tick of the stage.
type pace struct {
	share int // of the fight's next tick that has passed, in percent
	speed int
}

// due lets a tick of the stage pass, and reports whether the fight has one in it.
func (p *pace) due(slowdown int) bool {
	p.speed = 100 - slowdown
	if p.share += p.speed; p.share < 100 {
		return false
	}
	if p.share -= 100; slowdown == 0 {
		p.share = 0
	}
	return true
}

// between turns a share of the stage's tick into one of the fight's. It may pass 1 a little, since
// holding it there would make the picture stutter.
func (p *pace) between(share float32) float32 {
	return (float32(p.share) + share*float32(p.speed)) / 100
}
