package screen

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

func damageRate(s run.Sample) float64 {
	return float64(s.Damage) * float64(fixed.Second) / float64(max(s.Ticks, 1))
}

// drawChart draws a run over time: a bar of damage a second for each round, and over them a line of the
// health with which each ended. Damage grows by powers of ten, and so does its scale.
func drawChart(c *canvas.Canvas, box canvas.Rect, timeline []run.Sample, grown float32) {
	legend, axis := box.CutTop(36), box.CutBottom(32)
	c.Text("Damage a second", canvas.Pt(legend.X, legend.Centre().Y), articleName.Sized(ui.SmallText).In(canvas.Ember))
	c.Text("Lowest health", canvas.Pt(legend.Right(), legend.Centre().Y), ui.Strong.Sized(ui.SmallText).In(canvas.Better).Aligned(canvas.Right))
	box.CutTop(20)
	scale := box.CutLeft(76)

	peak, end := 1.0, max(timeline[len(timeline)-1].Tick, 1)
	for _, s := range timeline {
		peak = max(peak, damageRate(s))
	}
	decades := min(int(math.Log10(peak))+1, 18)
	for decade := decades; decade > 0; decade -= (decades + 3) / 4 {
		y := box.Bottom() - box.H*float32(decade)/float32(decades)
		c.Box(canvas.Rect{X: box.X, Y: y - 1, W: box.W, H: 2}, 0, canvas.Trough)
		c.Text(amount(int64(math.Pow10(decade))), canvas.Pt(scale.Right()-8, y), ui.Small.Aligned(canvas.Right))
	}
	across := func(tick int64) float32 { return box.X + box.W*canvas.Unit(float32(tick)/float32(end)) }
	for _, s := range timeline {
		from, to := across(s.Tick-s.Ticks), across(s.Tick)
		height := box.H * grown * canvas.Unit(float32(math.Log10(max(damageRate(s), 1)))/float32(decades))
		c.Gradient(canvas.Rect{X: from, Y: box.Bottom() - height, W: max(to-from-2, 1), H: height}, canvas.Ember, canvas.Hex(0x6a2420))
	}
	for pass, color := range [...]canvas.Color{canvas.Ink, canvas.Better} {
		from := canvas.Pt(box.X, box.Y)
		for _, s := range timeline {
			to := canvas.Pt(across(s.Tick), box.Bottom()-box.H*canvas.Unit(float32(s.HP)/float32(max(s.MaxHP, 1))))
			c.Line(from, to, float32(10-5*pass), color)
			from = to
		}
	}
	c.Text("0:00", canvas.Pt(box.X, axis.Bottom()-10), ui.Small)
	c.Text(playTime(end), canvas.Pt(box.Right(), axis.Bottom()-10), ui.Small.Aligned(canvas.Right))
}
