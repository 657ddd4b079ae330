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
	gain      float32 // where the last block ended, volume included
}

// process swaps b for the block before it, limited and at the given volume.
func (l *limiter) process(b *block, volume float32) {
	peak := b.peak()
	// Both ends of the ramp are safe for the held block, so all of it is.
	needed := 1 - ceiling/max(ceiling, peak, l.heldPeak)
	l.reduction = max(needed, l.reduction*(1-recovery))
	target := (1 - l.reduction) * volume
	slope := (target - l.gain) / blockFrames
	for i, f := range l.held {
		gain := l.gain + slope*float32(i)
		l.held[i], b[i] = b[i], frame{f.left * gain, f.right * gain}
	}
	l.heldPeak, l.gain = peak, target
}

func (b *block) peak() float32 {
	var peak float32
	for _, f := range b {
		peak = max(peak, f.left, -f.left, f.right, -f.right)
	}
	return peak
}
