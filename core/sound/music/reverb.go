package music

import "cindercrown/core/sound/synth"

const (
	wallLength = 1 << 12
	// reflection is what is left of a sound after each wall. It dies away in about two seconds.
	reflection = 0.8
	// The filters keep the walls from ringing with hiss, and the bass from turning to mud.
	damping, thinning = 0.4, 0.035
)

// reverb is four delays that feed one another. Their lengths share no factor, so the echoes never line up.
type reverb struct {
	walls [wallLength][4]float32
	dull  [4]float32
	bass  float32
	at    uint
}

// addTo adds the echoes of the frames to them.
func (r *reverb) addTo(frames []synth.Frame, amount float32) {
	a, b, c, d, bass, at := r.dull[0], r.dull[1], r.dull[2], r.dull[3], r.bass, r.at
	for i := range frames {
		f := &frames[i]
		in := (f.Left + f.Right) / 2
		bass += thinning * (in - bass)
		in -= bass
		a += damping * (r.walls[(at-1777)%wallLength][0] - a)
		b += damping * (r.walls[(at-2473)%wallLength][1] - b)
		c += damping * (r.walls[(at-3203)%wallLength][2] - c)
		d += damping * (r.walls[(at-4001)%wallLength][3] - d)
		const share = reflection / 2
		r.walls[at%wallLength] = [4]float32{
			in + share*(a+b+c+d), in + share*(a-b+c-d), share*(a+b-c-d) - in, in + share*(a-b-c+d),
		}
		f.Left += amount * (a + d) / 2
		f.Right += amount * (b + c) / 2
		at++
	}
	r.dull, r.bass, r.at = [4]float32{a, b, c, d}, bass, at
}
