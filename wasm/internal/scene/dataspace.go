package scene

import "plaviz/engine"

// A dataSpace is what the projections of the plane and of the number line share: both show the data's own features.
type dataSpace struct {
	camera Camera
	points engine.Points
	space  engine.Space // zero until the problem is set up
	axes   engine.Space // see axesOf
	curves *curves      // nil without a transform
}

func newDataSpace(v *Viewport, earlier *curves) dataSpace {
	d := dataSpace{camera: v.camera, points: v.Doc.Points, curves: curvesFor(v, earlier)}
	if v.Player.Problem != nil {
		d.space = v.Player.Problem.Space()
		d.axes = axesOf(v.Player.Problem)
	}
	return d
}

// axesOf returns how the learner sees the data's own features. Under a transform it does not see them as such.
func axesOf(problem *engine.Problem) engine.Space {
	space := problem.Space()
	if space.Transform != nil {
		return engine.Space{X0: 1}
	}
	return space
}

func (d *dataSpace) boundary(w []float64, score float64) Boundary {
	rule := d.space.Rule(w)
	rule[0] -= score
	return d.ofRule(rule)
}

// ofRule returns the boundary of a rule in real units.
func (d *dataSpace) ofRule(rule []float64) Boundary {
	switch {
	case d.curves != nil:
		return d.curves.of(rule)
	case len(rule) == 2:
		return d.camera.line([]float64{rule[0], rule[1], 0})
	}
	return d.camera.line(rule)
}
