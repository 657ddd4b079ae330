package save

import (
	"errors"
	"fmt"
	"io/fs"

	"cindercrown/core/save/vault"
)

// ExportName is the name suggested for an exported save.
const ExportName = "cindercrown-save.cbor"

// ErrNotASave is a file that is damaged, or was never a save.
var ErrNotASave = errors.New("the file is not a Cindercrown save, or is damaged")

// Export returns the contents as a file, the same as the one in the save folder.
func (c *Contents) Export() []byte { return vault.Seal(Format, c.encode()) }

// Parse checks an exported file in full. It fails with [vault.ErrTooLarge], [vault.ErrLater] or [ErrNotASave].
func Parse(file []byte) (Contents, error) {
	var c Contents
	format, payload, err := vault.Unseal(file)
	switch {
	case errors.Is(err, vault.ErrTooLarge):
		return c, err
	case err == nil && format > Format:
		return c, vault.ErrLater
	case err != nil || c.decode(format, payload) != nil:
		return c, ErrNotASave
	}
	return c, nil
}

// Replace puts other contents in the game's place, once the present ones are on disk under the name
// that it returns. After an error the game is as it was.
func (g *Game) Replace(c Contents) (kept string, err error) {
	// A folder that refuses an ordinary save, such as a later version's, must not be written to at all.
	g.Save()
	if err := g.Flush(); err != nil {
		return "", err
	}
	if kept, err = g.keep(replacedName, g.Export()); err != nil {
		return "", err
	}
	old := g.Contents
	g.Contents = c
	g.Save()
	if err := g.Flush(); err != nil {
		g.Contents = old
		g.Save()
		return "", err
	}
	return kept, nil
}

// Replaced returns the file that the last [Game.Replace] kept, or nil.
func (g *Game) Replaced() []byte {
	_, file, _ := g.kept(replacedName)
	return file
}

// keep writes a file under the first free name of a series.
func (g *Game) keep(series string, file []byte) (name string, err error) {
	n, _, err := g.kept(series)
	if err != nil {
		return "", err
	}
	name = fmt.Sprintf(series, n+1)
	return name, g.folder.Write(name, file)
}

// kept counts the files of a series, and returns the last.
func (g *Game) kept(series string) (n int, last []byte, err error) {
	for ; ; n++ {
		file, err := g.folder.Read(fmt.Sprintf(series, n+1))
		if errors.Is(err, fs.ErrNotExist) {
			return n, last, nil
		}
		if err != nil {
			return 0, nil, err
		}
		last = file
	}
}

const replacedName = "save.replaced-%d.cbor"
