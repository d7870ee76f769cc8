package gesture

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

func (in *Input) pane() scene.Pane {
	testkit.Settle(in.App)
	return in.Stage.Draw(in.App.State()).Panes[0]
}

func (in *Input) line() geom.Line { return in.pane().Ground.Side.(geom.Line) }

// arrow returns the ends of w's arrow, whose head is the last dark polygon.
func (in *Input) arrow() (tail, tip geom.Vec2) {
	front := in.pane().Front
	for i, shape := range front {
		if shape.Width == 0 && shape.Ink == scene.Strong {
			tail, tip = front[i-1].Path[0], shape.Path[0]
		}
	}
	return tail, tip
}

// findGrip returns a place of a path at which a mouse is on the given grip.
func (in *Input) findGrip(t *testing.T, grip display.Grip, places ...geom.Vec2) Event {
	t.Helper()
	for _, at := range places {
		in.Move(Event{At: at})
		if in.App.Display.Pointing.Grip == grip {
			return Event{At: at}
		}
	}
	t.Fatalf("grip %d is at none of %v", grip, places)
	return Event{}
}

func (in *Input) onLine(t *testing.T) Event {
	t.Helper()
	ends := in.line().Paths(in.Stage.Size)[0]
	var places []geom.Vec2
	for share := 0.3; share < 0.8; share += 0.02 {
		places = append(places, ends[0].Toward(ends[1], share))
	}
	return in.findGrip(t, display.LineGrip, places...)
}

func (in *Input) onTip(t *testing.T) Event {
	t.Helper()
	_, tip := in.arrow()
	return in.findGrip(t, display.TipGrip, tip, tip.Add(geom.Vec2{X: 14}), tip.Add(geom.Vec2{Y: 14}))
}

// digits returns how many significant digits a weight has, less any noise beyond the twelfth.
func digits(v float64) int {
	if math.Abs(v) < 1e-11 {
		return 0
	}
	mantissa, _, _ := strings.Cut(strconv.FormatFloat(math.Abs(v), 'e', 11, 64), "e")
	return len(strings.TrimRight(mantissa, "0")) - 1
}

// eachLine visits a line in view under settings and windows of all kinds. Its weights may have mostDigits.
func eachLine(t *testing.T, visit func(t *testing.T, in *Input, mostDigits int)) {
	for name, c := range map[string]struct {
		example    string
		step       int
		values     settings.Values
		zoom       float64
		mostDigits int
	}{
		"first screen":  {example: "random", step: 1, mostDigits: 3},
		"after a sum":   {example: "random", step: 3, mostDigits: 3},
		"x0 = −3":       {example: "random", step: 2, values: settings.Values{"x0": -3.0}, mostDigits: 4},
		"tiny η":        {example: "random", step: 3, values: settings.Values{"eta": 1e-6}, mostDigits: 3},
		"least squares": {example: "random", values: settings.Values{"start": "least-squares"}, mostDigits: 3},
		"standardized":  {example: "credit", step: 3, mostDigits: 3},
		"far":           {example: "far", values: settings.Values{"start": []float64{-58, 2, 4}}, mostDigits: 4},
		"zoomed":        {example: "random", step: 2, zoom: 300, mostDigits: 6},
		"no bias":       {example: "origin", step: 2, mostDigits: 4},
	} {
		t.Run(name, func(t *testing.T) {
			in := &Input{App: testkit.Example(c.example), Stage: testkit.Stage(t, "en")}
			in.App.Set(c.values)
			testkit.Seek(in.App, c.step)
			if c.zoom > 0 {
				v := in.Stage.Active(in.App.State())
				in.App.SetWindow(v.Name(), v.Moved(in.onLine(t).At, v.Centre().Add(geom.Vec2{X: 60}), c.zoom))
			}
			visit(t, in, c.mostDigits)
		})
	}
}

