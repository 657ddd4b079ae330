package store_test

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"cindercrown/core/platform/platformtest"
	"cindercrown/core/platform/store"
	"cindercrown/core/save/vault"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func wait(s *store.Store, seconds int) {
	for range 60 * seconds {
		s.Tick()
	}
}

func TestWhatThePlayerIsTold(t *testing.T) {
	var shell platformtest.Shell
	s := store.Open(vault.Memory(), &shell)
	says := func(e store.Entitlement) func() { return func() { s.OnEntitlement(e, "") } }
	ends := func(r store.Result) func() { return func() { s.OnPurchaseEnd(r) } }
	for i, step := range []struct {
		do   func()
		want store.Status
	}{
		{s.Buy, store.Unreachable},
		{s.Restore, store.Restoring}, {says(store.Unknown), store.RestoreFailed},
		{s.Restore, store.Restoring}, {func() { s.OnProduct("$3") }, store.Restoring}, {says(store.NotOwned), store.NothingToRestore},
		{s.Buy, store.Buying}, {s.Buy, store.Buying}, {ends(store.Cancelled), store.ForSale},
		{s.Buy, store.Buying}, {says(store.NotOwned), store.Buying}, {ends(store.Failed), store.PurchaseFailed},
		{s.Buy, store.Buying}, {func() { wait(s, 60) }, store.ForSale},
		{s.Buy, store.Buying}, {ends(store.Done), store.ForSale}, {says(store.Pending), store.AwaitingPayment}, {s.Buy, store.AwaitingPayment},
		{says(store.Owned), store.Bought}, {says(store.Unknown), store.Bought}, {s.Buy, store.Bought},
		{says(store.NotOwned), store.Refunded},
	} {
		if step.do(); s.Status() != step.want {
			t.Fatalf("step %d leaves status %d, want %d", i, s.Status(), step.want)
		}
	}
	if shell.Buys != 4 || shell.Restores != 2 {
		t.Errorf("the store was asked for %d purchases and %d restores", shell.Buys, shell.Restores)
	}
}

// till is a store's side, which checks each request as it arrives.
type till struct {
	t     *rapid.T
	disk  *platformtest.Disk
	owned bool            // as the game was last told, or as it found on disk
	due   map[string]bool // tokens that the running game has yet to acknowledge
}

func (w *till) onDisk() bool { return store.Open(w.disk, nil).Owned() }

func (w *till) Restore() {}

func (w *till) Buy() {
	if w.owned {
		w.t.Fatal("the pack is sold twice")
	}
}

func (w *till) Acknowledge(token string) {
	if !w.due[token] || !w.onDisk() || w.disk.Full.Load() || w.disk.Unsynced.Load() {
		w.t.Fatalf("%q is acknowledged; due: %v, on disk: %v", token, w.due[token], w.onDisk())
	}
	delete(w.due, token)
}

func TestAnyOrderOfCallbacksKillsAndFailingDisks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &till{t: t, disk: platformtest.NewDisk(), due: map[string]bool{}}
		s := store.Open(w.disk, w)
		t.Repeat(map[string]func(*rapid.T){
			"buy":     func(*rapid.T) { s.Buy() },
			"restore": func(*rapid.T) { s.Restore() },
			"price":   func(t *rapid.T) { s.OnProduct(rapid.SampledFrom([]string{"", "$3"}).Draw(t, "price")) },
			"end":     func(t *rapid.T) { s.OnPurchaseEnd(store.Result(rapid.Int32Range(-1, 3).Draw(t, "result"))) },
			"wait":    func(t *rapid.T) { wait(s, rapid.IntRange(0, 70).Draw(t, "seconds")) },
			"entitlement": func(t *rapid.T) {
				e := store.Entitlement(rapid.Int32Range(-1, 4).Draw(t, "state"))
				token := rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "token")
				switch e {
				case store.Owned:
					if w.owned = true; token != "" {
						w.due[token] = true
					}
				case store.NotOwned:
					w.owned = false
					clear(w.due)
				}
				s.OnEntitlement(e, token)
			},
			"disk": func(t *rapid.T) {
				fault := rapid.IntRange(0, 2).Draw(t, "fault")
				w.disk.Full.Store(fault == 1)
				w.disk.Unsynced.Store(fault == 2)
			},
			"kill": func(*rapid.T) {
				s, w.owned = store.Open(w.disk, w), w.onDisk()
				clear(w.due)
			},
			"": func(t *rapid.T) {
				if s.Owned() != w.owned {
					t.Fatalf("owned: %v, want %v", s.Owned(), w.owned)
				}
			},
		})
		w.disk.Full.Store(false)
		w.disk.Unsynced.Store(false)
		if wait(s, 60); len(w.due) > 0 || w.onDisk() != w.owned || s.Busy() {
			t.Fatalf("with a sound disk, still unacknowledged: %v; on disk: %v; busy: %v", w.due, w.onDisk(), s.Busy())
		}
	})
}
