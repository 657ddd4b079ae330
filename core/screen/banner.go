package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// bannerTicks is how long a banner stays, with bannerReading more for each letter of its note.
// One that another waits for stays no more than bannerHurried.
const bannerTicks, bannerReading, bannerHurried = 100, 1.5, 80

// banner is the large line that announces a turn of the run. Those that come together queue.
type banner struct {
	at    canvas.Point
	width float32
	size  float32 // of the headline
	note  canvas.Style
	queue []headline
	lines []string // of the first one's note
	age   float32
}

type headline struct {
	text, note string
	color      canvas.Color
	ticks      float32
}

func (b *banner) show(text, note string, color canvas.Color) {
	const most = 3
	if len(b.queue) == most {
		b.next()
	}
	if len(b.queue) == 0 {
		b.age = 0
	} else {
		b.queue[0].ticks = min(b.queue[0].ticks, max(bannerHurried, b.age+20))
	}
	b.queue = append(b.queue, headline{text, note, color, bannerTicks + bannerReading*float32(len(note))})
	b.wrap()
}

// layout keeps the banner above the hero, and clear of the thumbs' controls.
func (b *banner) layout(v ui.View, below float32) {
	b.at, b.width = canvas.Pt(v.Safe.Centre().X, v.Safe.Y+max(v.Safe.H*0.21, 260)), min(v.Safe.W-2*92/(v.Zoom*v.Zoom*v.Zoom), 760)
	b.size, b.note = 68, ui.Strong.Sized(28)
	if v.Wide() {
		b.at.Y, b.width = v.Safe.Y+max(v.Safe.H*0.2, 168), min(v.Safe.W-2*220/v.Zoom, 1000)
		b.size, b.note = 52, ui.Strong.Sized(ui.SmallText)
	}
	if v.Zoom > 1 {
		b.at.Y, b.size, b.note = below+36, 48, ui.Strong.Sized(ui.SmallText)
	}
	b.wrap()
}

func (b *banner) wrap() {
	if len(b.queue) > 0 {
		b.lines = b.note.Wrap(b.queue[0].note, b.width)
	}
}

func (b *banner) next() {
	b.queue, b.age = b.queue[1:], 0
	b.wrap()
}

func (b *banner) update() {
	if len(b.queue) == 0 {
		return
	}
	if b.age++; b.age >= b.queue[0].ticks {
		b.next()
	}
}

// covers reports whether a banner is showing in a box.
func (b *banner) covers(box canvas.Rect) bool {
	words := canvas.Centred(b.at, b.width, b.size)
	words.H += float32(len(b.lines)) * b.note.Leading()
	return len(b.queue) > 0 && words.Overlaps(box)
}

func (b *banner) draw(c *canvas.Canvas) {
	if len(b.queue) == 0 {
		return
	}
	h := &b.queue[0]
	opacity := canvas.Unit(min(b.age/5, (h.ticks-b.age)/20))
	style := ui.Heading.Sized(b.size).Fit(h.text, b.width).In(h.color.Fade(opacity))
	c.Text(h.text, b.at, style.Sized(style.Size*(0.6+0.4*canvas.Overshoot(b.age/14))))
	c.Lines(b.lines, canvas.Rect{X: b.at.X, Y: b.at.Y + b.size*0.56}, b.note.In(canvas.Cream.Fade(opacity)))
}
