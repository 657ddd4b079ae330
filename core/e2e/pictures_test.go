//go:build display && pictures

package e2e

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// moment is a point of a run that is worth a picture.
type moment struct {
	class *class.Class
	build string
	seed  uint64 // the first to try
	is    func(*run.Run) bool
}

func startOfRound(round int) func(*run.Run) bool {
	return func(r *run.Run) bool { return r.Round == round && r.Offer == nil }
}

// reach has the bot play from the first wave to a moment, on as many seeds as that takes, and hands
// the run to a phone.
func (m moment) reach(t *testing.T, view ui.View) *screentest.Phone {
	t.Helper()
	for seed := m.seed; seed < m.seed+20; seed++ {
		r, player := run.New(seed, m.class), screentest.Bot(t, m.build)
		for r.Stage != run.Over && !m.is(r) {
			if r.Offer != nil {
				must(t, r.Choose(player.Choose(r)))
			} else {
				r.Step(player.Input(r))
			}
		}
		if r.Stage == run.Over {
			continue
		}
		folder := vault.Memory()
		game, err := save.Open(folder)
		must(t, err)
		game.Begin(1, r)
		must(t, game.Close())
		p := screentest.Open(t, folder, view, seed)
		if p.Screen() == "pause" {
			p.Tap("RESUME")
		}
		p.Wait(60)
		return p
	}
	t.Fatal("no run came to the moment")
	return nil
}

// busiest plays the round, and returns the run of frames in which the most is drawn.
func (m moment) busiest(t *testing.T, view ui.View, frames, ticksApart int) (best []*canvas.Canvas) {
	t.Helper()
	const bannerGone = 5 * fixed.Second
	p, player := m.reach(t, view), screentest.Bot(t, m.build)
	r, most := p.Game.Run, 0
	var film []*canvas.Canvas
	p.OnTick = func(input.Frame) {
		if !p.Fighting() || r.Fight.Tick < bannerGone {
			film = nil
			return
		}
		if int(r.Fight.Tick)%ticksApart != 0 {
			return
		}
		c := new(canvas.Canvas)
		p.Draw(c, 1)
		film = append(film[max(len(film)+1-frames, 0):], c)
		sum := 0
		for _, frame := range film {
			quads, _ := frame.Size()
			sum += quads
		}
		if len(film) == frames && sum > most && bossInSight(r) {
			best, most = slices.Clone(film), sum
		}
	}
	p.PlayUntil(player, func() bool { return r.Stage != run.Fighting })
	if best == nil {
		t.Fatal("the round had nothing to show")
	}
	return best
}

// bossInSight reports that a boss, if the round has one, is near the hero and attacking.
func bossInSight(r *run.Run) bool {
	boss := r.Fight.Living(r.Director.Boss)
	if !r.BossRound() || boss == nil {
		return !r.BossRound()
	}
	hero := r.Fight.HeroBody().Pos
	return boss.Pos.Within(hero, 170*fixed.Px) && !boss.Pos.Within(hero, 90*fixed.Px) && len(r.Fight.Threats(nil)) > 0
}

func offersASignature(r *run.Run) bool {
	return r.Offer != nil && r.Offer.Deck == run.Cards && r.Floor() > 2 &&
		slices.ContainsFunc(r.Offer.Cards, func(id string) bool { return content.Card(id).Tier == 3 })
}

func offersThreeDoors(r *run.Run) bool {
	return r.Offer != nil && r.Offer.Deck == run.Doors && len(r.Offer.Cards) == 3 && r.Floor() > 1
}

func frameOf(p *screentest.Phone) *canvas.Canvas {
	var c canvas.Canvas
	p.Draw(&c, 1)
	return &c
}

func TestPictureOfTheScreens(t *testing.T) {
	const width, height, gap = 360, 780, 12
	view := ui.NewView(width, height, 2, ui.Insets{})
	veteran := screentest.Veteran(t, vault.Memory(), view)
	veteran.Tap("World")
	veteran.Wait(60)
	frames := []*canvas.Canvas{
		moment{class.Wanderer, "arrow-master", 1, startOfRound(25)}.busiest(t, view, 1, 10)[0],
		frameOf(moment{class.Wanderer, "smart", 1, offersASignature}.reach(t, view)),
		moment{class.Knight, "smart", 1, startOfRound(19)}.busiest(t, view, 1, 10)[0],
		frameOf(moment{class.Mage, "smart", 1, offersThreeDoors}.reach(t, view)),
		frameOf(veteran),
	}
	strip := image.NewRGBA(image.Rect(0, 0, len(frames)*(width+gap)-gap, height))
	for i, c := range frames {
		draw.Draw(strip, image.Rect(0, 0, width, height).Add(image.Pt(i*(width+gap), 0)), halved(paint(t, c, view)), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, strip))
	must(t, os.WriteFile("../../docs/screens.png", file.Bytes(), 0o644))
}

func TestPictureOfAFight(t *testing.T) {
	const frames, ticksApart, mostBytes = 60, 3, 3_000_000
	view := ui.NewView(780, 360, 1.6, ui.Insets{})
	var film []*image.RGBA
	for _, c := range (moment{class.Wanderer, "smart", 1, startOfRound(21)}).busiest(t, view, frames, ticksApart) {
		film = append(film, halved(paint(t, c, view)))
	}
	// Each try blurs more of the floor's grain, which is what costs the bytes.
	for tolerance := 0; tolerance < 1000; tolerance += 50 {
		var file bytes.Buffer
		if must(t, gif.EncodeAll(&file, animation(film, ticksApart*100/60, tolerance))); file.Len() < mostBytes {
			t.Logf("%d bytes, at a tolerance of %d", file.Len(), tolerance)
			must(t, os.WriteFile("../../docs/fight.gif", file.Bytes(), 0o644))
			return
		}
	}
	t.Fatal("the animation is too large")
}
