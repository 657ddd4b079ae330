// Package replay records a run as its start and what the player did, and plays it again.
package replay

import (
	"errors"
	"fmt"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

// Recording is a run from its start, or from where it was resumed.
type Recording struct {
	Content string `cbor:"content"` // the fingerprint that it was made under
	run.Setup
	Resumed []byte `cbor:"resumed"` // a run.Snapshot; empty for a run recorded from its start

	Spans   []Span   `cbor:"spans"`
	Choices []Choice `cbor:"choices"`
	Hash    string   `cbor:"hash"` // of the run at the end
}

// Span is one input, held for some ticks.
type Span struct {
	_     struct{} `cbor:",toarray"`
	Ticks uint32
	X, Y  int16 // the stick, whose full tilt is fixed.Px
	Roll  bool
	Casts []Cast
}

// Cast is a [combat.Order] that casts.
type Cast struct {
	_     struct{} `cbor:",toarray"`
	Slot  uint8
	Aimed bool
	At    fixed.Vec
}

// Choice is a [run.Choice], and when it was made: a switch of auto-cast can come at any tick.
type Choice struct {
	_     struct{} `cbor:",toarray"`
	After int64    // ticks of the recording
	Verb  run.Verb
	Card  int
	Fit   int
}

// Start begins a recording of a run as it is now.
func Start(r *run.Run) *Recording {
	rec := &Recording{Content: content.Book().Fingerprint(), Setup: r.Setup}
	// A run that was restarted under new content may differ from a new one even before its first tick.
	if r.Hash() != run.Start(r.Setup).Hash() {
		rec.Resumed = codec.Encode(r.Snapshot())
	}
	return rec
}

// Step records the input of a tick.
func (rec *Recording) Step(in combat.Input) {
	span := Span{Ticks: 1, X: int16(in.Move.X), Y: int16(in.Move.Y), Roll: in.Roll}
	for slot, order := range in.Orders {
		if order.Cast {
			span.Casts = append(span.Casts, Cast{Slot: uint8(slot), Aimed: order.Aimed, At: order.At})
		}
	}
	if n := len(rec.Spans); n > 0 && rec.Spans[n-1].input() == span.input() {
		rec.Spans[n-1].Ticks++
		return
	}
	rec.Spans = append(rec.Spans, span)
}

func (s Span) input() combat.Input {
	in := combat.Input{Move: fixed.V(fixed.Length(s.X), fixed.Length(s.Y)), Roll: s.Roll}
	for _, c := range s.Casts {
		in.Orders[c.Slot%combat.ActiveSlots] = combat.Order{Cast: true, Aimed: c.Aimed, At: c.At}
	}
	return in
}

// Choose records a choice made before the next tick.
func (rec *Recording) Choose(c run.Choice) {
	rec.Choices = append(rec.Choices, Choice{After: rec.Ticks(), Verb: c.Verb, Card: c.Card, Fit: c.Fit})
}

// Ticks returns the length of the recording.
func (rec *Recording) Ticks() (ticks int64) {
	for _, s := range rec.Spans {
		ticks += int64(s.Ticks)
	}
	return ticks
}

// The reasons why a sound recording cannot be played.
var (
	ErrOtherContent = errors.New("the recording was made under other content")
	ErrDiverged     = errors.New("the run no longer goes as recorded, so the rules have changed")
)

// Play plays the recording, calling onTick after each tick, and returns the run at its end.
func (rec *Recording) Play(onTick func()) (*run.Run, error) {
	r, err := rec.start()
	if err != nil {
		return nil, err
	}
	choices, first := rec.Choices, r.Tick
	answer := func() {
		for len(choices) > 0 && choices[0].After == r.Tick-first && r.Choose(run.Choice{Verb: choices[0].Verb, Card: choices[0].Card, Fit: choices[0].Fit}) == nil {
			choices = choices[1:]
		}
	}
	for _, span := range rec.Spans {
		for range span.Ticks {
			if answer(); r.Waiting() {
				return nil, fmt.Errorf("%w: it stops at tick %d", ErrDiverged, r.Tick)
			}
			r.Step(span.input())
			onTick()
		}
	}
	if answer(); r.Hash() != rec.Hash {
		return nil, fmt.Errorf("%w: it ends in %s, not %.16s", ErrDiverged, r.Hash(), rec.Hash)
	}
	return r, nil
}

func (rec *Recording) start() (*run.Run, error) {
	if now := content.Book().Fingerprint(); rec.Content != now {
		return nil, fmt.Errorf("%w: %.16q, and this is %q", ErrOtherContent, rec.Content, now)
	}
	if len(rec.Resumed) == 0 {
		if err := rec.Check(); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		return run.Start(rec.Setup), nil
	}
	var snapshot run.Snapshot
	if err := codec.Decode(rec.Resumed, &snapshot); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	r, _, err := run.Resume(&snapshot)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return r, nil
}
