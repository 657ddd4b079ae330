// Package render draws a fight. It reads the fight's state and events and never changes them; what it
// keeps of its own is decoration, which it drops freely when there is too much.
package render

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// svg is the scale of a sprite at its true size: four SVG units make a world pixel.
const svg = 0.25

// chest is the height at which shots fly and hits spark.
const chest = 14

// Scene is the picture of a fight. All its measures are in world pixels and ticks.
type Scene struct {
	Options Options
	// Aim is what the ability being aimed would cover.
	Aim []combat.Area

	fight   *combat.Fight
	ground  ground
	camera  camera
	hero    heroPose
	states  []bodyState  // by slot
	sides   [2]particles // by team; what belongs to neither is with the horde's, which never fade
	side    combat.Team  // whose cue or hit is being decorated
	effects *particles   // that side's
	veils   [2]veil      // by layer
	stains  particles    // on the floor
	wake    particles    // the hero's trail
	splats  particles    // what the dead leave on the floor
	corpses []corpse
	echoes  echoes
	throng  throng
	drama   drama
	shows   []show
	numbers numbers
	rand    *rand.Rand

	tick              float32 // runs on while the fight stands still
	between           float32 // how far the frame being drawn is from the last tick to this one
	moving            bool    // the fight stepped in this tick
	budget, cueBudget int     // decorations and cues left in this tick

	sound string // of this tick
	stop  int    // ticks for which the fight is asked to stand still

	threats     []combat.Threat
	statusLooks []statusLook // by the book's numbers
	order       []uint64
	greats      []great
	guise       guise
	cued        []*combat.Cue // in this tick
}

// NewScene returns an empty scene, with room enough that a tick allocates only for a vast crowd.
func NewScene() *Scene {
	const bodies, cues = 512, 64
	room := func(most int) particles { return make(particles, 0, most) }
	s := &Scene{
		sides: [2]particles{room(maxParticles), room(maxParticles)}, wake: room(maxParticles), stains: room(maxStains), splats: room(maxSplats),
		corpses: make([]corpse, 0, maxCorpses), shows: make([]show, 0, 2*maxShows), numbers: numbers{shown: make([]number, 0, maxNumbers)},
		states: make([]bodyState, 0, bodies), cued: make([]*combat.Cue, 0, cues), rand: rand.New(rand.NewPCG(1, 1)),
	}
	s.takeSide(combat.Horde)
	return s
}

// takeSide says whose the coming particles and shows are.
func (s *Scene) takeSide(team combat.Team) { s.side, s.effects = team, &s.sides[team] }

// ShowIn is [Scene.Show] for a fight in a place with a look. Until it is told one, or if it has no
// such look, a scene is in the keep.
func (s *Scene) ShowIn(look string, f *combat.Fight) {
	if wanted := cmp.Or(sceneries[look], keepScenery); wanted != s.ground.scenery {
		s.ground.scenery, s.fight = wanted, nil
	}
	s.Show(f)
}

// Show makes the scene that of a fight. The floor's stains and the camera carry over to a fight in
// the same arena.
func (s *Scene) Show(f *combat.Fight) {
	if s.fight == f {
		return
	}
	if s.fight == nil || s.fight.Terrain.Cols != f.Terrain.Cols || !slices.Equal(s.fight.Terrain.Tiles, f.Terrain.Tiles) {
		s.ground = newGround(&f.Terrain, cmp.Or(s.ground.scenery, keepScenery))
		s.camera = camera{focus: point(f.HeroBody().Pos), span: spanFor(f.Crowd())}
		s.sides, s.stains = [2]particles{s.sides[0][:0], s.sides[1][:0]}, s.stains[:0]
		s.shows, s.numbers = s.shows[:0], numbers{shown: s.numbers.shown[:0]}
		s.splats, s.corpses = s.splats[:0], s.corpses[:0]
	}
	if s.drama.act != heroExalted { // a card taken between two rounds is celebrated in the second
		s.drama, s.stop = drama{}, 0
	}
	s.fight, s.states = f, s.states[:0]
	s.statusLooks = s.statusLooks[:0]
	for _, status := range f.Book().Statuses() {
		s.statusLooks = append(s.statusLooks, known.statuses[status.Look])
	}
	for _, kind := range f.Book().Kinds() {
		creatureOf(kind.Look) // now, and not in the tick in which one arrives
	}
	s.growStates()
}

