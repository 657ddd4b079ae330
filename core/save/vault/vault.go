// Package vault keeps generations of one opaque CBOR payload safe from kills, damage, full disks
// and other copies of the game. docs/saves.md describes the files.
package vault

import (
	"errors"
	"io/fs"
	"sync"
)

// Vault writes payloads to a folder in the background. Its methods may be called from any goroutine.
type Vault struct {
	store *store // belongs to the writing goroutine while there is one

	mu      sync.Mutex
	written sync.Cond
	payload func() []byte // the last Put, kept so that Flush can try it again
	asked   uint64        // counts the writes asked for
	done    uint64        // the value of asked that the last finished write answered
	err     error
	closed  bool
}

// Inspect loads the save as Open does, but changes nothing and takes no lock.
func Inspect(f Folder, format int, decode Decode) Report {
	s := &store{folder: f, format: format}
	return s.load(decode)
}

// Open locks the folder, loads the newest good save whose format is no later than format, and sets
// damaged files aside. It calls decode only before it returns. The only error is ErrInUse: any
// other trouble is in the Report, and the Vault is usable in spite of it.
func Open(f Folder, format int, decode Decode) (*Vault, Report, error) {
	s := &store{folder: f, format: format}
	report, err := s.open(decode)
	if err != nil {
		return nil, Report{}, err
	}
	v := &Vault{store: s}
	v.written.L = &v.mu
	return v, report, nil
}

// Put returns at once, and replaces an earlier Put that is still waiting. The writing goroutine calls
// payload, which must return one CBOR item.
func (v *Vault) Put(payload func() []byte) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.closed {
		v.err = fs.ErrClosed
		return
	}
	v.payload = payload
	v.ask()
}

// Flush waits until the last Put is on disk. If that write has already failed, Flush tries it again.
func (v *Vault) Flush() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if !v.closed {
		v.retry()
	}
	return v.wait()
}

// Err is the failure of the last write, and nil again after a success. It never waits for the disk.
func (v *Vault) Err() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.err
}

// Close flushes and unlocks the folder. A Put after Close writes nothing and sets Err.
func (v *Vault) Close() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.closed {
		return v.wait()
	}
	v.closed = true
	v.retry()
	return errors.Join(v.wait(), v.store.close())
}

func (v *Vault) retry() {
	if v.done == v.asked && v.err != nil {
		v.ask()
	}
}

func (v *Vault) ask() {
	if v.done == v.asked {
		go v.drain()
	}
	v.asked++
}

// wait ignores writes asked for after it began, so a stream of Puts cannot hold it up.
func (v *Vault) wait() error {
	for target := v.asked; v.done < target; {
		v.written.Wait()
	}
	return v.err
}

func (v *Vault) drain() {
	v.mu.Lock()
	defer v.mu.Unlock()
	for v.done < v.asked {
		payload, asked := v.payload, v.asked
		v.mu.Unlock()
		err := v.store.write(payload())
		v.mu.Lock()
		v.done, v.err = asked, err
		v.written.Broadcast()
	}
}
