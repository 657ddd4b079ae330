package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Downpour drops missiles from the sky on a circle where the cast is aimed. Unless they are plain,
// the caster's ExtraShots add to their count.
type Downpour struct {
	Missile *Missile
	Radius  fixed.Length `figure:"radius,Radius"`
	Count   int          `figure:"arrows,Arrows"`
	By      combat.Aim   // each falls on a foe that this picks; with none, anywhere, and thickest in the middle
	OnEach  bool         // one more falls on every foe in the circle
	Cue     *Cue         // shown along the line from the middle to each
}

func (d Downpour) Apply(f *combat.Fight, c combat.Cast) {
	count := d.Count
	if !d.Missile.Plain {
		count += int(f.CasterStats(&c)[stat.ExtraShots].Whole())
	}
	var picked combat.Memory
	look := combat.Search{From: c.At, Reach: d.Radius, Team: f.Team(c).Foes(), Except: &picked}
	if d.OnEach {
		f.Each(combat.Area{Shape: Circle(d.Radius), At: c.At}, look.Team, func(b *combat.Body) { d.drop(f, c, b.Pos) })
	}
	for range count {
		if d.By == 0 {
			d.drop(f, c, c.At.Add(f.Rand.Dir().Times(fixed.Below(&f.Rand, d.Radius+1))))
			continue
		}
		b := f.Select(look, d.By)
		if b == nil && picked.Count > 0 { // more missiles than foes: go round again
			picked = combat.Memory{}
			b = f.Select(look, d.By)
		}
		if b == nil {
			return
		}
		picked.Add(b.Self)
		d.drop(f, c, b.Pos)
	}
}

// drop starts a missile where it lands, with only the last of its fall to fly.
func (d Downpour) drop(f *combat.Fight, c combat.Cast, at fixed.Vec) {
	way := at.Sub(c.At)
	f.Show(c, d.Cue, combat.Area{Shape: Line(way.Len(), Px), At: c.At, Dir: way.Dir()})
	if c.Dir, c.Reach = (80 * Degree).Dir(), 0; f.Terrain.Bounds().Holds(at) {
		f.Launch(c, d.Missile, at)
	}
}

func (d Downpour) Foretell(_ *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Circle(d.Radius), At: c.At, Dir: c.Dir})
}
