package screen

import (
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/render"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

func TestWhatMattersIsMarkedWhileItIsOutOfSight(t *testing.T) {
	view := ui.NewView(360, 780, 2, ui.Insets{})
	f := &fight{page: page{Stage: &Stage{view: view, window: view}}, run: run.New(7, class.Wanderer), scene: render.NewScene()}
	arena := f.run.Fight
	f.scene.Show(arena)
	f.scene.Draw(&canvas.Canvas{}, canvas.Pt(720, 1560), 1)
	at := func(x, y int) fixed.Vec { return arena.HeroBody().Pos.Add(combattest.Px(x, y)) }
	add := func(kind *combat.Kind, rank combat.Rank, x, y int) combat.Handle {
		breed := arena.NewBreed(kind, combat.Horde)
		breed.Rank = rank
		return arena.Spawn(arena.AddBreed(breed), at(x, y)).Self
	}
	add(enemy.Grunt, combat.Minion, 400, 200)
	add(enemy.Grunt, combat.Elite, 100, 0) // in sight
	add(enemy.Grunt, combat.Elite, -400, 0)
	for loot, y := range map[combat.Loot]int{combat.Coin: -200, combat.Chest: 150, combat.Heart: 5} { // the heart is behind the elite
		arena.Pickups = append(arena.Pickups, combat.Pickup{Loot: loot, Pos: at(-400, y)})
	}
	elite, _ := render.RankSign(combat.Elite)
	champion, _ := render.RankSign(combat.Champion)
	for sign, great := range map[*canvas.Sprite]combat.Handle{
		render.BossSign: add(boss.Warlord, combat.Minion, 400, 0), champion: add(enemy.Grunt, combat.Champion, 400, 0),
	} {
		f.run.Director.Boss = great
		var icons []*canvas.Sprite
		var sides []float32
		for _, m := range f.markers(nil) {
			icons, sides = append(icons, m.icon), append(sides, m.pin.X)
		}
		combattest.Equal(t, "icons", icons, []*canvas.Sprite{sign, elite, render.LootSprite(combat.Chest)})
		combattest.Equal(t, "sides", sides, []float32{662, 58, 58})
	}
}
