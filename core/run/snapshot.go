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
}

// Snapshot captures the run between two ticks. It shares memory with the run, so encode it before
// the run goes on.
func (r *Run) Snapshot() *Snapshot {
	return &Snapshot{State: r.State, Content: content.Book().Fingerprint(), Fight: codec.Encode(&r.Fight.State)}
}

// Hash sums up the run and its fight. Runs with the same hash have the same future.
func (r *Run) Hash() string { return codec.Hash(&r.State, &r.Fight.State) }

// Resume continues a run. If the content has changed since the snapshot, the run is kept whole and
// its round starts again, which restarted reports.
func Resume(s *Snapshot) (r *Run, restarted bool, err error) {
	r = &Run{State: s.State}
	updated := s.Content != content.Book().Fingerprint()
	if updated {
		r.forgetUnknownCards()
	}
	if err := r.check(); err != nil {
		return nil, false, err
	}
	r.rebuild()
	r.harder = r.Hardship()
	r.gainXP(0) // an update may have made levels cheaper
	if updated {
		if r.Stage == Clearing {
			r.Stage = Fighting // its loot was still on the floor
		}
		if r.startRound(); s.State.Director.BossFell {
			r.crown()
		}
		r.openNext()
		return r, r.Stage == Fighting, nil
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

// forgetUnknownCards drops what another version had and this one lacks. Refusing the run for it
// would cost the player the whole save.
func (s *State) forgetUnknownCards() {
	unknown := func(id string) bool { return content.Card(id) == nil }
	for _, ids := range []*[]string{&s.Owned, &s.Banished, &s.Perks, &s.Cinders} {
		*ids = slices.DeleteFunc(slices.Clone(*ids), unknown)
	}
	for place := range s.Worn {
		worn := &s.Worn[place]
		worn.Enchantments = slices.DeleteFunc(slices.Clone(worn.Enchantments), unknown)
		if worn.ID != "" && unknown(worn.ID) && content.Class(s.Class) != nil {
			*worn = s.StartingGear()[place]
		}
	}
	if s.Offer != nil && slices.ContainsFunc(s.Offer.ids(), unknown) {
		s.Offer = nil
	}
}

// ids returns every card that an offer names.
func (o *Offer) ids() []string {
	ids := slices.Clone(o.Cards)
	for _, w := range o.Wares {
		ids = append(ids, w.Enchantments...)
	}
	return append(ids, slices.DeleteFunc([]string{o.Locked, o.Topic}, func(id string) bool { return id == "" })...)
}
