package screen_test

import (
	"flag"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/lab/savetest"
	"cindercrown/core/run/runtest"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

var spoilEvery = flag.Int("spoil-every", 211, "try one in so many of the ways to spoil a save")

// crawl draws the top screen and what its buttons open, to some depth.
func crawl(p *screentest.Phone, c *canvas.Canvas, depth int, seen map[string]bool) {
	name := p.Screen()
	seen[name] = true
	p.Wait(1)
	p.Draw(c, 0.5)
	for i := 0; depth > 0 && p.Screen() == name && i < min(len(p.Buttons()), 12); i++ {
		b := p.Buttons()[i]
		if b.Disabled || b.Do == nil || slices.Contains([]string{"RESUME", "PLAY", "CONTINUE", "Title", "Back", "Codex"}, b.Label) {
			continue
		}
		if b.Do(); !seen[p.Screen()] {
			crawl(p, c, depth-1, seen)
		}
		if p.Screen() != name {
			p.Back()
		}
	}
}

func playSpoilt(t *testing.T, c *canvas.Canvas, file []byte) {
	folder := vault.Memory()
	if err := folder.Write(saveFile, file); err != nil {
		t.Fatal(err)
	}
	p := screentest.OpenApp(t, folder, portrait, screentest.Everything)
	if p.Screen() == "dialog" {
		p.Back()
	}
	if p.Screen() == "pause" {
		crawl(p, c, 2, map[string]bool{})
		p.Back()
	}
	if p.Wait(ui.GuardTicks); p.Game.InRun() {
		crawl(p, c, 2, map[string]bool{})
	}
	if p.Game.InRun() {
		p.Game.Abandon()
		p.Wait(120)
		p.Draw(c, 0.5)
	}
	p = screentest.OpenApp(t, withoutRun(t, p.Game), portrait, screentest.Everything)
	crawl(p, c, 2, map[string]bool{})

	// Through whatever is owed, and into the next round.
	if saved, _ := save.Parse(file); saved.InRun() {
		runtest.Play(saved.Run, 40)
	}
}

func withoutRun(t *testing.T, g *save.Game) vault.Folder {
	c, folder := g.Contents, vault.Memory()
	c.Run = nil
	if err := folder.Write(saveFile, c.Export()); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestASaveWithAnyFieldSpoiltIsRefusedOrHarmless(t *testing.T) {
	var c canvas.Canvas
	var ways, refused, played int
	for i, payload := range savetest.Payloads() {
		for _, s := range savetest.Spoil(payload) {
			// The first save stands for the profile, the next for the run, and the rest for their offers.
			inRun, inOffer := strings.HasPrefix(s.Path, "/run"), strings.HasPrefix(s.Path, "/run/state/offer")
			inState := strings.HasPrefix(s.Path, "/run/state") && strings.Count(s.Path, "/") == 3
			if i > 0 && !inRun || i > 2 && !inOffer && !inState {
				continue
			}
			if ways++; ways%*spoilEvery != 0 {
				continue
			}
			file := vault.Seal(save.Format, s.Payload())
			if _, err := save.Parse(file); err != nil {
				refused++
				continue
			}
			played++
			t.Run(s.Path+"="+s.Value, func(t *testing.T) {
				defer func() {
					if thrown := recover(); thrown != nil {
						t.Errorf("save %d: %v\n%s", i, thrown, debug.Stack())
					}
				}()
				playSpoilt(t, &c, file)
			})
		}
	}
	if t.Logf("of %d ways, %d were refused and %d played", ways, refused, played); min(refused, played) < ways / *spoilEvery / 5 {
		t.Error("too few of one sort")
	}
}
