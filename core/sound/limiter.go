package sound

const (
	// ceiling is -1 dB, which leaves room for the overshoot of a device's resampler.
	ceiling = 0.89
	// recovery is the share of lost gain regained in each block: a time constant of 130 ms.
	recovery = 0.04
)

// limiter holds the mix back by one block, so that it can lower the gain smoothly before a peak
// instead of bending the wave.
type limiter struct {
	held      block
	heldPeak  float32
	reduction float32 // 0 leaves the mix as it is
	gain      float32 // where the last block ended
}

// process swaps b for the block before it, limited.
func (l *limiter) process(b *block) {
	peak := b.peak()
	// Both ends of the ramp are safe for the held block, so all of it is.
	needed := 1 - ceiling/max(ceiling, peak, l.heldPeak)
	l.reduction = max(needed, l.reduction*(1-recovery))
	target := 1 - l.reduction
	l.held.ramp(l.gain, target)
	l.held, *b = *b, l.held
	l.heldPeak, l.gain = peak, target
}

func (b *block) peak() float32 {
	var peak float32
	for _, f := range b {
		peak = max(peak, f.Left, -f.Left, f.Right, -f.Right)
	}
	return peak
}
