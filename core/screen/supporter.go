package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/platform/store"
	"cindercrown/core/ui"
)

var storeNotes = map[store.Status]struct {
	text  string
	color canvas.Color
}{
	store.ForSale:          {"One payment, for good. It never makes you stronger.", canvas.Muted},
	store.Unreachable:      {"The store cannot be reached. Restore tries again.", canvas.Worse},
	store.Buying:           {"Waiting for the store…", canvas.Muted},
	store.Restoring:        {"Asking the store…", canvas.Muted},
	store.AwaitingPayment:  {"Your payment is pending. The pack unlocks once it goes through.", canvas.Gold},
	store.Bought:           {"Thank you for supporting Cindercrown!", canvas.Better},
	store.PurchaseFailed:   {"The purchase did not go through.", canvas.Worse},
	store.NothingToRestore: {"This store account has no purchase to restore.", canvas.Worse},
	store.RestoreFailed:    {"The store did not answer. Try again later.", canvas.Worse},
	store.Refunded:         {"The store no longer lists the pack as yours.", canvas.Worse},
}

// supporter sells the pack, and is where its looks are chosen.
type supporter struct {
	page
	cards                []*ui.Button // in the order of looks
	buy, restore, close  *ui.Button
	banner, pitch, notes canvas.Rect
	owned                bool
}

func newSupporter(s *Stage) *supporter {
	p := &supporter{page: page{Stage: s}, owned: s.Supported()}
	for _, l := range looks {
		p.cards = append(p.cards, p.buttons.Add(l.name, canvas.Color{}, func() {
			s.game.Settings.Look = l.id
			s.game.Save()
		}))
	}
	p.buy = p.buttons.Add("Buy", canvas.Color{}, s.store().Buy)
	p.restore = p.buttons.Add("Restore", ui.Secondary, s.store().Restore)
	p.close = p.buttons.Add("Back", ui.Secondary, s.pop)
	p.refresh()
	return p
}

func (p *supporter) name() string { return "supporter" }

func (p *supporter) update(in *input.State) {
	p.page.update(in)
	p.refresh()
}

func (p *supporter) refresh() {
	shop := p.store()
	if shop.Owned() && !p.owned {
		p.play("crown")
	}
	p.owned = shop.Owned()
	for _, card := range p.cards[1:] {
		card.Disabled = !p.owned
	}
	p.buy.Disabled, p.restore.Disabled = !shop.CanBuy(), shop.Busy()
}

// drawBuy shows the price only if it can be set whole and right. The store's sheet shows it in any
// case, before anything is paid.
func (p *supporter) drawBuy(c *canvas.Canvas) {
	b, style := *p.buy, ui.Strong.Sized(40).In(canvas.White)
	price, width := store.Plain(p.store().Price()), b.Rect.W-32
	text := "Buy for " + price
	switch {
	case p.owned:
		text = "Owned"
	case price == "":
		text = "Buy"
	case !style.CanSet(text) || style.Fit(text, width).Size < ui.SmallText:
		text = "See the price"
	}
	if b.Color = ui.Primary; b.Disabled {
		style.Color = canvas.Muted
	}
	b.DrawFrame(c)
	c.Text(text, b.Face().Centre().Up(6), style.Fit(text, width))
}

func (p *supporter) layout(v ui.View) {
	const height = ui.Target + 12
	box := v.Page(640, 1180)
	if v.Wide() {
		box = v.Page(1100, 700)
		bottom := box.CutBottom(height)
		row(bottom.Column(0, 2, buttonGap), p.close, p.restore)
		p.buy.Rect = bottom.Column(1, 2, buttonGap)
		p.notes = box.CutBottom(64)
		p.banner, p.pitch = box.CutTop(104), box.CutTop(52)
		row(box, p.cards...)
	} else {
		row(box.CutBottom(ui.Target), p.close, p.restore)
		box.CutBottom(buttonGap)
		p.buy.Rect = box.CutBottom(height)
		p.notes = box.CutBottom(84 * v.Zoom)
		p.banner, p.pitch = box.CutTop(116), box.CutTop(60*v.Zoom)
		row(box.Row(0, 2, buttonGap), p.cards[:2]...)
		row(box.Row(1, 2, buttonGap), p.cards[2:]...)
	}
}

func (p *supporter) draw(c *canvas.Canvas) {
	p.dim(c, 0.96)
	drawRibbon(c, p.banner.Centre(), min(p.banner.H/104, p.banner.W/480))
	pitch := "Three hero looks, and this title banner"
	if p.owned {
		pitch = "Choose your look"
	}
	drawCentred(c, pitch, p.pitch.Moved(0, -4), ui.Strong)
	for i, l := range looks {
		if i == 0 {
			l.name, l.big = p.chosenHero().Name, bigHero(&p.chosenHero().Kind)
		}
		p.drawLook(c, p.cards[i], l)
	}
	note := storeNotes[p.store().Status()]
	drawCentred(c, note.text, p.notes, ui.Small.Aligned(canvas.Centre).In(note.color))
	p.drawBuy(c)
	p.buttons.Draw(c)
}

func (p *supporter) drawLook(c *canvas.Canvas, card *ui.Button, l look) {
	box, worn := card.Face(), l.id == p.worn().id
	if ui.Plate(c, box); worn {
		c.Box(box, 20, canvas.Gold)
		c.Box(box.Inset(5, 5), 16, canvas.Trough)
	}
	label := box.CutBottom(50 * p.view.Zoom)
	scale := min((box.H-18)/200, 1.3)
	pose := canvas.Pose{At: canvas.Pt(box.Centre().X+8*scale, box.Centre().Y+100*scale+6), Scale: scale, Tint: canvas.White}
	style, name := ui.Strong.Sized(28), l.name
	if card.Disabled {
		style.Color = canvas.Muted
	} else if worn {
		pose.Squash, style.Color = 0.02*canvas.Sin(p.seconds()*4), canvas.Gold
		name += " · worn"
	}
	c.Stretch(glow, box, canvas.Friend.Glow(0.3))
	c.Stamp(shadow, pose.At, 1.3*scale, canvas.White)
	c.Sprite(l.big, pose)
	drawCentred(c, name, label.Inset(7, 0).Moved(0, -2), style.Sized(max(style.Fit(name, label.W-16).Size, ui.SmallText)))
}

func (s *Stage) store() *store.Store {
	if s.device == nil {
		return nil
	}
	return s.device.Store
}

// Supported reports whether the player owns the supporter pack.
func (s *Stage) Supported() bool { return s.store() != nil && s.store().Owned() }

var ribbon = canvas.Named("ui_supporter")

// drawRibbon draws the supporter's banner, which at a scale of 1 is about 470 by 100.
func drawRibbon(c *canvas.Canvas, at canvas.Point, scale float32) {
	const size = 40
	scale = max(scale, (ui.SmallText+1.0)/size)
	c.Stamp(ribbon, at, scale, canvas.White)
	c.Text("SUPPORTER", at.Up(9*scale), ui.Strong.Sized(size*scale))
}
