package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/feat"
	"cindercrown/core/render"
	"cindercrown/core/ui"
)

// wardrobe is where the looks from feats are put on. One that is not unlocked can be tried.
type wardrobe struct {
	page
	wear            feat.Wear
	tried           *feat.Feat // the last one tapped, or nil
	feats           []*feat.Feat
	tabs, tiles     []*ui.Button // the last tab is Back, and the first tile takes the look off
	mirror, caption canvas.Rect
}

func newWardrobe(s *Stage) *wardrobe {
	w := &wardrobe{page: page{Stage: s}}
	for wear := range feat.Wears {
		w.tabs = append(w.tabs, w.buttons.Add(wear.String()+"s", ui.Secondary, func() { w.open(wear) }))
	}
	w.tabs = append(w.tabs, w.buttons.Add("Back", ui.Secondary, s.pop))
	w.open(feat.Crown)
	return w
}

func (w *wardrobe) name() string { return "wardrobe" }

func (w *wardrobe) open(wear feat.Wear) {
	w.wear, w.tried, w.feats = wear, nil, feat.Wearing(wear)
	lightTab(w.tabs[:feat.Wears], int(wear))
	w.buttons.Keep(len(w.tabs))
	w.tiles = []*ui.Button{w.buttons.Add("None", canvas.Color{}, func() { w.tried = nil; w.putOn("") })}
	for _, f := range w.feats {
		w.tiles = append(w.tiles, w.buttons.Add(f.Look.Name, canvas.Color{}, func() {
			if w.tried = f; w.game.Profile.Done(f) {
				w.putOn(f.Look.ID)
			}
		}))
	}
	w.fit(w)
}

func (w *wardrobe) putOn(id string) {
	w.game.Settings.Regalia[w.wear] = id
	w.game.Save()
}

func (w *wardrobe) room(window ui.View) ui.View {
	return window.Scrolling(window.Page(760, 0).W*0.6 + 720)
}

func (w *wardrobe) layout(v ui.View) {
	const columns, rows = 5, 3
	box := v.Page(760, 1400)
	if v.Wide() {
		w.mirror = v.Page(1500, 800)
		box = w.mirror.CutRight(max(w.mirror.W*0.52, 600))
		w.mirror.CutRight(buttonGap + 8)
	}
	footer(&box, ui.Target, w.tabs...)
	box.CutBottom(buttonGap)
	if !v.Wide() {
		w.mirror = box.CutTop(box.H - box.W*rows/columns - 24)
		box.CutTop(24)
	}
	for i, b := range w.tiles {
		b.Rect = box.Column(i%columns, columns, 14).Row(i/columns, rows, 14)
	}
	w.caption = w.mirror.Inset(20, 10)
	w.caption = w.caption.CutBottom(130 + 60*(v.Zoom-1))
}

func (w *wardrobe) draw(c *canvas.Canvas) {
	w.dim(c, 1)
	worn := w.regalia()
	w.drawMirror(c, worn)
	drawChosen(c, w.tiles[0].Face(), worn[w.wear] == nil)
	c.Text("None", w.tiles[0].Face().Centre(), ui.Strong.Sized(ui.SmallText))
	for i, f := range w.feats {
		box := w.tiles[i+1].Face()
		drawChosen(c, box, worn[w.wear] == f.Look)
		if w.game.Profile.Done(f) {
			ui.Picture(c, render.LookSprite(f.Look), box.Inset(8, 8), canvas.White)
		} else {
			ui.Picture(c, render.LookSprite(f.Look), box.Inset(8, 8), canvas.Hex(0x686078))
			ui.Picture(c, padlock, canvas.Rect{X: box.Right() - 44, Y: box.Bottom() - 44, W: 40, H: 40}, canvas.White)
		}
	}
	w.buttons.Draw(c)
}

func (w *wardrobe) drawMirror(c *canvas.Canvas, shown render.Regalia) {
	name, text, color := "Looks", "Feats unlock them, and any class can wear them.", canvas.Cream
	if f := w.tried; f != nil {
		shown[w.wear], name, text = f.Look, w.wear.String()+": "+f.Look.Name, "Worn. Earned by "+f.Name+"."
		if !w.game.Profile.Done(f) {
			text, color = "Locked. "+f.Goal, canvas.Worse
		}
	}
	ui.Frame(c, w.mirror, canvas.Violet)
	figure, caption := w.mirror, w.caption
	figure.CutBottom(caption.H)
	scale := min(figure.H/430, figure.W/490)
	c.Stretch(glow, figure, canvas.Violet.Glow(0.5))
	w.drawFigure(c, w.lookOf(w.chosenHero()).big, figure.Centre().Up(-130*scale), scale, canvas.White, shown)
	c.Text(name, caption.CutTop(56).Centre(), ui.Heading.Sized(42).Fit(name, caption.W))
	drawCentred(c, text, caption, ui.Small.Aligned(canvas.Centre).In(color))
}
