package screen

import (
	"fmt"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/world"
	"cindercrown/core/ui"
)

// landmark is a place on the map, which is drawn on a sheet mapSide across.
type landmark struct {
	place *world.Place
	at    canvas.Point
	from  int // the landmark whose road leads to it
	tier  int // that opens it
	light canvas.Color
}

const mapSide = 600

var landmarks = []landmark{
	{world.Keep, canvas.Pt(112, 112), 0, 1, canvas.Ember},
	{world.Rotwood, canvas.Pt(300, 124), 0, 1, canvas.Better},
	{world.Frostvault, canvas.Pt(488, 136), 1, 1, canvas.Ice},
	{world.Forge, canvas.Pt(488, 312), 2, 1, canvas.Ember},
	{world.Ossuary, canvas.Pt(300, 316), 3, 1, canvas.Mint},
	{world.Shadow, canvas.Pt(114, 490), 4, world.ShadowTier, canvas.Violet},
	{world.Hells, canvas.Pt(488, 494), 4, world.PlanesTier, canvas.Health},
	{world.Heavens, canvas.Pt(112, 296), 4, world.PlanesTier, canvas.Gold},
	{world.Abyss, canvas.Pt(304, 500), 4, world.AbyssTier, canvas.Violet},
}

// quests tell where each tier is earned, and how to get there.
var quests = [world.LastTier + 1]struct {
	places []*world.Place
	how    string
}{
	1: {[]*world.Place{world.Keep}, ""},
	2: {[]*world.Place{world.Ossuary}, "He waits at the end of floor 10."},
	3: {[]*world.Place{world.Ossuary}, "Choose another hero. Any tier counts."},
	4: {[]*world.Place{world.Shadow}, "On Tier 3 or higher, take the gate behind Death."},
	5: {[]*world.Place{world.Shadow}, "On Tier 4 or higher, go on to floor 12 of the Shadow Planes."},
	6: {[]*world.Place{world.Hells}, "On Tier 5 or higher, defeat Death at Evil 4 and take the gate."},
	7: {[]*world.Place{world.Heavens}, "On Tier 5 or higher, defeat Death at Good 4 and take the gate."},
	8: {[]*world.Place{world.Hells, world.Heavens}, "They stand on floor 12 of the Hells and of the Heavens."},
}

// worldMap shows the descent and the planes, and is where the world tier is chosen.
type worldMap struct {
	boardPage
	tiers        []*ui.Button
	close        *ui.Button
	reached      world.Tiers
	chosen, seen int
	next         int // the lowest tier not reached, or zero
}

func newWorldMap(s *Stage) *worldMap {
	m := &worldMap{boardPage: boardPage{page: page{Stage: s}}, reached: s.game.Profile.Tiers(), chosen: s.wishedSetup(0).Tier}
	for tier := 1; tier <= world.LastTier; tier++ {
		m.tiers = append(m.tiers, m.buttons.Add(fmt.Sprint("Tier ", tier), canvas.Color{}, func() { m.see(tier) }))
		if m.next == 0 && !m.reached.Has(tier) {
			m.next = tier
		}
	}
	m.close = m.buttons.Add("Back", ui.Secondary, s.pop)
	m.buttons.Focus(m.tiers[m.chosen-1])
	m.seen = m.chosen
	m.about.show(m.nextArticle(), m.tierArticle(m.chosen))
	return m
}

func (m *worldMap) name() string { return "world" }

func (m *worldMap) see(tier int) {
	if m.seen = tier; m.reached.Has(tier) {
		m.chosen, m.game.Wishes.Tier = tier, tier
		m.game.Save()
	}
	if m.about.show(m.tierArticle(tier)); tier != m.next {
		m.about.show(m.tierArticle(tier), m.nextArticle())
	}
}

func (m *worldMap) nextArticle() *article {
	if m.next == 0 {
		depth := int(m.game.Profile.Mark(feat.Depth))
		return &article{
			art: placeArt(world.Abyss), name: "Next: the Abyss", color: canvas.Better,
			text: "On Tier 8, take the gate behind Death.", notes: []string{"Your best depth is " + countOf(depth, "floor") + "."},
		}
	}
	a := m.tierArticle(m.next)
	a.name, a.aside, a.color, a.notes = fmt.Sprint("Next: Tier ", m.next), "", canvas.Better, a.notes[:1]
	return a
}

func (m *worldMap) tierArticle(tier int) *article {
	t := world.Ladder[tier]
	a := &article{art: placeArt(quests[tier].places[0]), name: fmt.Sprint("World Tier ", tier), aside: "Locked", color: canvas.Muted}
	worth := fmt.Sprintf("A crown is worth %d mastery.", world.CrownWorth(tier, 0))
	if tier > 1 {
		health, damage := world.TierMight(tier)
		worth = fmt.Sprintf("Foes have +%d%% health and +%d%% damage. %s", health-100, damage-100, worth)
	}
	if m.reached.Has(tier) {
		a.aside, a.color, a.text, a.notes = "Chosen", canvas.Gold, t.Reward+".", []string{worth, "Done: " + t.Goal + "."}
		return a
	}
	done := m.game.Profile.Deeds(tier)
	a.text, a.notes = t.Goal+". "+quests[tier].how, []string{"Opens: " + t.Reward + ".", worth}
	a.tally, a.share = fmt.Sprintf("%d / %d", done, t.Count), float32(done)/float32(t.Count)
	return a
}

func landmarkSprite(place *world.Place) *canvas.Sprite {
	return canvas.Named("map_" + biomeLook(place))
}

// mapStretch is how much taller than wide the map is where it is narrow, so that its names can wrap.
const mapStretch = 1.7

