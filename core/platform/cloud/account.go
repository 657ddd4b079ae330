package cloud

import "cindercrown/core/profile"

// Question is an account other than the one that the profile belongs to. Nothing goes to it or comes
// from it until the player answers.
type Question struct {
	Account string // a hash
	Profile profile.Profile
}

// Question returns what there is to ask, if anything.
func (s *Sync) Question() (Question, bool) { return s.foreign, s.status == Foreign }

// Combine answers that the profile is to join the account's. An answer to an old question does nothing.
func (s *Sync) Combine(q Question) {
	if s.asking(q) {
		s.adopt(q.Account, s.foreign.Profile)
		s.Retry()
	}
}

// Switch answers that the account's profile is to take the place of this one, which is kept in a file.
func (s *Sync) Switch(q Question) error {
	if !s.asking(q) {
		return nil
	}
	c := s.game.Contents
	c.Profile, c.Account = profile.Merge(s.foreign.Profile, profile.Profile{}), q.Account
	// The run in progress would end up in the new profile, so it stays with the old.
	c.Run, c.RunID, c.Unlocked = nil, 0, nil
	if _, err := s.game.Replace(c); err != nil {
		return err
	}
	s.Retry()
	return nil
}

func (s *Sync) asking(q Question) bool { return s.status == Foreign && s.foreign.Account == q.Account }
