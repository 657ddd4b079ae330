package sound

import (
	"encoding/binary"
	"io"
	"math"
	"testing"
	"testing/iotest"

	"cindercrown/core/sound/music"
)

// fakeQueue fills and drains as an oto player does.
type fakeQueue struct{ queued, size int }

func (q *fakeQueue) BufferedSize() int       { return q.queued }
func (q *fakeQueue) SetBufferSize(bytes int) { q.size = bytes }

// play lets a device take so many frames at a time, and counts the times it got too few.
func (q *fakeQueue) play(s *stream, pullFrames, pulls int) (dropouts int) {
	p := make([]byte, maxLead)
	for range pulls {
		for q.queued < q.size {
			n, _ := s.Read(p[:q.size])
			q.queued += n
		}
		if q.queued < pullFrames*frameBytes {
			dropouts++
		}
		q.queued = max(0, q.queued-pullFrames*frameBytes)
	}
	return dropouts
}

func newTestStream(s *Speaker) (*stream, *fakeQueue) {
	q := &fakeQueue{size: minLead}
	return &stream{mixer: s.mixer, queue: q}, q
}

func TestLeadFitsTheDevice(t *testing.T) {
	for _, pull := range []int{192, 960, 1056, 2048, 5760, 11520} {
		source, q := newTestStream(newSpeaker())
		q.play(source, pull, 30)
		if dropouts := q.play(source, pull, 300); dropouts > 0 {
			t.Errorf("pulls of %d frames: %d dropouts after settling", pull, dropouts)
		}
		if q.size > max(minLead, pull*frameBytes+3*blockBytes) {
			t.Errorf("pulls of %d frames: %d are queued", pull, q.size/frameBytes)
		}
	}
}

func TestLeadShrinksAfterABadSpell(t *testing.T) {
	source, q := newTestStream(newSpeaker())
	q.play(source, 3000, 30)
	q.play(source, 256, 15*blocksPerSecond)
	if q.size != minLead {
		t.Errorf("%d frames are still queued", q.size/frameBytes)
	}
}

func TestReadEncodesTheMixInAnyPieces(t *testing.T) {
	a, b := loadedSpeaker(t), loadedSpeaker(t)
	a.Play("hit", -0.5)
	b.Play("hit", -0.5)
	left, right := record(a, 4)
	source, _ := newTestStream(b)
	p := make([]byte, 4*blockBytes)
	if _, err := io.ReadFull(iotest.HalfReader(source), p); err != nil {
		t.Fatal(err)
	}
	for i := range left {
		want := uint64(math.Float32bits(left[i])) | uint64(math.Float32bits(right[i]))<<32
		if binary.LittleEndian.Uint64(p[i*frameBytes:]) != want {
			t.Fatalf("frame %d differs", i)
		}
	}
}

// storm returns a function that plays every sound over changing music, and reads one block.
func storm(t testing.TB) func() {
	s := loadedSpeaker(t)
	_, names := shipped(t)
	source, _ := newTestStream(s)
	p := make([]byte, blockBytes)
	pieces, blocks := []string{"boss", "death"}, 0
	return func() {
		s.Music(pieces[blocks/100%2], music.Layers)
		blocks++
		for _, name := range names {
			s.Play(name, 0.3)
		}
		_, _ = source.Read(p)
	}
}

func TestPlayAndReadDoNotAllocate(t *testing.T) {
	step := storm(t)
	// A few long runs: AllocsPerRun rounds its average down, which forgives only a stray of the runtime.
	if n := testing.AllocsPerRun(3, func() {
		for range 200 {
			step()
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkStormBlock(b *testing.B) {
	step := storm(b)
	for b.Loop() {
		step()
	}
}
