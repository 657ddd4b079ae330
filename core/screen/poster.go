package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/render"
)

// poster is the title's picture: the heroes before the horde, and Death over them all.
type poster struct {
	logo, scene canvas.Rect
	class       *class.Class
	hero        *canvas.Sprite
	regalia     render.Regalia
	banner      bool // leave room for the supporter's
}

// The scene is composed on a sheet of this size, with the heroes' feet at its foot.
const posterWidth, posterHeight, horizon = 720, 810, 250

// cutout is placed from the middle of the sheet's foot.
type cutout struct {
	sprite   string // empty for the player's hero
	x, y     float32
	scale    float32
	left     bool
	angle    float32
	grounded bool
}

var foreground = []cutout{
	{"big_enemy_archer_a", -235, -125, 1.05, false, 0, true},
	{"big_enemy_shaman_a", 235, -128, 1, true, 0, true},
	{"big_enemy_shield_a", -325, -70, 1.05, false, 0, true},
	{"big_enemy_grunt_b", 325, -78, 1.05, true, 0, true},
	{"big_hero_knight", -100, -20, 1.05, true, 0, true},
	{"big_weapon_sword", -156, -76, 1, false, -1.95, false},
	{"", 85, -12, 1.15, false, 0, true},
	{"big_enemy_runner_a", -270, 10, 0.95, false, 0, true},
	{"big_enemy_bomber_a", 296, 26, 0.9, true, 0, true},
}

var ranks = []string{
	"big_enemy_grunt_a", "big_enemy_archer_a", "big_enemy_grunt_b", "big_enemy_shaman_a",
	"big_enemy_grunt_a", "big_enemy_shield_a", "big_enemy_grunt_b",
}

func (p *poster) draw(c *canvas.Canvas, full canvas.Rect, seconds float32) {
	k := min(p.scene.W/posterWidth, p.scene.H/posterHeight)
	foot := canvas.Pt(p.scene.Centre().X, p.scene.Bottom()-10*k)
	line := foot.Y - horizon*k
	night, blaze := canvas.Hex(0x160a1c), canvas.Hex(0xa02a24)

	sky := canvas.Rect{W: full.W, H: line}
	c.Box(sky, 0, night)
	c.Gradient(sky.CutBottom(min(560*k, line)), night, blaze)
	c.Stretch(glow, canvas.Centred(canvas.Pt(foot.X, line-330*k), 900*k, 900*k), canvas.Mint.Glow(0.22))
	c.Stamp(canvas.Named("boss_death"), canvas.Pt(foot.X, line+(70+6*canvas.Sin(seconds*1.2))*k), 1.1*k, canvas.White)
	c.Gradient(canvas.Rect{Y: line - 110*k, W: full.W, H: 110 * k}, canvas.Color{}, canvas.Hex(0x6a1c22).Fade(0.9))

	drawFlagstones(c, canvas.Rect{Y: line, W: full.W, H: full.H - line}, k)
	c.Gradient(canvas.Rect{Y: line, W: full.W, H: 150 * k}, canvas.Hex(0x6a1c22), canvas.Color{})
	c.Stretch(glow, canvas.Centred(foot.Up(40*k), 900*k, 420*k), canvas.Hex(0xffa060).Glow(0.55))
	c.Gradient(canvas.Rect{Y: foot.Y, W: full.W, H: full.H - foot.Y}, canvas.Color{}, night)
	drawRanks(c, full, canvas.Pt(foot.X, line), k, seconds)

	for _, f := range foreground {
		if f.grounded {
			c.Stamp(shadow, foot.Add(canvas.Pt(f.x, f.y).Mul(k)), 1.5*k, canvas.White)
		}
	}
	for i, f := range foreground {
		pose := canvas.Pose{At: foot.Add(canvas.Pt(f.x, f.y).Mul(k)), Scale: f.scale * k, Mirror: f.left, Angle: f.angle, Tint: canvas.White}
		if f.grounded {
			pose.Squash = 0.015 * canvas.Sin(seconds*3+float32(i)*2)
		}
		switch {
		case f.sprite == "":
			p.drawHero(c, pose, seconds)
		case canvas.Named(f.sprite) == p.hero: // nobody stands beside themself
			c.Sprite(bigHero(&class.Wanderer.Kind), pose)
		default:
			c.Sprite(canvas.Named(f.sprite), pose)
		}
	}
	p.drawLogo(c, seconds)
	drawEmbers(c, canvas.Rect{W: full.W, H: foot.Y}, seconds)
}

func (p *poster) drawHero(c *canvas.Canvas, pose canvas.Pose, seconds float32) {
	p.regalia.DrawAura(c, pose.At, pose.Scale, seconds*60)
	c.Sprite(p.hero, pose)
	p.regalia.DrawCrown(c, p.hero, pose, seconds*60)
	c.Stamp(canvas.Named(p.class.Gear[card.Bow].Icon.Picture), pose.At.Add(canvas.Pt(62, -50).Mul(pose.Scale)), 0.82*pose.Scale, canvas.White)
}

func drawFlagstones(c *canvas.Canvas, ground canvas.Rect, k float32) {
	w, h := 420*k, 260*k
	for y := ground.Y; y < ground.Bottom(); y += h {
		for x := ground.X; x < ground.Right(); x += w {
			c.Stretch(canvas.Named("floor_a"), canvas.Rect{X: x, Y: y, W: w, H: h}, canvas.White)
		}
	}
}

// drawRanks draws the horde in three rows that fade into the glare.
func drawRanks(c *canvas.Canvas, full canvas.Rect, centre canvas.Point, k, seconds float32) {
	for rank, tint := range []canvas.Color{canvas.Hex(0x702028), canvas.Hex(0x8a3c3c), canvas.Hex(0xa06858)} {
		depth := float32(rank)
		step := (50 + 13*depth) * k
		for i := range int(full.W/step) + 2 {
			n := float32(i*i*7 + rank*3)
			at := canvas.Pt((float32(i)-0.4*depth)*step, centre.Y+(6+34*depth+5*canvas.Sin(n)+2*canvas.Sin(seconds*4+n))*k)
			c.Sprite(canvas.Named(ranks[(i*(rank+2)+rank)%len(ranks)]), canvas.Pose{
				At: at, Scale: (0.5 + 0.11*depth) * k, Mirror: at.X > centre.X, Tint: tint,
			})
		}
	}
}

func (p *poster) placeLogo() (centre canvas.Point, scale float32) {
	var below float32
	if p.banner {
		below = 90
	}
	k := min(p.logo.W/464, p.logo.H/(390+below))
	return p.logo.Centre().Up((below/2 - 52) * k), k
}

func (p *poster) drawBanner(c *canvas.Canvas) {
	centre, k := p.placeLogo()
	drawRibbon(c, centre.Up(-178*k), k)
}

func (p *poster) drawLogo(c *canvas.Canvas, seconds float32) {
	centre, k := p.placeLogo()
	crown := centre.Up(160 * k)
	c.Stamp(glow, crown, 3.4*k, canvas.Ember.Glow(0.5+0.08*canvas.Sin(seconds*2)))
	c.Stamp(canvas.Named("big_pickup_crown"), crown, 1.25*k, canvas.White)
	c.Stamp(canvas.Named("ui_logo"), centre, k, canvas.White)
}
