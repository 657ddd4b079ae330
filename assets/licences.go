package assets

import (
	_ "embed"
	"strings"
)

// LicenceMark starts the line that names a work in licences.txt.
const LicenceMark = "\n\f"

// go test ./core/cmd/pack -update gathers it.
//
//go:embed licences.txt
var licences string

// Licence is the full terms of one work that the game ships.
type Licence struct{ Work, Text string }

// Licences returns those of every platform's build, the game's own first.
func Licences() (all []Licence) {
	for _, entry := range strings.Split(licences, LicenceMark)[1:] {
		work, text, _ := strings.Cut(entry, "\n")
		all = append(all, Licence{work, text})
	}
	return all
}
