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
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/door"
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
	is    func(*run.Run) bool
}

func startOfRound(round int) func(*run.Run) bool {
	return func(r *run.Run) bool { return r.Round == round && r.Offer == nil }
}

// reach has the bot play from the first wave to a moment, on as many seeds as that takes, and hands
// the run to a phone.
func (m moment) reach(t *testing.T, view ui.View) *screentest.Phone {
	t.Helper()
	for seed := uint64(1); seed <= 20; seed++ {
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

// busiest plays the round, and returns the run of frames with the most to see.
func (m moment) busiest(t *testing.T, view ui.View, frames, ticksApart int) (best []*canvas.Canvas) {
	t.Helper()
	const bannerGone = 5 * fixed.Second
	p, player := m.reach(t, view), screentest.Bot(t, m.build)
	r, most := p.Game.Run, 0
	var film []*canvas.Canvas
	var scores []int
	p.OnTick = func(input.Frame) {
		if !p.Fighting() || r.Fight.Tick < bannerGone {
			film, scores = nil, nil
			return
		}
		if int(r.Fight.Tick)%ticksApart != 0 {
			return
		}
		c := new(canvas.Canvas)
		p.Draw(c, 1)
		old := max(len(film)+1-frames, 0)
		film, scores = append(film[old:], c), append(scores[old:], spectacle(r, c))
		sum := 0
		for _, score := range scores {
			sum += score
		}
		if len(film) == frames && sum > most {
			best, most = slices.Clone(film), sum
		}
	}
	p.PlayUntil(player, func() bool { return r.Stage != run.Fighting })
	if best == nil {
		t.Fatal("the round had nothing to show")
	}
	return best
}

// spectacle scores a frame of a wave by the foes around the hero and all that is drawn, and a boss's
// by how little hides him as he attacks.
func spectacle(r *run.Run, c *canvas.Canvas) (score int) {
	const room = 8 * fixed.Tile
	f := r.Fight
	hero := f.HeroBody().Pos
	quads, _ := c.Size()
	if boss := f.Living(r.Director.Boss); !r.BossRound() {
		score = quads
		for i := range f.Bodies {
			if b := &f.Bodies[i]; b.Alive() && f.TeamOf(b) == combat.Horde && b.Pos.Within(hero, 190*fixed.Px) {
				score += 60
			}
		}
	} else if boss != nil && boss.Pos.Within(hero.Sub(fixed.V(0, 150*fixed.Px)), 80*fixed.Px) {
		score = 1e6 * min(len(f.Threats(nil)), 3) / quads
	}
	for _, way := range []fixed.Vec{{X: -room}, {X: room}, {Y: -room}, {Y: room}} {
		if !f.Terrain.Bounds().Holds(hero.Add(way)) { // the dark beyond a wall is dull
			score /= 2
		}
	}
	return score + 1
}

func offersASignature(r *run.Run) bool {
	return r.Offer != nil && r.Offer.Deck == run.Cards && r.Floor() > 2 &&
		slices.ContainsFunc(r.Offer.Cards, func(id string) bool { return content.Card(id).Tier == 3 })
}

func offersThreeDoors(r *run.Run) bool {
	return r.Offer != nil && r.Offer.Deck == run.Doors && len(r.Offer.Cards) == 3 &&
		slices.Contains(r.Offer.Cards, door.Tavern.ID) && slices.Contains(r.Offer.Cards, door.Food.ID)
}

func TestPictureOfTheScreens(t *testing.T) {
	const width, height, gap = 360, 780, 12
	view := ui.NewView(width, height, 2, ui.Insets{})
	veteran := screentest.Veteran(t, vault.Memory(), view)
	veteran.Tap("World")
	veteran.Wait(60)
	frames := []*canvas.Canvas{
		moment{class.Mage, "smart", startOfRound(22)}.busiest(t, view, 1, 10)[0],
		frameOf(moment{class.Wanderer, "smart", offersASignature}.reach(t, view)),
		moment{class.Ranger, "smart", startOfRound(3)}.busiest(t, view, 1, 10)[0],
		frameOf(moment{class.Mage, "smart", offersThreeDoors}.reach(t, view)),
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
	const frames, ticksApart, mostBytes = 48, 3, 3_000_000
	view := ui.NewView(720, 360, 1.5, ui.Insets{})
	var film []*image.RGBA
	for _, c := range (moment{class.Wanderer, "arrow-master", startOfRound(14)}).busiest(t, view, frames, ticksApart) {
		film = append(film, halved(paint(t, c, view)))
	}
	exact := animation(film, ticksApart*100/60)
	for tolerance := 50; tolerance < 1000; tolerance += 50 {
		loose := gif.GIF{Delay: exact.Delay}
		for _, frame := range exact.Image {
			loose.Image = append(loose.Image, loosened(frame, tolerance))
		}
		var file bytes.Buffer
		if must(t, gif.EncodeAll(&file, &loose)); file.Len() < mostBytes {
			t.Logf("%d bytes, at a tolerance of %d", file.Len(), tolerance)
			must(t, os.WriteFile("../../docs/fight.gif", file.Bytes(), 0o644))
			return
		}
	}
	t.Fatal("the animation is too large")
}
