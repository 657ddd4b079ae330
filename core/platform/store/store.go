// Package store is the sale of the supporter pack, as a state machine. It has no clock or goroutine:
// the player's taps, the store's answers and ticks go in, and requests to the store come out.
package store

import (
	"slices"

	"cindercrown/core/save/vault"
)

const (
	retryTicks    = 5 * 60  // between attempts to write the entitlement
	patienceTicks = 60 * 60 // for an answer, before the buttons work again
)

// Billing is Play Billing or StoreKit.
type Billing interface {
	Buy()
	Acknowledge(token string)
	Restore()
}

// Entitlement is the store's word on the pack.
type Entitlement int32

const (
	Unknown Entitlement = iota // the store could not say
	NotOwned
	Pending
	Owned
)

// Result is how the purchase sheet closed.
type Result int32

const (
	Done Result = iota
	Cancelled
	Failed
)

// Status is what there is to tell the player.
type Status int

const (
	Unreachable Status = iota // there is no price
	ForSale
	Buying
	Restoring
	AwaitingPayment
	Bought
	PurchaseFailed
	NothingToRestore
	RestoreFailed
	Refunded
)

// Store is the state of the sale.
type Store struct {
	billing Billing
	folder  vault.Folder

	price          string
	owned, pending bool
	last           Status // of the last thing that was tried or happened
	patience       int

	saved   bool     // the store's last word is on disk
	retry   int      // ticks until the next write
	waiting []string // tokens to acknowledge once saved
}

// Open starts from the entitlement on disk, which stands until the store says otherwise.
func Open(folder vault.Folder, billing Billing) *Store {
	return &Store{billing: billing, folder: folder, last: ForSale, owned: says(folder, true), saved: true}
}

// Owned reports whether the pack may be used.
func (s *Store) Owned() bool { return s.owned }

// Price is the store's own text, or empty.
func (s *Store) Price() string { return s.price }

// Busy reports whether the store has yet to answer a tap.
func (s *Store) Busy() bool { return s.last == Buying || s.last == Restoring }

// CanBuy reports whether [Store.Buy] would open the sheet.
func (s *Store) CanBuy() bool { return s.price != "" && !s.owned && !s.pending && !s.Busy() }

// Status sums up the state.
func (s *Store) Status() Status {
	switch {
	case s.Busy():
		return s.last
	case s.owned:
		return Bought
	case s.pending:
		return AwaitingPayment
	case s.last == ForSale && s.price == "":
		return Unreachable
	}
	return s.last
}

// Buy is the player's tap on Buy.
func (s *Store) Buy() {
	if s.CanBuy() {
		s.last, s.patience = Buying, patienceTicks
		s.billing.Buy()
	}
}

// Restore is the player's tap on Restore.
func (s *Store) Restore() {
	if !s.Busy() {
		s.last, s.patience = Restoring, patienceTicks
		s.billing.Restore()
	}
}

// OnProduct takes the price. A failed query clears it, since the old one may no longer hold.
func (s *Store) OnProduct(price string) { s.price = price }

// OnPurchaseEnd takes the closing of the sheet, which grants nothing by itself.
func (s *Store) OnPurchaseEnd(r Result) {
	if s.last == Buying {
		if s.last = PurchaseFailed; r == Done || r == Cancelled {
			s.last = ForSale
		}
	}
}

// OnEntitlement takes the store's word. A token is a purchase that has yet to be acknowledged.
func (s *Store) OnEntitlement(e Entitlement, token string) {
	restoring := s.last == Restoring
	switch e {
	case Owned:
		// The player has paid, so a failing disk holds up only the acknowledgement.
		// A file that reads back may be from a write that was never synced, so a token always writes.
		s.saved = s.saved && token == "" && says(s.folder, true)
		s.owned, s.pending, s.last = true, false, ForSale
		if token != "" && !slices.Contains(s.waiting, token) {
			s.waiting = append(s.waiting, token)
		}
	case Pending:
		s.pending, s.last = true, ForSale
	case NotOwned:
		if s.owned {
			s.last = Refunded
		} else if restoring {
			s.last = NothingToRestore
		}
		s.owned, s.pending, s.saved, s.waiting = false, false, s.saved && says(s.folder, false), nil
	default:
		if restoring {
			s.last = RestoreFailed
		}
	}
	s.settle()
}

// Tick lets a sixtieth of a second pass.
func (s *Store) Tick() {
	if s.Busy() {
		if s.patience--; s.patience <= 0 {
			s.last = ForSale
		}
	}
	if !s.saved {
		if s.retry--; s.retry <= 0 {
			s.settle()
		}
	}
}

// settle writes the entitlement, and only then acknowledges. Until then the store keeps reporting the
// purchase, so one that a kill cuts short completes at the next start.
func (s *Store) settle() {
	if s.saved = s.saved || s.folder.Write(File, encode(s.owned)) == nil; !s.saved {
		s.retry = retryTicks
		return
	}
	for _, token := range s.waiting {
		s.billing.Acknowledge(token)
	}
	s.waiting = nil
}
