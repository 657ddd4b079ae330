package sound

import (
	"encoding/binary"
	"math"

	"cindercrown/core/sound/synth"
)

const (
	frameBytes = 8 // two float32
	blockBytes = blockFrames * frameBytes

	minLead = 4 * blockBytes
	maxLead = 64 * blockBytes
	// reviewBlocks is how often the lead may shrink: once a second.
	reviewBlocks = synth.SampleRate / blockFrames
)

// queue is the buffer of an oto player, which the device empties and the stream refills.
type queue interface {
	BufferedSize() int
	SetBufferSize(bytes int)
}

// stream is the mix as the endless io.Reader that oto plays.
type stream struct {
	mixer   *mixer
	queue   queue
	encoded [blockBytes]byte
	unread  []byte

	lead   int // bytes to keep in the queue
	lowest int // the least seen there since the last review
	blocks int // since the last review
}

// Read gives at most one block. Oto reads until its queue is full, and a whole p would overfill
// that to twice the delay.
func (s *stream) Read(p []byte) (int, error) {
	if len(s.unread) == 0 {
		s.fitLead()
		var b block
		s.mixer.mix(&b)
		s.unread = s.encoded[:0]
		for _, f := range b {
			s.unread = binary.LittleEndian.AppendUint32(s.unread, math.Float32bits(f.Left))
			s.unread = binary.LittleEndian.AppendUint32(s.unread, math.Float32bits(f.Right))
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// fitLead keeps the queue as short as the device allows. Oto pads with silence when the device
// takes more at once than is queued, and never says how much that is; it differs from phone to phone.
func (s *stream) fitLead() {
	queued := s.queue.BufferedSize()
	s.lowest = min(s.lowest, queued)
	s.blocks++
	switch {
	case queued == 0:
		s.setLead(s.lead + 2*blockBytes)
	case s.blocks < reviewBlocks:
	case s.lowest > 2*blockBytes:
		s.setLead(s.lead - blockBytes)
	default:
		s.setLead(s.lead)
	}
}

func (s *stream) setLead(bytes int) {
	s.lead = min(max(bytes, minLead), maxLead)
	s.lowest, s.blocks = maxLead, 0
	s.queue.SetBufferSize(s.lead)
}