func (m *worldMap) room(window ui.View) ui.View { return window.Scrolling(1400) }

func (m *worldMap) layout(v ui.View) {
	const columns = 5
	panel := m.split(v)
	if m.board.W < 520 {
		m.board.H += panel.CutTop(m.board.W * min(mapStretch-1, (panel.H-500)/m.board.W)).H
	}
	strip := panel.CutBottom(2*ui.Target + 8)
	for i, b := range m.tiers {
		b.Rect = strip.Column(i%columns, columns, 2).Row(i/columns, 2, 6)
	}
	m.close.Rect = strip.Row(1, 2, 6)
	m.close.Rect.CutLeft(m.tiers[world.LastTier-1].Rect.Right() - strip.X + 10)
	panel.CutBottom(12)
	m.about.Rect = panel
}

func (m *worldMap) draw(c *canvas.Canvas) {
	m.drawSetting(c, "THE WORLD", canvas.Violet)
	c.Stretch(canvas.Named("map_backdrop"), m.board.Inset(-6, -6), canvas.White)
	for i := range landmarks {
		m.drawRoad(c, &landmarks[i])
	}
	for i := range landmarks {
		m.drawLandmark(c, &landmarks[i])
	}
	for i, b := range m.tiers {
		m.drawTier(c, i+1, b.Face().Centre(), min(b.Rect.W/2, 46))
	}
	m.buttons.Draw(c)
}

func (m *worldMap) onMap(at canvas.Point) canvas.Point {
	return canvas.Pt(m.board.X, m.board.Y).Add(canvas.Pt(at.X*m.board.W, at.Y*m.board.H).Mul(1.0 / mapSide))
}

// drawRoad draws stepping stones along a bow. On an open road a light runs over them.
func (m *worldMap) drawRoad(c *canvas.Canvas, to *landmark) {
	from := landmarks[to.from].at
	way := to.at.Sub(from)
	bend := from.Lerp(to.at, 0.5).Add(canvas.Pt(way.Y*0.8, 60))
	if to.tier > 1 {
		bend = from.Lerp(to.at, 0.5).Up(-20)
	}
	stones := int(way.Len() / 15)
	for i := range stones {
		t := float32(i) / float32(stones)
		at, color := m.onMap(from.Lerp(bend, t).Lerp(bend.Lerp(to.at, t), t)), canvas.Trough.Shade(1.5)
		if m.reached.Has(to.tier) {
			color = canvas.Gold.Shade(0.85 + 0.25*canvas.Sin(t*9-m.seconds()*4))
		}
		c.Disc(at, 7, canvas.Ink)
		c.Disc(at, 4.5, color)
	}
}

func (m *worldMap) drawLandmark(c *canvas.Canvas, l *landmark) {
	k := m.board.W / mapSide
	at, open := m.onMap(l.at), m.reached.Has(l.tier)
	tint, name := canvas.White, ui.Strong.Sized(max(ui.SmallText, 22*k))
	if open {
		c.Stretch(glow, canvas.Centred(at.Up(20*k), 330*k, 300*k), l.light.Glow(0.4))
	} else {
		tint, name.Color = canvas.Hex(0x686078), canvas.Muted
	}
	c.Stamp(landmarkSprite(l.place), at.Up(2*k*canvas.Sin(m.seconds()*1.5+l.at.X)), 0.72*k, tint)
	lines := []string{l.place.Name}
	if m.board.H > m.board.W {
		lines = name.Wrap(l.place.Name, 190*k)
	}
	c.Lines(lines, canvas.Rect{X: at.X, Y: at.Y + 58*k - name.Leading()/2}, name)
	if !open {
		ui.Picture(c, padlock, canvas.Centred(at.Up(34*k), 48*k, 48*k), canvas.White)
		c.Text(fmt.Sprint("Tier ", l.tier), at.Up(-10*k), name.In(canvas.Cream))
		return
	}
	for i, boss := range slices.Compact(slices.Clone(l.place.Bosses[:])) { // a crown for each that has fallen
		tint := canvas.Ink.Fade(0.75)
		if m.game.Profile.Mark(boss.ID) > 0 {
			tint = canvas.White
		}
		ui.Picture(c, crownSprite, canvas.Centred(at.Add(canvas.Pt(float32(i)*36-18, 27).Mul(k)), 36*k, 36*k), tint)
	}
	if slices.Contains(quests[m.next].places, l.place) || m.next == 0 && l.place == world.Abyss {
		ui.Tag(c, "NEXT", at.Up((78+3*canvas.Sin(m.seconds()*4))*k), canvas.Better)
	}
}

func (m *worldMap) drawTier(c *canvas.Canvas, tier int, at canvas.Point, radius float32) {
	rim, face, number := canvas.Trough.Shade(1.3), canvas.Panel, ui.Strong.Sized(42).In(canvas.Muted)
	switch {
	case tier == m.chosen:
		c.Stamp(glow, at, 1.5, canvas.Gold.Glow(0.7))
		rim, face, number.Color = canvas.Cream, ui.Primary, canvas.White
	case m.reached.Has(tier):
		rim, face, number.Color = canvas.Gold, canvas.Hex(0x6a4420), canvas.Cream
	case tier == m.seen:
		rim = canvas.White
	}
	c.Disc(at, radius, canvas.Ink)
	c.Disc(at, radius-4, rim)
	c.Disc(at, radius-10, face)
	c.Text(fmt.Sprint(tier), at, number)
	if tier == m.chosen {
		ui.Tick(c, at.Add(canvas.Pt(29, 27)), 13)
	} else if !m.reached.Has(tier) {
		ui.Picture(c, padlock, canvas.Centred(at.Add(canvas.Pt(29, 27)), 36, 36), canvas.White)
	}
}
