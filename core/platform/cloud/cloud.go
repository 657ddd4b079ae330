// Package cloud keeps the profile in step with a cloud save, as a state machine. It has no clock or
// goroutine: the player's taps, the service's answers and ticks go in, and requests come out.
package cloud

import (
	"bytes"
	"errors"

	"cindercrown/core/codec"
	"cindercrown/core/profile"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// Times, in ticks. Ticks stop with the app, so in real time each is at least this long.
const (
	second       = 60
	FetchGap     = 5 * second
	PutGap       = 30 * second
	Patience     = 60 * second // for an answer
	FirstBackOff = 15 * second // it doubles with each failure
	MaxBackOff   = 15 * 60 * second
)

// Service is Saved Games or iCloud.
type Service interface {
	CloudSignIn()
	CloudFetch()
	CloudPut(request int32, account string, data []byte)
}

// Answer is what the service found.
type Answer int32

const (
	Data Answer = iota
	Empty
	Failed
	NoAccount
	AccountChanged
)

// Status is what there is to tell the player.
type Status int

const (
	Syncing Status = iota
	Synced
	SignedOut
	Offline    // it tries again by itself
	Unreadable // the cloud save is left alone
	Later      // likewise, until the game is updated
	Foreign    // the account is not the profile's: see [Sync.Question]
)

// Sync is the state of the syncing.
type Sync struct {
	game    *save.Game
	service Service
	status  Status
	agreed  profile.Profile // the cloud save, as last seen or sent
	foreign Question

	now                int64
	wanted             bool // a fetch is due
	nextFetch, nextPut int64
	fetchBy, putBy     int64 // when to give up waiting, or 0 if nothing is awaited
	backOff            int64
	request            int32
}

// New returns a sync that fetches at its first tick.
func New(game *save.Game, service Service) *Sync {
	return &Sync{game: game, service: service, wanted: true}
}

// Status sums up the state.
func (s *Sync) Status() Status { return s.status }

// Refresh asks for a fetch as soon as the limits allow, as on coming back to the foreground.
func (s *Sync) Refresh() { s.wanted = true }

// Retry is the player's tap after a failure. It cuts the back-off short.
func (s *Sync) Retry() {
	s.status, s.wanted, s.nextFetch = Syncing, true, min(s.nextFetch, s.now+FetchGap)
}

// SignIn is the player's tap on Sign in.
func (s *Sync) SignIn() {
	s.status, s.fetchBy = Syncing, s.now+Patience
	s.service.CloudSignIn()
}

// Tick lets a sixtieth of a second pass.
func (s *Sync) Tick() {
	s.now++
	if s.status == Synced && s.now%second == 0 && !s.game.Profile.Equal(s.agreed) {
		s.status, s.wanted = Syncing, true
	}
	switch deadline := max(s.fetchBy, s.putBy); {
	case deadline > s.now:
	case deadline > 0:
		s.fetchBy, s.putBy = 0, 0
		s.fail()
	case s.wanted && s.now >= s.nextFetch:
		s.wanted, s.fetchBy, s.nextFetch = false, s.now+Patience, s.now+FetchGap
		s.service.CloudFetch()
	}
}

// OnCloud takes what the service found, whether it was asked or not.
func (s *Sync) OnCloud(answer Answer, account string, data []byte) {
	s.fetchBy, s.foreign = 0, Question{}
	switch {
	case answer == NoAccount:
		s.status = SignedOut
	case answer == AccountChanged:
		s.status, s.wanted = Syncing, true
	case answer == Empty && account != "":
		s.read(account, nil)
	case answer == Data && account != "":
		s.read(account, data)
	default:
		s.fail()
	}
}

func (s *Sync) read(account string, data []byte) {
	theirs, err := save.DecodeCloud(data)
	switch owner := codec.Hash(account); {
	case errors.Is(err, vault.ErrLater):
		s.status = Later
	case err != nil:
		s.status = Unreadable
	case s.game.Account != "" && s.game.Account != owner:
		s.status, s.foreign = Foreign, Question{owner, theirs}
	default:
		s.adopt(owner, theirs)
		s.upload(account, theirs)
	}
}

// adopt merges an account's profile in. The owner is in the same document, so that no kill can leave
// an account's facts on disk without its name.
func (s *Sync) adopt(owner string, theirs profile.Profile) {
	g := s.game
	merged := profile.Merge(g.Profile, theirs)
	if g.Account != owner || !bytes.Equal(codec.Encode(merged), codec.Encode(g.Profile)) {
		g.Profile, g.Account = merged, owner
		g.Save()
	}
}

// upload sends the profile if the cloud lacks any of it. It is called only straight after a merge; an
// upload that must wait starts again from a fetch.
func (s *Sync) upload(account string, theirs profile.Profile) {
	switch ours := save.EncodeCloud(s.game.Profile); {
	case bytes.Equal(ours, save.EncodeCloud(theirs)):
		s.status, s.agreed, s.backOff = Synced, s.game.Profile, 0
	case len(ours) > save.MaxCloudSize:
		s.fail()
	case s.putBy > 0 || s.now < s.nextPut:
		s.status, s.wanted, s.nextFetch = Syncing, true, max(s.nextFetch, s.nextPut)
	default:
		s.request++
		s.status, s.agreed, s.putBy, s.nextPut = Syncing, s.game.Profile, s.now+Patience, s.now+PutGap
		s.service.CloudPut(s.request, account, ours)
	}
}

// OnPut takes the outcome of an upload. A success may be taken back later.
func (s *Sync) OnPut(request int32, ok bool) {
	if request != s.request || request == 0 {
		return
	}
	s.putBy = 0
	switch {
	case s.status != Syncing && s.status != Synced: // there has been news since
	case !ok:
		s.fail()
	case !s.wanted && s.fetchBy == 0:
		s.status, s.backOff = Synced, 0
	}
}

func (s *Sync) fail() {
	s.backOff = min(max(2*s.backOff, FirstBackOff), MaxBackOff)
	s.status, s.foreign, s.wanted, s.nextFetch = Offline, Question{}, true, s.now+s.backOff
}
