package vault

// Folder is a place that holds named files: a directory, or a browser's local storage.
type Folder interface {
	// Lock claims the folder until unlock is called or the process ends.
	// It fails with ErrInUse if the folder is claimed already. On any error, unlock is nil.
	Lock() (unlock func() error, err error)
	// Read returns a whole file. It fails with fs.ErrNotExist if there is none,
	// and may fail with ErrTooLarge rather than read more than MaxSize bytes.
	Read(name string) ([]byte, error)
	// Write replaces a file all at once or not at all. After a success the file survives a power cut.
	Write(name string, data []byte) error
	// Rename moves a file, replacing any that has the new name. A power cut may undo it.
	Rename(from, to string) error
}
