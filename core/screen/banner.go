package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// bannerTicks is how long a banner stays, with bannerReading more for each letter of its note.
// One that another waits for stays no more than bannerHurried.
const bannerTicks, bannerReading, bannerHurried = 100, 1.5, 100

var bannerNote = ui.Strong.Sized(28)

// banner is the large line that announces a turn of the run. Turns that come together take theirs.
type banner struct {
	at    canvas.Point
	width float32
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
	if len(b.queue) > 0 {
		b.queue[0].ticks = min(b.queue[0].ticks, max(bannerHurried, b.age+20))
	}
	b.queue = append(b.queue, headline{text, note, color, bannerTicks + bannerReading*float32(len(note))})
	b.wrap()
}

func (b *banner) layout(at canvas.Point, width float32) {
	b.at, b.width = at, width
	b.wrap()
}

func (b *banner) wrap() {
	if len(b.queue) > 0 {
		b.lines = bannerNote.Wrap(b.queue[0].note, b.width)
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

func (b *banner) draw(c *canvas.Canvas) {
	if len(b.queue) == 0 {
		return
	}
	h := &b.queue[0]
	opacity := canvas.Unit(min(b.age/5, (h.ticks-b.age)/20))
	style := ui.Heading.Sized(76).Fit(h.text, b.width).In(h.color.Fade(opacity))
	c.Text(h.text, b.at, style.Sized(style.Size*(0.6+0.3*canvas.Overshoot(b.age/14))))
	c.Lines(b.lines, canvas.Rect{X: b.at.X, Y: b.at.Y + 42}, bannerNote.In(canvas.Cream.Fade(opacity)))
}
