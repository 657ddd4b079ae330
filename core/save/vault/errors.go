package vault

import (
	"errors"
	"io/fs"
	"slices"
)

// The kinds of trouble. A Folder that is not a directory wraps ErrFull and ErrReadOnly;
// a directory returns the system's own errors.
var (
	ErrInUse      = errors.New("another copy of the game is using the save folder")
	ErrLater      = errors.New("the save is from a later version")
	ErrChanged    = errors.New("the folder holds a save that this copy of the game did not load")
	ErrUnreadable = errors.New("cannot read the save")
	ErrTooLarge   = errors.New("the save is over 16 MB")
	ErrFull       = errors.New("storage is full")
	ErrReadOnly   = errors.New("storage is read-only")
)

// Explain puts an error from this package in one short sentence for a player. It is empty for nil.
func Explain(err error) string {
	is := func(targets ...error) bool {
		return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
	}
	switch {
	case err == nil:
		return ""
	case is(ErrInUse):
		return "Cindercrown is already open somewhere else."
	case is(ErrLater):
		return "This save needs a newer version of Cindercrown."
	case is(ErrChanged):
		return "A newer save was found: restart to load it."
	case is(ErrTooLarge):
		return "The save is too large."
	case is(ErrReadOnly):
		return "Storage is blocked or read-only."
	case is(ErrUnreadable):
		return "The save could not be read."
	case is(ErrFull), is(systemFull...):
		return "Storage is full."
	case is(fs.ErrPermission, systemReadOnly):
		return "The save folder is read-only."
	}
	return "The save could not be written."
}
