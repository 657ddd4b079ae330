package render

import (
	"slices"
	"strconv"

	"cindercrown/core/canvas"
	"cindercrown/core/fixed"
)

const (
	maxNumbers = 14
	numberLife = 30
	// A number this young takes in further hits near it.
	mergeAge = 18
)

type numberKind uint8

const (
	lingering numberKind = iota
	plain
	critical
	wound
	healing
	word
)

var numberStyles = [...]struct {
	size           float32
	color          canvas.Color
	prefix, suffix string
}{
	plain:     {16, canvas.White, "", ""},
	critical:  {21, canvas.Gold, "", "!"},
	lingering: {15, canvas.Ember, "", ""},
	wound:     {21, canvas.Hex(0xff6a5e), "−", ""},
	healing:   {16, canvas.Better, "+", ""},
	word:      {15, canvas.White, "", ""},
}

type number struct {
	at     canvas.Point
	kind   numberKind
	amount int64
	word   string
	color  canvas.Color
	age    float32
}

func (n *number) place(between float32) canvas.Point {
	return n.at.Up(18 * canvas.EaseOut((n.age+between)/numberLife))
}

// numbers are the figures and words that rise over a fight. No two are let overlap: an amount that
// would is added to the one that is there.
type numbers struct {
	shown []number
	busy  float32 // their number as a share of the most, smoothed
	zoom  float32 // keeps them one size on the screen as the camera pulls out
}

// inTheWay returns the number that a new one at a place would overlap, or nil.
func (ns *numbers) inTheWay(at canvas.Point) *number {
	room := canvas.Centred(at, 116*ns.zoom, 56*ns.zoom)
	for i := range ns.shown {
		if n := &ns.shown[i]; room.Holds(n.at) {
			return n
		}
	}
	return nil
}

// count shows an amount. The hero's wounds and heals always get a number of their own.
func (ns *numbers) count(at canvas.Point, amount int64, kind numberKind) {
	fresh := number{at: at, kind: kind, amount: amount}
	n := ns.inTheWay(at)
	switch {
	case kind >= wound:
		i := slices.IndexFunc(ns.shown, func(n number) bool { return n.kind == kind })
		if i < 0 {
			ns.add(fresh)
			return
		}
		if ns.shown[i].age >= mergeAge {
			ns.shown[i] = fresh
			return
		}
		ns.shown[i].amount = fixed.Add(ns.shown[i].amount, amount)
	case n == nil && len(ns.shown) < maxNumbers:
		ns.add(fresh)
	case n == nil || n.kind == wound || n.kind == healing:
	case n.kind == word || n.age >= mergeAge:
		fresh.at = n.at
		*n = fresh
	default:
		n.amount, n.kind = fixed.Add(n.amount, amount), max(n.kind, kind)
	}
}

// say shows a word, if there is room for it.
func (ns *numbers) say(at canvas.Point, text string, color canvas.Color) {
	if ns.inTheWay(at) == nil && len(ns.shown) < maxNumbers {
		ns.add(number{at: at, kind: word, word: text, color: color})
	}
}

func (ns *numbers) add(n number) {
	if len(ns.shown) >= maxNumbers {
		ns.shown = slices.Delete(ns.shown, 0, 1)
	}
	ns.shown = append(ns.shown, n)
}

func (ns *numbers) advance(zoom float32) {
	for i := range ns.shown {
		ns.shown[i].age++
	}
	ns.busy += (float32(len(ns.shown))/maxNumbers - ns.busy) * 0.05
	ns.zoom, ns.shown = zoom, slices.DeleteFunc(ns.shown, func(n number) bool { return n.age >= numberLife })
}

// draw writes them smaller as they multiply, and keeps them the further off the hero the more beset.
func (ns *numbers) draw(c *canvas.Canvas, between float32, hero canvas.Point, beset float32) {
	var buffer [24]byte
	for i := range ns.shown {
		n, style := &ns.shown[i], &numberStyles[ns.shown[i].kind]
		text, color := append(buffer[:0], n.word...), n.color
		if n.kind != word {
			text, color = append(AppendAmount(append(text, style.prefix...), n.amount), style.suffix...), style.color
		}
		at, t := n.place(between), (n.age+between)/numberLife
		size, room := style.size*ns.zoom, float32(30)
		if n.kind != wound {
			size, room = size*(1-0.28*ns.busy), room+70*beset
		}
		color = color.Fade(max(canvas.Unit((at.Sub(hero.Up(22)).Len()-room)/12+1), 0.25*(1-beset)))
		c.Text(string(text), at, canvas.Style{
			Size: size * (1.4 - 0.4*canvas.EaseOut(t*4)), Bold: true, Outline: true, Align: canvas.Centre,
			Color: color.Fade(canvas.Unit((1 - t) * 4)),
		})
	}
}

// AppendAmount writes an amount in at most five characters: 9999, 12.3K, 456M.
func AppendAmount(text []byte, amount int64) []byte {
	if amount < 10_000 {
		return strconv.AppendInt(text, amount, 10)
	}
	tenths, unit := amount/100, 0
	for ; tenths >= 10_000; tenths /= 1000 {
		unit++
	}
	text = strconv.AppendInt(text, tenths/10, 10)
	if tenths < 1000 {
		text = append(text, '.', byte('0'+tenths%10))
	}
	return append(text, "KMBTQE"[unit])
}
