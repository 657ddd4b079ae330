package run

import (
	"fmt"
	"slices"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	"cindercrown/core/content"
)

// Snapshot is a run as it is saved.
type Snapshot struct {
	State State `cbor:"state"`
	// Content is the fingerprint of the book that the numbers in Fight refer to.
	Content string `cbor:"content"`
	Fight   []byte `cbor:"fight"`
	// Remains is what is left of the fight when it cannot be resumed.
	Remains Remains `cbor:"remains"`
}

// Snapshot captures the run between two ticks.
func (r *Run) Snapshot() *Snapshot { return r.Freeze()() }

// Freeze copies the run between two ticks, which is quick. The function that it returns makes the
// snapshot, and may be called on any goroutine while the run goes on.
func (r *Run) Freeze() func() *Snapshot {
	state, fight := codec.Clone(r.State), codec.Clone(r.Fight.State)
	return func() *Snapshot {
		return &Snapshot{State: state, Content: content.Book().Fingerprint(), Fight: codec.Encode(&fight), Remains: remainsOf(&fight)}
	}
}

// Hash sums up the run and its fight. Runs with the same hash have the same future.
func (r *Run) Hash() string { return codec.Hash(&r.State, &r.Fight.State) }

// Resume continues a run, exactly or, if the content has changed since the snapshot, by [Restart].
func Resume(s *Snapshot) (r *Run, restarted bool, err error) {
	if s.Content != content.Book().Fingerprint() {
		return Restart(s)
	}
	r = &Run{State: s.State}
	if err := r.wake(); err != nil {
		return nil, false, err
	}
	var state combat.State
	if err := codec.Decode(s.Fight, &state); err != nil {
		return nil, false, fmt.Errorf("reading the fight: %w", err)
	}
	if r.Fight, err = combat.Restore(content.Book(), state); err != nil {
		return nil, false, err
	}
	if boss := r.Director.Boss.Slot; boss < 0 || int(boss) >= len(state.Bodies) || state.Wave != r.Wave() || state.Terrain.Cols == 0 {
		return nil, false, combat.ErrImpossible
	}
	return r, false, nil
}

// wake checks a saved state, and works out what follows from it.
func (r *Run) wake() error {
	if err := r.check(); err != nil {
		return err
	}
	if r.rebuild(); r.Offer != nil {
		if err := r.checkOffer(r.Offer); err != nil {
			return err
		}
	}
	r.harder = r.Hardship()
	r.gainXP(0) // an update may have made levels cheaper
	return nil
}

// ids returns every card that an offer names.
func (o *Offer) ids() []string {
	ids := slices.Clone(o.Cards)
	for _, w := range o.Wares {
		ids = append(ids, w.Enchantments...)
	}
	return append(ids, slices.DeleteFunc([]string{o.Locked, o.Topic}, func(id string) bool { return id == "" })...)
}