// Tick advances the decoration by a tick. stepped tells that the fight has too, and has new events.
func (s *Scene) Tick(stepped bool) {
	s.tick++
	s.stop = max(s.stop-1, 0)
	s.moving, s.budget = stepped, decorationsATick
	if s.Options.Sparing {
		s.budget /= 4
	}
	// What the veil would take away again is not worth making.
	s.cueBudget, s.cued = int(float32(s.budget)*(1-s.veils[inAir].taken)), s.cued[:0]
	for i := range s.sides {
		s.sides[i].advance()
		s.veils[i].lift()
	}
	s.stains.advance()
	s.splats.advance()
	s.clearCorpses()
	s.advanceDrama()
	s.wake.advance()
	s.advanceShows()
	s.numbers.advance(s.camera.span / nearSpan)
	s.camera.follow(s.fight, &s.Options)
	if stepped {
		s.ground.follow(&s.fight.Terrain)
		s.growStates()
		for i := range s.fight.Events {
			s.observe(&s.fight.Events[i])
			s.takeSide(combat.Horde)
		}
		s.surveyThrong()
		s.gaugeBeset()
		s.followHero()
		s.shed()
	}
}

// Draw draws the scene over a screen of a size in device pixels, a share of the way from the last
// tick to this one.
func (s *Scene) Draw(c *canvas.Canvas, size canvas.Point, between float32) {
	s.between = between
	view := s.look(c, size)
	s.threats = s.fight.Threats(s.threats[:0])

	s.ground.drawFloor(c, view)
	s.splats.draw(c, view, between)
	s.stains.draw(c, view, between)
	s.ground.drawLights(c, view, s.now())
	s.drawHeroLight(c)
	s.ground.drawEnclosure(c, view)
	s.drawCorpses(c, view, onFloor)
	s.drawHeroEffects(c, view, onFloor)
	s.drawUnderfoot(c, view)
	s.drawShows(c, onFloor, combat.Horde)
	s.drawZones(c, view, onFloor, combat.Horde)
	s.drawAim(c)
	s.drawDrama(c, view, onFloor)
	s.drawPickups(c, view)
	s.drawThreatFills(c)
	s.drawStanding(c, view)
	s.drawCorpses(c, view, inAir)
	s.drawWeather(c, view)

	s.drawHeroEffects(c, view, inAir)
	s.drawDrama(c, view, inAir)
	s.sides[combat.Horde].draw(c, view, between)
	s.drawShows(c, inAir, combat.Horde)
	s.drawHero(c)
	s.numbers.draw(c, between, point(s.fight.HeroBody().Pos), s.hero.beset)
	s.drawThreatEdges(c)
	s.drawZones(c, view, inAir, combat.Horde)
	s.drawShots(c, view, combat.Horde)
	s.drawHeroAgain(c)
}

func (s *Scene) drawHeroEffects(c *canvas.Canvas, view canvas.Rect, l layer) {
	if s.effectsOpacity() == 0 {
		return
	}
	start := c.Mark()
	if l == inAir {
		s.sides[combat.Heroes].draw(c, view, s.between)
	}
	s.drawZones(c, view, l, combat.Heroes)
	s.drawShows(c, l, combat.Heroes)
	s.veils[l].lay(c, start, &s.Options, s.effectsOpacity())
	if l == inAir { // shots thin out by their number, and not with every flash
		start = c.Mark()
		s.drawShots(c, view, combat.Heroes)
		c.Thin(start, s.effectsOpacity())
	}
}

// OnScreen returns where a place of the world was last drawn, in device pixels.
func (s *Scene) OnScreen(at fixed.Vec) canvas.Point {
	return point(at).Mul(s.camera.scale).Add(s.camera.offset)
}

func (s *Scene) now() float32 { return s.tick + s.between }

// fightNow is the fight's own clock, between its ticks.
func (s *Scene) fightNow() float32 { return float32(s.fight.Tick) - 1 + s.share() }

func (s *Scene) share() float32 {
	if s.moving {
		return s.between
	}
	return 1
}

// place returns where something that moved in this tick is in this frame.
func (s *Scene) place(was, is fixed.Vec) canvas.Point { return point(was).Lerp(point(is), s.share()) }

// casterOf returns where a cast's caster is in this frame.
func (s *Scene) casterOf(c *combat.Cast) canvas.Point {
	if b := s.fight.Body(c.Caster); b != nil {
		return s.place(b.Was, b.Pos)
	}
	return point(c.At)
}

// InWorld returns the place of the world that was last drawn at a point, in device pixels.
func (s *Scene) InWorld(at canvas.Point) fixed.Vec {
	p := at.Sub(s.camera.offset).Mul(float32(fixed.Px) / max(s.camera.scale, 0.01))
	return fixed.V(fixed.Length(p.X), fixed.Length(p.Y))
}

func (s *Scene) random(low, high float32) float32 { return low + (high-low)*s.rand.Float32() }

func point(v fixed.Vec) canvas.Point { return canvas.Pt(v.X.Float(), v.Y.Float()) }

// scatter returns a well-mixed number for a key, for variety that is the same in every frame.
func scatter(key uint32) uint32 {
	key = (key ^ key>>16) * 0x45d9f3b
	key = (key ^ key>>16) * 0x45d9f3b
	return key ^ key>>16
}

// spread is scatter, between 0 and 1.
func spread(key uint32) float32 { return float32(scatter(key)&0xffff) / 0x10000 }
