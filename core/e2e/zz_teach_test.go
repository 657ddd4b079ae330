//go:build display

package e2e

import (
	"fmt"
	"os"
	"testing"

	"cindercrown/core/content"
	"cindercrown/core/input"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

func TestZZFirst(t *testing.T) {
	s := ""
	for _, c := range content.Cards { s += c.ID + "\t" + c.Text + "\n" }
	os.WriteFile("/tmp/shots/teach/cards.tsv", []byte(s), 0o644)
	p := screentest.Open(t, vault.Memory(), ui.NewView(360, 780, 2, ui.Insets{}), 7)
	shoot(t, p, "f00000-title")
	p.Tap("PLAY")
	n, last, since := 0, "", 0
	seen := map[string]bool{}
	p.OnTick = func(input.Frame) {
		n++; since++
		if p.Screen() != last { last, since = p.Screen(), 0; fmt.Println(n/60, last) }
		if last != "fight" && since == 17 && !seen[last] || last == "fight" && (n == 30 || n == 300 || n == 700 || n%2400 == 0) {
			seen[last] = true
			shoot(t, p, fmt.Sprintf("f%05d-%s", n, last))
		}
	}
	p.PlayUntil(screentest.Bot(t, "smart"), func() bool { return n > 18000 || p.Screen() == "results" })
}
