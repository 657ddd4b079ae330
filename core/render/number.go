package render

import (
	"slices"
	"strconv"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

const (
	maxNumbers = 24
	numberLife = 30
	// A number this young takes in further hits on its body.
	mergeAge = 14
)

var nobody = combat.Handle{Slot: -1}

type numberKind uint8

const (
	plain numberKind = iota
	critical
	lingering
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
	critical:  {23, canvas.Gold, "", "!"},
	lingering: {15, canvas.Ember, "", ""},
	wound:     {21, canvas.Hex(0xff6a5e), "−", ""},
	healing:   {16, canvas.Better, "+", ""},
	word:      {15, canvas.White, "", ""},
}

type number struct {
	over   combat.Handle
	at     canvas.Point
	kind   numberKind
	amount int64
	word   string
	color  canvas.Color
	age    float32
}

type numbers []number

// merge adds an amount to a young number over the same body, and reports whether there was one.
func (ns numbers) merge(over combat.Handle, amount int64, kind numberKind) bool {
	for i := range ns {
		if n := &ns[i]; n.over == over && n.kind == kind && n.age < mergeAge {
			n.amount = fixed.Add(n.amount, amount)
			return true
		}
	}
	return false
}

// count shows an amount. Once the screen is full of numbers, it joins the nearest of its kind.
func (ns *numbers) count(over combat.Handle, at canvas.Point, amount int64, kind numberKind) {
	if ns.merge(over, amount, kind) {
		return
	}
	if len(*ns) >= maxNumbers && over != combat.TheHero {
		if n := ns.nearest(at, kind); n != nil {
			n.amount = fixed.Add(n.amount, amount)
		}
		return
	}
	ns.add(number{over: over, at: at, kind: kind, amount: amount, color: numberStyles[kind].color})
}

func (ns numbers) nearest(at canvas.Point, kind numberKind) *number {
	var best *number
	var least float32
	for i := range ns {
		offset := ns[i].at.Sub(at)
		if sq := offset.X*offset.X + offset.Y*offset.Y; ns[i].kind == kind && (best == nil || sq < least) {
			best, least = &ns[i], sq
		}
	}
	return best
}

// say shows a word, unless there are many on the screen already.
func (ns *numbers) say(over combat.Handle, at canvas.Point, text string, color canvas.Color) {
	if !ns.merge(over, 0, word) && (len(*ns) < maxNumbers*2/3 || over == combat.TheHero) {
		ns.add(number{over: over, at: at, kind: word, word: text, color: color})
	}
}

func (ns *numbers) add(n number) {
	if len(*ns) >= maxNumbers {
		*ns = slices.Delete(*ns, 0, 1)
	}
	// Numbers that would land on each other step aside.
	for _, o := range *ns {
		if o.age < mergeAge && canvas.Centred(o.at, 36, 20).Holds(n.at) {
			n.at = canvas.Pt(n.at.X+float32(len(*ns)%3-1)*12, o.at.Y-14)
		}
	}
	*ns = append(*ns, n)
}

func (ns *numbers) advance() {
	for i := range *ns {
		(*ns)[i].age++
	}
	*ns = slices.DeleteFunc(*ns, func(n number) bool { return n.age >= numberLife })
}

// draw keeps numbers the same size on the screen as the camera pulls out by zoom.
func (ns numbers) draw(c *canvas.Canvas, between, zoom float32) {
	var buffer [24]byte
	for i := range ns {
		n, style := &ns[i], &numberStyles[ns[i].kind]
		text := append(buffer[:0], n.word...)
		if n.kind != word {
			text = append(AppendAmount(append(text, style.prefix...), n.amount), style.suffix...)
		}
		t := (n.age + between) / numberLife
		c.Text(string(text), n.at.Up(18*canvas.EaseOut(t)), canvas.Style{
			Size: style.size * zoom * (1.4 - 0.4*canvas.EaseOut(t*4)), Bold: true, Outline: true, Align: canvas.Centre,
			Color: n.color.Fade(canvas.Unit((1 - t) * 4)),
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
