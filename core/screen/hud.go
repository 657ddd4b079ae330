package screen

import (
	"strconv"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

var (
	pauseBars = canvas.Named("ui_pause")
	soulHeart = canvas.Named("ui_soul_heart")

	goldText, manaColor, championColor = canvas.Hex(0xffe08a), canvas.Hex(0x7a7cff), canvas.Hex(0xc68cff)
)

// hud is the hero's health, level and loot, and how the round stands. It allocates nothing in a frame.
type hud struct {
	pause, portrait      *ui.Button
	bars, purse, roundAt canvas.Rect
	banner               banner
	face                 *canvas.Sprite

	hp, hpLag, xp float32 // shares; the lag shows what was just lost
	hurt          float32 // the red at the screen's edge
	round         int
	roundName     string
	boss          combat.Handle
	bossName      string
	taken         int // how many cards the hero had when the passives were listed
	passives      []*card.Card
}

func (h *hud) layout(v ui.View) {
	box := v.Page(v.Safe.W, v.Safe.H)
	top := box.CutTop(ui.Target + 4)
	h.portrait.Rect = top.CutLeft(ui.Target + 4)
	h.pause.Rect = top.CutRight(v.Target()).AtMost(ui.Target, v.Target())
	top.CutRight(14)
	if v.Narrow() { // the purse gets a line of its own
		h.purse = box.CutTop(44).Moved(ui.Target+4, 4)
	} else {
		h.purse = top.CutRight(132)
	}
	h.bars = top.CutLeft(min(top.W-14/v.Zoom/v.Zoom, 340))
	if h.roundAt = box.CutTop(70).Moved(0, 12); v.Wide() && top.W >= 360 {
		h.roundAt = canvas.Centred(canvas.Pt(v.Safe.Centre().X, top.Y+32), 2*min(top.W/2, 300), 70)
		h.roundAt.X = max(h.roundAt.X, top.X+10)
	}
	h.banner.layout(v, max(h.roundAt.Bottom(), h.bars.Bottom()+16))
}

func (h *hud) update(r *run.Run) {
	hero := r.Fight.HeroBody()
	hp := float32(hero.HP) / float32(r.Fight.MaxHP(hero))
	if h.hurt *= 0.93; hp < h.hp-0.02 {
		h.hurt = 1
	}
	h.hp, h.hpLag = hp, max(h.hpLag-0.005, hp)
	xp := float32(r.XP.Float() / run.XPToLeave(r.Level).Float())
	h.xp = min(h.xp+(xp-h.xp)*0.2, xp)
	if h.roundName == "" || h.round != r.Round {
		h.round, h.roundName = r.Round, roundName(&r.State)
	}
	if h.taken != len(r.Owned) {
		h.taken, h.passives = len(r.Owned), r.Build.Passives()
	}
	if boss := r.Fight.Living(r.Director.Boss); boss == nil {
		h.boss = combat.Handle{}
	} else if h.boss != boss.Self {
		if h.boss, h.bossName = boss.Self, r.Fight.KindOf(boss).Name; !r.BossRound() {
			h.bossName += " Champion"
		}
	}
	h.banner.update()
}

// drawVignette darkens the screen's edges, and reddens them when the hero is hit or near death.
func (h *hud) drawVignette(c *canvas.Canvas, full canvas.Rect, noFlash bool) {
	alarm := canvas.Unit(1-h.hp/0.3) * 0.6
	if !noFlash {
		alarm = max(alarm, h.hurt*0.8)
	}
	edge, depth := canvas.Ink.Fade(0.5).Mix(canvas.Hex(0xc01420).Fade(0.6), alarm), min(full.W, full.H)*0.16
	centre := full.Centre()
	c.Fade(canvas.Pt(0, centre.Y), canvas.Pt(depth, centre.Y), full.H, edge, canvas.Color{})
	c.Fade(canvas.Pt(full.W, centre.Y), canvas.Pt(full.W-depth, centre.Y), full.H, edge, canvas.Color{})
	c.Gradient(canvas.Rect{Y: full.H - 2*depth, W: full.W, H: 2 * depth}, canvas.Color{}, edge)
	c.Gradient(canvas.Rect{W: full.W, H: h.bars.Bottom() + depth}, edge.Mix(canvas.Ink, 0.7), canvas.Color{})
}

func (h *hud) draw(c *canvas.Canvas, r *run.Run) {
	var buffer [48]byte
	hero := r.Fight.HeroBody()
	health := canvas.Rect{X: h.bars.X + 4, Y: h.bars.Y + 10, W: h.bars.W, H: 32}
	ui.Trough(c, health)
	ui.Fill(c, health, h.hpLag, canvas.Cream)
	ui.Fill(c, health, h.hp, canvas.Health)
	below := canvas.Rect{X: health.X, Y: health.Bottom() + 9, W: health.W, H: 12}
	if full := r.Fight.HeroStat(stat.Mana); full > 0 {
		ui.Bar(c, below, shareOf(r.Fight.Hero.Mana, full), manaColor)
		below.Y, below.H = below.Bottom()+7, 7
	}
	ui.Bar(c, below, h.xp, canvas.Mint)
	below.Y, below.H = below.Bottom()+4, 32

	purse := h.purse
	cut := purse.CutTop
	if purse.W > purse.H*2 {
		cut = func(float32) canvas.Rect { return purse.CutLeft(132) }
	}
	drawCount(c, cut(52), render.LootSprite(combat.Coin), 0.72, r.Gold, goldText)
	if r.Orbs > 0 {
		drawCount(c, purse.CutLeft(70), render.LootSprite(combat.Orb), 0.44, int64(r.Orbs), canvas.Hex(0xe6c4ff))
	}
	if r.Chests > 0 {
		drawCount(c, purse, render.LootSprite(combat.Chest), 0.34, int64(r.Chests), goldText)
	}
	drawSoul(c, below.CutRight(80), hero.Soul)
	level := strconv.AppendInt(append(buffer[:0], "Level "...), int64(r.Level), 10)
	c.Text(string(level), canvas.Pt(below.X, below.Centre().Y+2), ui.Strong.Sized(ui.SmallText).In(canvas.Mint).Aligned(canvas.Left))

	text := render.AppendAmount(append(render.AppendAmount(buffer[:0], hero.HP), " / "...), r.Fight.MaxHP(hero))
	c.Text(string(text), health.Centre(), ui.Strong.Sized(26).In(canvas.White))
	drawPortrait(c, h.face, h.portrait.Face().Centre(), 48)
	if r.Ranked > 0 { // it means nothing before the first trait
		drawRank(c, h.portrait.Face().Centre().Up(-48), &r.State)
	}

	drawPause(c, *h.pause)

	if hero.Shield > 0 {
		shield := canvas.Rect{X: health.X, Y: health.Y - 14, W: health.W, H: 9}
		ui.Bar(c, shield, shareOf(fixed.Int(hero.Shield), max(r.Fight.HeroStat(stat.Shield), fixed.Int(r.Fight.MaxHP(hero)))), canvas.Ice)
	}
	for i, node := range h.passives {
		ui.Icon(c, node.Icon, h.portrait.Rect.Centre().Up(-116-58*float32(i)), 52, canvas.White)
	}
	h.drawRound(c, r)
}

func drawCount(c *canvas.Canvas, box canvas.Rect, icon *canvas.Sprite, scale float32, n int64, color canvas.Color) {
	var buffer [8]byte
	c.Stamp(icon, box.CutLeft(44).Centre().Up(-2), scale, canvas.White)
	c.Text(string(render.AppendAmount(buffer[:0], n)), canvas.Pt(box.X+6, box.Centre().Y+2), ui.Strong.Sized(28).In(color).Aligned(canvas.Left))
}

// drawSoul counts the soul hearts in some HP, one that is chipped included.
func drawSoul(c *canvas.Canvas, box canvas.Rect, hp int64) {
	if hp > 0 {
		drawCount(c, box, soulHeart, 0.3, (hp+combat.HeartHP-1)/combat.HeartHP, canvas.Ice)
	}
}

// drawRank names the rank, over a pip for each EXP if the next one costs several.
func drawRank(c *canvas.Canvas, at canvas.Point, r *run.State) {
	var buffer [8]byte
	rank, exp, cost := r.Rank()
	text := strconv.AppendInt(append(buffer[:0], "Rank "...), int64(rank), 10)
	ui.Pill(c, string(text), at, canvas.Style{Size: ui.SmallText, Bold: true, Color: canvas.Gold}, canvas.Ink)
	if cost == 1 {
		return
	}
	for i := range cost {
		pip, fill := at.Add(canvas.Pt(7*float32(2*i+1-cost), 25)), canvas.Trough.Shade(1.8)
		if i < exp {
			fill = canvas.Gold
		}
		c.Disc(pip, 8, canvas.Ink)
		c.Disc(pip, 5, fill)
	}
}

// drawRound names the round, over the time that a wave has left or the health of its boss.
func (h *hud) drawRound(c *canvas.Canvas, r *run.Run) {
	centre := h.roundAt.Centre().Up(4)
	style := canvas.Style{Size: 28, Bold: true, Color: canvas.Cream}
	if boss := r.Fight.Living(r.Director.Boss); boss != nil {
		fill := canvas.Ember
		if !r.BossRound() {
			fill = championColor
		}
		ui.Pill(c, h.bossName, centre, style.Fit(h.bossName, h.roundAt.W-36), canvas.Ink.Fade(0.85))
		ui.Bar(c, canvas.Centred(centre.Up(-42), 340, 22), float32(boss.HP)/float32(r.Fight.MaxHP(boss)), fill)
		return
	}
	plate := ui.Pill(c, h.roundName, centre, style, canvas.Ink.Fade(0.85))
	if !r.BossRound() && r.Stage == run.Fighting {
		left := run.WaveTime - r.Fight.Tick
		bar := canvas.Rect{X: plate.X + 20, Y: plate.Bottom() + 12, W: plate.W - 84, H: 10}
		ui.Bar(c, bar, float32(left)/float32(run.WaveTime), canvas.Gold)
		var buffer [8]byte
		text := append(strconv.AppendInt(buffer[:0], int64((left+fixed.Second-1)/fixed.Second), 10), 's')
		c.Text(string(text), canvas.Pt(bar.Right()+12, bar.Centre().Y), ui.Strong.Sized(ui.SmallText).Aligned(canvas.Left))
	}
}

func drawPause(c *canvas.Canvas, b ui.Button) {
	b.Color, b.Rect = ui.Secondary, b.Rect.Inset(b.Rect.W/16, b.Rect.W/16)
	b.DrawFrame(c)
	c.Stamp(pauseBars, b.Face().Centre().Up(5), 0.72*b.Rect.W/84, canvas.White)
}
