package screen

import (
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

type silence struct{}

func (silence) Play(string, float32)        {}
func (silence) Music(string, int)           {}
func (silence) SetVolumes(float32, float32) {}

func TestNoTipCoversTheHeroFromWallToWall(t *testing.T) {
	for _, size := range [][2]float32{{320, 568}, {568, 320}, {360, 780}, {780, 360}} {
		for _, growth := range []int{0, save.TextGrowth.Most} {
			game, err := save.Open(vault.Memory())
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = game.Close() })
			game.Settings.TextGrowth = growth
			s := New(game, silence{}, nil, ui.NewView(size[0], size[1], 1, ui.Insets{}))
			s.begin(s.wishedSetup(7))
			f, shown := s.top().(*fight), 0
			var c canvas.Canvas
			const ticks, turn = 900, 300
			for tick := range ticks {
				f.run.XP, f.run.Fight.HeroBody().Soul, game.Settings.Taught = 0, 1e6, 0
				if s.Update(input.Frame{Stick: canvas.Pt(0, map[bool]float32{true: 1, false: -1}[tick < turn])}); tick%10 != 0 {
					continue
				}
				s.Draw(&c, 1)
				if p := &f.prompt; p.tip != nil && !p.hidden {
					feet := f.onScreen(f.run.Fight.HeroBody().Pos)
					if shown += 10; p.spots[p.spot].Holds(feet) || p.spots[p.spot].Holds(feet.Up(60/s.window.Zoom)) {
						t.Fatalf("%v at +%d%%: the tip at %v covers the hero at %v", size, growth, p.spots[p.spot], feet)
					}
				}
			}
			if shown < ticks/2 {
				t.Errorf("%v at +%d%%: a tip is in sight for only %d ticks of %d", size, growth, shown, ticks)
			}
		}
	}
}