// dragThrough drags from an event by some offsets, checks each, and then that Undo takes all back at once.
func (in *Input) dragThrough(t *testing.T, from Event, mostDigits int, offsets []geom.Vec2, check func(offset geom.Vec2)) {
	t.Helper()
	before, doc, grip := in.App.Player.Now, in.App.Doc, in.App.Display.Pointing.Grip
	in.Down(from)
	to := from
	for _, offset := range offsets {
		to.At = from.At.Add(offset)
		in.Move(to)
		testkit.Settle(in.App)
		check(offset)
		now := in.App.Player.Now
		if now.T != 0 || !in.App.Doc.ByHand || in.App.Display.Pointing.Grip != grip || slices.ContainsFunc(now.W, func(v float64) bool { return digits(v) > mostDigits }) {
			t.Errorf("by %v: t = %d, w = %v, grip %d", offset, now.T, now.W, in.App.Display.Pointing.Grip)
		}
	}
	_, tip := in.arrow()
	in.Up(to)
	_, released := in.arrow()
	if released != tip || !in.App.Doc.Points.Same(doc.Points) || in.App.Doc.Windows[document.PlaneView] != doc.Windows[document.PlaneView] {
		t.Errorf("the tip went from %v to %v on release, or the points or the window moved", tip, released)
	}
	in.App.Undo()
	testkit.Settle(in.App)
	if in.App.Player.Now.T != before.T || !slices.Equal(in.App.Player.Now.W, before.W) {
		t.Errorf("Undo gave %+v, want %+v", in.App.Player.Now, before)
	}
}

var wander = []geom.Vec2{{X: 8, Y: 6}, {X: 40, Y: -15}, {X: -33, Y: 21}, {X: -70, Y: -55}}

func TestTheLineFollowsThePointerWithRoundWeights(t *testing.T) {
	eachLine(t, func(t *testing.T, in *Input, mostDigits int) {
		from, start := in.onLine(t), in.line()
		tail, tip := in.arrow()
		in.dragThrough(t, from, mostDigits, wander, func(offset geom.Vec2) {
			line := in.line()
			_, newTip := in.arrow()
			if math.Abs(line.Distance(from.At.Add(offset))) > 3 {
				t.Errorf("by %v: the line is %v from the pointer", offset, line.Distance(from.At.Add(offset)))
			}
			turned := line.Normal.Sub(start.Normal).Len() > 0.02 || newTip.Sub(tip).Len() > 4
			if in.App.Doc.Settings.X0 != 0 && turned {
				t.Errorf("by %v: the line turned to %v, and the tip went from %v to %v", offset, line, tip, newTip)
			}
			if in.App.Doc.Settings.X0 == 0 && (math.Abs(line.Distance(tail)) > 1e-9 || line.Normal.Dot(start.Normal) < 0) {
				t.Errorf("by %v: the line %v has left the origin, or swapped its sides", offset, line)
			}
		})
	})
}

func TestTheTipFollowsThePointerAndTurnsTheLine(t *testing.T) {
	eachLine(t, func(t *testing.T, in *Input, mostDigits int) {
		from, start := in.onTip(t), in.line()
		tail, tip := in.arrow()
		pivot := tail.Sub(start.Normal.Times(start.Distance(tail)))
		in.dragThrough(t, from, mostDigits+1, wander, func(offset geom.Vec2) {
			line := in.line()
			_, newTip := in.arrow()
			if newTip.Sub(tip.Add(offset)).Len() > 5 || line.Normal.Sub(newTip.Sub(tail).Unit()).Len() > 1e-6 || math.Abs(line.Distance(pivot)) > 2.01 {
				t.Errorf("by %v: the tip went from %v to %v, and the line is %v", offset, tip, newTip, line)
			}
		})
	})
}

func TestAShiftChangesOnlyTheBiasOfWeightsThatAreRound(t *testing.T) {
	in := withLine(t, 0.5, 12.34, -5.67)
	from := in.onLine(t)
	in.drag(from, Event{At: from.At.Add(geom.Vec2{X: 50})})
	w := in.App.Doc.Carried
	if !slices.Equal(w, []float64{-1.9, 12.34, -5.67}) {
		t.Errorf("w = %v", w)
	}
}

