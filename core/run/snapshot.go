package run

import (
	"errors"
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
	r.Build = NewBuild(content.Class(r.Class))
	r.Build.Level, r.Build.Manual, r.Build.Planted = r.pickLevel(), r.Manual, r.Planted
	for _, id := range r.Owned {
		r.Build.Cards = append(r.Build.Cards, content.Card(id))
	}
	r.gainXP(0) // an update may have made levels cheaper
	if updated {
		if r.Stage == Clearing {
			r.Stage = Fighting // its loot was still on the floor
		}
		if r.startRound(); s.State.Director.BossFell {
			r.crown()
		}
		if r.Offer == nil && s.State.Offer != nil {
			r.openNext()
		}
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
	s.Owned, s.Banished = slices.DeleteFunc(slices.Clone(s.Owned), unknown), slices.DeleteFunc(slices.Clone(s.Banished), unknown)
	if o := s.Offer; o != nil && (slices.ContainsFunc(o.Cards, unknown) || o.Locked != "" && unknown(o.Locked)) {
		s.Offer = nil
	}
}

// maxCount is far beyond what any run reaches in rounds, levels or orbs.
const maxCount = 100_000

func (s *State) check() error {
	if content.Class(s.Class) == nil {
		return fmt.Errorf("the run has the unknown class %q", s.Class)
	}
	ids := slices.Concat(s.Owned, s.Banished)
	if o := s.Offer; o != nil {
		if len(o.Cards) == 0 || len(o.Cards) > OfferSize || (o.Deck != Cards || s.Picks == 0) && (o.Deck != Powers || s.Orbs == 0) {
			return errors.New("the run has an impossible offer")
		}
		if ids = append(ids, o.Cards...); o.Locked != "" {
			ids = append(ids, o.Locked)
		}
	}
	if i := slices.IndexFunc(ids, func(id string) bool { return content.Card(id) == nil }); i >= 0 {
		return fmt.Errorf("the run has the unknown card %q", ids[i])
	}
	counts := []int{s.Round, s.Level - 1, s.Crowns, s.Picks, s.Orbs, s.Dice, s.Banishes, len(s.Owned)}
	if slices.Min(counts) < 0 || slices.Max(counts) > maxCount || min(s.Tick, s.HP, s.Gold, s.Kills) < 0 ||
		s.XP < 0 || !slices.Contains([]Stage{Fighting, Clearing, Opening, Over}, s.Stage) {
		return errors.New("the run holds impossible values")
	}
	return nil
}
