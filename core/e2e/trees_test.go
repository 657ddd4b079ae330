//go:build display

package e2e

import (
	"image"
	"path"
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

const (
	labelWidth = 240
	// patience is how long auto-cast is given to find a use for an ability.
	patience = 15 * fixed.Second
)

// framesInRow are taken of each node.
const framesInRow = 6

// brawl is a hurt hero with one node, among a crowd with something for every ability to work on.
func brawl(node *card.Card) *combat.Fight {
	build := run.NewBuild(class.Wanderer)
	if build.Cards = node.Path(); node.Active != nil {
		build.Base[stat.Range] = 0 // so that the bow's own arrows are not taken for the node's
	}
	build.Base = build.Base.With(stat.Values{stat.MaxHP: 200})
	room := combat.NewTerrain(60, 60)
	centre := room.Bounds().Centre().Add(fixed.V(0, 8*fixed.Tile))
	rand := fixed.Stream(1, "sheet")
	f := combat.New(content.Book(), room, 1, rand, build.Loadout(), centre)
	f.HeroBody().HP = 110
	for i := range 26 {
		kind := enemy.Grunt
		if i%6 == 5 {
			kind = enemy.Archer
		}
		breed := f.NewBreed(kind, combat.Horde)
		breed.Base, breed.Blow = breed.Base.With(stat.Values{stat.MaxHP: 260}), 4*fixed.One
		way := fixed.Between(&rand, -130*fixed.Degree, 130*fixed.Degree).Dir()
		if b := f.Spawn(f.AddBreed(breed), centre.Add(way.Times(fixed.Between(&rand, 70*fixed.Px, 190*fixed.Px)))); i%4 == 1 {
			b.HP = 30
		}
	}
	return f
}

// TestTreeSheets draws each tree in action: a row for each node, from its first cast on.
func TestTreeSheets(t *testing.T) {
	for _, base := range content.Abilities {
		if base.Tier == 1 {
			t.Run(sheetName(base), func(t *testing.T) { keepTreeSheet(t, base) })
		}
	}
}

func sheetName(base *card.Card) string { return path.Base(ability.EmpowerID(base)) }

func keepTreeSheet(t *testing.T, base *card.Card) {
	var nodes []*card.Card
	for _, c := range content.Abilities {
		if c.Ladder == base.ID {
			nodes = append(nodes, c)
		}
	}
	keepSheet(t, "tree-"+sheetName(base), labelWidth+framesInRow*frameSide, len(nodes)*frameSide, func(s *sheet) {
		for row, node := range nodes {
			s.put(image.Pt(0, row*frameSide), image.Pt(labelWidth, frameSide), func(c *canvas.Canvas) { drawLabel(c, node) })
			frames := film(node, func(column int, scene *render.Scene) {
				s.putScene(image.Pt(labelWidth+column*frameSide, row*frameSide), frameSide, scene)
			})
			if frames == 0 {
				t.Errorf("%s: auto-cast found no use for it", node.ID)
			}
		}
	})
}

// play runs a node's brawl for as long as each wants more, telling it the ticks since the first cast.
// The hero stands still, and walks to and fro if that brings no cast.
func play(f *combat.Fight, node *card.Card, each func(sinceCast fixed.Ticks) (more bool)) {
	for castAt := fixed.Ticks(-1); castAt >= 0 || f.Tick < patience; {
		var in combat.Input
		if castAt < 0 && f.Tick > patience/2 {
			in.Move = fixed.Angle(f.Tick / 20 * 180 * fixed.Ticks(fixed.Degree)).Dir()
		}
		f.Step(in)
		cast := slices.ContainsFunc(f.Events, func(e combat.Event) bool { return e.Type == combat.Casted })
		if castAt < 0 && (cast || node.Active == nil && f.Tick == 60) { // a passive is shown from when the crowd arrives
			castAt = f.Tick
		}
		since := fixed.Ticks(-1)
		if castAt >= 0 {
			since = f.Tick - castAt
		}
		if !each(since) {
			return
		}
	}
}

// moments returns when to take a node's frames: just after each of its cues is first seen, the latest
// first, since those are what a branch adds; and then at usual times.
func moments(node *card.Card) []fixed.Ticks {
	const after, apart, longest = 7, 9, 12 * fixed.Second
	f := brawl(node)
	var seen []*combat.Cue
	var wanted []fixed.Ticks
	play(f, node, func(since fixed.Ticks) bool {
		for _, e := range f.Events {
			if e.Type == combat.Shown && e.Source == f.Book().Source(node.ID) && e.Cue.Look != "" && since >= 0 && !slices.Contains(seen, e.Cue) {
				seen, wanted = append(seen, e.Cue), append(wanted, since+after)
			}
		}
		return since < longest
	})
	slices.Reverse(wanted)
	chosen := []fixed.Ticks{after}
	for _, t := range append(wanted, 22, 50, 100, 170, 250, 330) {
		if len(chosen) < framesInRow && !slices.ContainsFunc(chosen, func(c fixed.Ticks) bool { return max(c-t, t-c) < apart }) {
			chosen = append(chosen, t)
		}
	}
	return slices.Sorted(slices.Values(chosen))
}

// film plays a node's brawl, and returns how many frames it took.
func film(node *card.Card, take func(column int, scene *render.Scene)) (frames int) {
	f, when := brawl(node), moments(node)
	scene := steadyScene(f, 330)
	play(f, node, func(since fixed.Ticks) bool {
		if scene.Tick(true); since == when[frames] {
			take(frames, scene)
			frames++
		}
		return frames < len(when)
	})
	return frames
}

func drawLabel(c *canvas.Canvas, node *card.Card) {
	c.Box(canvas.Rect{X: -1, Y: -1, W: labelWidth + 2, H: frameSide + 2}, 0, canvas.Panel.Shade(0.4+0.3*float32(node.Tier)))
	ui.Icon(c, node.Icon, canvas.Pt(labelWidth/2, 56), 96, canvas.White)
	c.Text(node.Name, canvas.Pt(labelWidth/2, 124), ui.Strong.Sized(24).Fit(node.Name, labelWidth-10))
	small := ui.Body.Sized(16).Aligned(canvas.Centre)
	c.Lines(small.Wrap(node.Text, labelWidth-12), canvas.Rect{Y: 142, W: labelWidth}, small)
}