func TestWithAxesScaledApartTheLineTurnsAsThePointerDoes(t *testing.T) {
	rows := [][]float64{{-800, -0.2, -1}, {800, -0.8, -1}, {-800, 0.8, 1}, {800, 0.2, 1}}
	in := &Input{App: testkit.Rows(t, settings.Values{"start": []float64{0.1, 0.001, 1}}, rows...), Stage: testkit.Stage(t, "en")}
	from, start := in.onTip(t), in.line()
	tail, tip := in.arrow()
	in.drag(from, Event{At: tail.Add(tip.Sub(tail).Perp())})
	if in.line().Normal.Sub(start.Normal.Perp()).Len() > 0.03 {
		t.Errorf("a quarter turn took %v to %v", start, in.line())
	}
}

// withLine is twoPoints with the given weights.
func withLine(t *testing.T, w ...float64) *Input {
	in := twoPoints(t)
	in.App.Set(settings.Values{"start": w})
	testkit.Settle(in.App)
	return in
}

func (in *Input) drag(from, to Event) {
	in.Down(from)
	in.Move(to)
	in.Up(to)
}

func TestTheLineIsNotInTheWayOfPoints(t *testing.T) {
	in := withLine(t, -0.5, 1, 0) // through the second point
	in.tap(in.at(0.5, -0.3))
	testkit.Settle(in.App)
	in.drag(in.at(0.5, 0.52), in.at(0.8, 0.52))
	testkit.Settle(in.App)
	in.tap(in.onTip(t))
	in.want(t, first, []float64{0.8, 0.5, -1}, []float64{0.5, -0.3, 1}, []float64{1, 0, 1})
	if in.App.Doc.ByHand {
		t.Error("the line was moved")
	}
}

func TestATipOnAPointIsTakenBesideIt(t *testing.T) {
	in := withLine(t, 1, 0.5, 0.5)
	_, tip := in.arrow()
	in.Move(Event{At: tip.Add(geom.Vec2{X: 3})})
	if in.App.Display.Pointing.Point != 1 || in.App.Display.Pointing.Grip != display.NoGrip {
		t.Errorf("on the point: %+v", in.App.Display)
	}
	in.findGrip(t, display.TipGrip, tip.Add(geom.Vec2{X: 14}))
}

func TestTheLineCanBeDraggedThroughACloud(t *testing.T) {
	in := &Input{App: testkit.Example("random"), Stage: testkit.Stage(t, "en")}
	edit.Generate(in.App, dataset.Recipe{N: 20_000})
	in.App.Set(settings.Values{"start": []float64{0, 1, 0}})
	testkit.Settle(in.App)
	in.drag(in.at(0, 0.5), in.at(0.3, 0.5))
	if !slices.Equal(in.App.Doc.Carried, []float64{-0.3, 1, 0}) {
		t.Errorf("w = %v", in.App.Doc.Carried)
	}
}

func TestTheLineStaysWhereItCannotBeDragged(t *testing.T) {
	for name, c := range map[string]struct{ before, during func(*Input) }{
		"in the angle view": {before: func(in *Input) { in.App.SetViews("angle") }},
		"in a prediction":   {before: func(in *Input) { in.App.Display.Staging.Veil = display.VeilFuture }},
		"after an edit":     {during: func(in *Input) { edit.Remove(in.App, edit.InPlot, 0) }},
		"after a zoom":      {during: func(in *Input) { in.Zoom(2) }},
	} {
		in := withLine(t, 0, 1, 0)
		if c.before != nil {
			c.before(in)
		}
		ends := in.line().Paths(in.Stage.Size)[0]
		in.Down(Event{At: ends[0].Toward(ends[1], 0.1)})
		if c.during != nil {
			c.during(in)
			testkit.Settle(in.App)
		}
		in.Move(Event{At: geom.Vec2{X: 100, Y: 100}})
		if in.App.Doc.ByHand {
			t.Errorf("%s: the line was moved", name)
		}
	}
}
