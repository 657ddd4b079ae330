package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

var (
	rankDais  = canvas.Named("rank_dais")
	rankMarks = [...]struct {
		sign  *canvas.Sprite
		color canvas.Color
		bar   float32
	}{
		combat.Elite:    {canvas.Named("rank_elite"), canvas.Silver, 34},
		combat.Champion: {canvas.Named("rank_champion"), canvas.Gold, 56},
	}
)

// BossSign stands for a boss, as a rank's sign does for an elite or a champion.
var BossSign = canvas.Named("snipe_skull")

// RankSign returns the picture and the colour that mark a rank above the minions'.
func RankSign(rank combat.Rank) (*canvas.Sprite, canvas.Color) {
	return rankMarks[rank].sign, rankMarks[rank].color
}

// statureOf returns how many times its kind's size a breed is drawn.
func (s *Scene) statureOf(id combat.BreedID) float32 {
	breed := &s.fight.Breeds[id]
	if breed.Rank == combat.Minion {
		return 1
	}
	return breed.Radius.Float() / s.fight.Book().Kind(breed.Kind).Radius.Float()
}

// great is an elite or a champion in view, and the top of its head.
type great struct {
	body *combat.Body
	top  canvas.Point
}

// drawGreats gives each its sign and its health bar, over the whole crowd.
func (s *Scene) drawGreats(c *canvas.Canvas) {
	for _, g := range s.greats {
		mark := &rankMarks[s.fight.Breeds[g.body.Breed].Rank]
		bar := canvas.Centred(g.top.Add(canvas.Pt(5, -3)), mark.bar, 5)
		c.Box(bar.Inset(-2.5, -2.5), 4, canvas.Ink)
		c.Box(bar.Inset(-1.2, -1.2), 3, mark.color)
		c.Box(bar, 2, canvas.Ink)
		bar.W *= float32(g.body.HP) / float32(s.fight.MaxHP(g.body))
		c.Box(bar, 2, canvas.Health)
		c.Stamp(mark.sign, canvas.Pt(bar.X-7, bar.Y+2), svg, canvas.White)
	}
	s.greats = s.greats[:0]
}
