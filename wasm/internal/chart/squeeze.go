package chart

import (
	"math"

	"plaviz/wasm/internal/trace"
)

// A Squeeze is the whole proof in one chart: ‖w_t‖ lies between a straight floor and
// a root as its ceiling, and these cross at the bound.
type Squeeze struct {
	Size
	Floor, Ceiling func(t float64) float64
	Bound          float64
	// The names stand beside the floor, the ceiling, their crossing and the axis of t.
	FloorName, CeilingName, BoundName, Across string
}

// end returns the last t of the axis, a little past the crossing.
func (s Squeeze) end() float64 { return 1.15 * max(s.Bound, 1) }

func (s Squeeze) x(t float64) float64 { return right + (s.Width-2*right)*t/s.end() }

// y leaves out a negative floor, which says nothing about a length.
func (s Squeeze) y(v float64) float64 {
	highest := max(s.Floor(s.end()), s.Ceiling(s.end()))
	return s.Height - bottom - (s.Height-bottom-top)*max(v, 0)/highest
}

// points samples f from one t to another, most finely near 0, where the root bends.
func (s Squeeze) points(f func(float64) float64, from, to float64) outline {
	const steps = 48
	var points outline
	for i := range steps + 1 {
		root := math.Sqrt(from) + (math.Sqrt(to)-math.Sqrt(from))*float64(i)/steps
		points.add(s.x(root*root), s.y(f(root*root)))
	}
	return points
}

// Limits draws the floor, the ceiling and the room between them: all that stays put during a run.
func (s Squeeze) Limits() string {
	d := begin(s.Size)
	base := s.y(0)
	d.add(`<polygon class="room" points="%s%s"/>`, s.points(s.Ceiling, 0, s.Bound), s.points(s.Floor, s.Bound, 0))
	d.add(`<path class="axis" d="M%d %dV%.1fH%v"/>`, right, top, base, s.Width-right)
	d.add(`<polyline class="bound" points="%s"/>`, s.points(s.Floor, 0, s.end()))
	d.add(`<polyline class="bound" points="%s"/>`, s.points(s.Ceiling, 0, s.end()))
	crossing, level := s.x(s.Bound), s.y(s.Ceiling(s.Bound))
	d.add(`<path class="hairline" d="M%.1f %.1fV%.1f"/>`, crossing, level, base)
	d.text(max(crossing+30, 150), s.Height-2, "end limit", s.BoundName)
	d.text(right, s.Height-2, "", s.Across)
	t := 0.42 * s.end()
	d.text(s.x(t), max(s.y(s.Ceiling(t))-7, top+4), "end limit", s.CeilingName)
	d.text(s.x(t)+14, min(s.y(s.Floor(t))+10, base-4), "limit", s.FloorName)
	return d.end()
}

// Run draws ‖w_t‖ up to step t from the samples of its square, and marks the room at an imagined t, unless that is negative.
func (s Squeeze) Run(squares []trace.Sample, t int, length, imagined float64) string {
	d := begin(s.Size)
	var points outline
	for _, sample := range squares {
		if sample.T < t {
			points.add(s.x(float64(sample.T)), s.y(math.Sqrt(sample.V)))
		}
	}
	x, y := s.x(float64(t)), s.y(length)
	points.add(x, y)
	d.add(`<polyline class="curve" points="%s"/><circle cx="%.1f" cy="%.1f" r="3.5"/>`, points, x, y)
	if imagined >= 0 {
		d.add(`<path class="imagined" d="M%.1f %.1fV%.1f"/>`,
			s.x(min(imagined, s.end())), s.y(s.Floor(imagined)), s.y(s.Ceiling(imagined)))
	}
	return d.end()
}
