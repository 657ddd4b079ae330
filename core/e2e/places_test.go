//go:build display

package e2e

import (
	"slices"
	"strconv"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/hazard"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/render"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// TestPlaces draws a fight in each place, just before its first hazard strikes.
func TestPlaces(t *testing.T) {
	for _, place := range world.Places {
		p := screentest.Open(t, screentest.SavedAs(t, inPlace(t, place).State), ui.NewView(360, 780, 2, ui.Insets{}), seed)
		p.OnTick = func(input.Frame) { p.Game.Run.Fight.HeroBody().Soul = 1e9 }
		p.Tap("RESUME")
		source := content.Book().Source(place.Hazards[0].Kind.ID)
		p.PlayUntil(screentest.Bot(t, "smart"), func() bool {
			f := p.Game.Run.Fight
			looms := slices.ContainsFunc(f.Threats(nil), func(t combat.Threat) bool { return t.Source == source && t.Left == 6 })
			return p.Screen() == "fight" && (looms || f.Tick > 20*fixed.Second)
		})
		shoot(t, p, "place-"+place.Look)
	}
}

// TestHazardSheets draws each hazard on its own ground: as it warns, as it strikes, and just after.
func TestHazardSheets(t *testing.T) {
	var frames []captioned
	for _, h := range hazard.All {
		home := world.Places[slices.IndexFunc(world.Places, func(p *world.Place) bool { return slices.Contains(p.Hazards, h) })]
		for _, late := range []fixed.Ticks{-8, 7, 30} {
			f, _ := pit(0)
			scene := render.NewScene()
			scene.Options = render.Options{Span: 300, NoShake: true}
			scene.ShowIn(home.Look, f)
			c := hazard.Cast(f, f.BreedOf(h.Kind, combat.Horde), f.HeroBody().Pos.Add(fixed.V(-95*fixed.Px, 30*fixed.Px)))
			if h.Do.Apply(f, c); h.Fixture != nil {
				f.Place(c, h.Fixture)
			}
			watch(f, scene, 1)
			watch(f, scene, f.Threats(nil)[0].Left+late)
			frames = append(frames, captioned{h.Kind.Name, scene})
		}
	}
	for i, part := range slices.Collect(slices.Chunk(frames, 24)) {
		keepCaptioned(t, "hazards-"+strconv.Itoa(i+1), 6, 300, part)
	}
}
