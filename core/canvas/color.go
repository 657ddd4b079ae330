package canvas

// Color is premultiplied by its alpha. With no alpha but some light, it adds to what is beneath.
type Color struct{ R, G, B, A float32 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Fade makes the colour as opaque as a.
func (c Color) Fade(a float32) Color { return Color{c.R * a, c.G * a, c.B * a, c.A * a} }

// Glow turns the colour into light of a strength, which brightens and hides nothing.
func (c Color) Glow(strength float32) Color {
	return Color{c.R * strength, c.G * strength, c.B * strength, 0}
}

// Shade multiplies the colour's brightness.
func (c Color) Shade(k float32) Color { return Color{c.R * k, c.G * k, c.B * k, c.A} }

// Mix returns the colour a share t of the way to o.
func (c Color) Mix(o Color, t float32) Color {
	return Color{c.R + (o.R-c.R)*t, c.G + (o.G-c.G)*t, c.B + (o.B-c.B)*t, c.A + (o.A-c.A)*t}
}

// The palette of docs/art.md.
var (
	White  = Hex(0xffffff)
	Ink    = Hex(0x1b1020)
	Panel  = Hex(0x271d33)
	Trough = Hex(0x3b2c4a)
	Cream  = Hex(0xfff1d0)
	Muted  = Hex(0xb8a8c4)
	Gold   = Hex(0xffc83d)
	Silver = Hex(0xdfe9f7)
	Ember  = Hex(0xff7a1e)
	Health = Hex(0xf0403c)
	Mint   = Hex(0x35e0b0)
	Better = Hex(0x6fe85a)
	Worse  = Hex(0xff9a6a)
	Violet = Hex(0xa866f5)
	Ice    = Hex(0x8ff0ff)
	// Friend is only for heroes and allies, and Danger only for enemy shots and telegraphs.
	Friend = Hex(0x35b0f5)
	Danger = Hex(0xff2e7e)
)

// Tones are the dark, middle and light colours that an icon's greys become.
type Tones [3]Color

// IconTones are in the order of card.Element.
var IconTones = [...]Tones{
	{Hex(0x555555), Hex(0xaaaaaa), Hex(0xdddddd)}, // none
	{Hex(0x3c4a68), Hex(0x94a8c8), Hex(0xdfe9f7)}, // steel
	{Hex(0x8e2a1e), Hex(0xff7a1e), Hex(0xffd04a)}, // fire
	{Hex(0x1c4f9c), Hex(0x5cc8ff), Hex(0xc8f4ff)}, // frost
	{Hex(0x3a3a9c), Hex(0xffd83d), Hex(0xfff6b0)}, // storm
	{Hex(0x1f5c34), Hex(0x7ad83a), Hex(0xdcff8a)}, // venom
	{Hex(0x40206e), Hex(0xa866f5), Hex(0xe6c4ff)}, // shadow
	{Hex(0xa8701c), Hex(0xffdc7a), Hex(0xfff6dc)}, // holy
	{Hex(0x6e1424), Hex(0xf0403c), Hex(0xffb0a0)}, // blood
}
