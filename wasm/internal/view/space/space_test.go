package space_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
	"plaviz/wasm/internal/view/space"
)

func inSpace(t testing.TB, values settings.Values, rows [][]float64) *app.App {
	limited := settings.Values{"limit": 10.0} // the tests look only at the first steps
	maps.Copy(limited, values)
	a := testkit.Rows(t, limited, rows...)
	a.Player.ReducedMotion = true
	a.SetViews(document.SpaceView)
	return a
}

func turnTo(a *app.App, yaw, pitch float64) {
	a.SetWindow(document.SpaceView, a.Doc.Windows[document.SpaceView].TurnedTo(yaw, pitch))
}

// eachSpace visits the first steps of seeded sets in the space view, with ranges alike, unlike and far from the origin.
func eachSpace(t *testing.T, dims []int, visit func(*scene.Stage, *app.App)) {
	st := testkit.Stage(t, "en")
	for _, dim := range dims {
		for seed, set := range []struct{ shift, spread float64 }{{0, 1}, {0, 30}, {12, 1}} {
			for _, values := range []settings.Values{{}, {"standardize": true, "x0": -2.0}, {"eta": 0.25, "x0": 0.5}, {"x0": 0.0}} {
				a := inSpace(t, values, viewtest.SeededRows(uint64(seed), 30, dim, set.shift, set.spread))
				offered := dim == 3 || a.Doc.Settings.X0 != 0
				if a.Doc.HasView(document.SpaceView) != offered {
					t.Fatalf("%d features under %v show %v", dim, values, a.Doc.Views)
				}
				for step := 1; step <= 4 && offered; step++ {
					testkit.Seek(a, step)
					visit(st, a)
				}
			}
		}
	}
}

func TestAlongThePlaneEveryPointIsOnItsTrueSide(t *testing.T) {
	seen := 0
	eachSpace(t, []int{1, 2, 3}, func(st *scene.Stage, a *app.App) {
		window, possible := space.AlongPlane(st, a.State())
		if possible {
			a.SetWindow(document.SpaceView, window)
		} else if a.Doc.Points.Dim() > 1 {
			return
		}
		f := viewtest.Draw(st, a.State())
		if f.Ground.Tint != 1 || !testkit.Drawable(f.Frame) {
			t.Fatalf("the sides have the tint %v under %+v", f.Ground.Tint, a.Doc.Settings)
		}
		viewtest.CheckClassifier(t, st, a.State(), f, a.Player.Now.W)
		seen++
	})
	if seen < 90 {
		t.Errorf("only %d planes could be looked along", seen)
	}
}

// planeFill returns the polygons on screen that the classifier's plane covers. The floor is the first of that ink.
func planeFill(f viewtest.Picture) (polygons [][]geom.Vec2) {
	for _, shape := range f.Back {
		if shape.Ink == scene.Muted && shape.Width == 0 {
			polygons = append(polygons, shape.Path)
		}
	}
	return polygons[1:]
}

func encloses(polygon []geom.Vec2, at geom.Vec2) bool {
	left := 0
	for i, corner := range polygon {
		if polygon[(i+1)%len(polygon)].Sub(corner).Perp().Dot(at.Sub(corner)) > 0 {
			left++
		}
	}
	return left == 0 || left == len(polygon)
}

// Of the points over the plane's fill, one side's are dimmed, and seen from the opposite direction the other's.
func TestThePlaneDimsThePointsBehindIt(t *testing.T) {
	random, dimmed := rand.New(rand.NewPCG(3, 3)), 0
	eachSpace(t, []int{2, 3}, func(st *scene.Stage, a *app.App) {
		s := a.State()
		yaw, pitch := 6*random.Float64(), random.Float64()
		// From straight above, the far side is the one that lowering a point takes it to.
		upward := s.Player.Now.W[len(s.Player.Now.W)-1]
		if s.Doc.Points.Dim() == 2 {
			upward = s.Player.Now.W[0] * s.Doc.Settings.X0
		}
		var farSides []float64
		for _, angles := range [][2]float64{{yaw, pitch}, {yaw + math.Pi, -pitch}, {yaw, math.Pi / 2}} {
			turnTo(a, angles[0], angles[1])
			f, farSide := viewtest.Draw(st, a.State()), 0.0
			for i := range s.Doc.Points.Len() {
				at, _ := st.Spot(i)
				mark := slices.IndexFunc(f.Marks, func(m scene.Mark) bool { return m.At == at && m.Glyph <= scene.Cross })
				faint := f.Marks[mark].Alpha < 1
				side := math.Copysign(1, engine.Dot(s.Player.Now.W, s.Player.Problem.YX(i))*float64(s.Doc.Points.Y(i)))
				if !slices.ContainsFunc(planeFill(f), func(polygon []geom.Vec2) bool { return encloses(polygon, at) }) {
					if faint {
						t.Fatalf("point %d is dimmed beside the plane", i)
					}
					continue
				}
				if faint {
					dimmed++
				} else {
					side = -side
				}
				if farSide == -side {
					t.Fatalf("both sides are the far one from %v under %+v", angles, s.Doc.Settings)
				}
				farSide = side
			}
			farSides = append(farSides, farSide)
		}
		if farSides[0]*farSides[1] > 0 || farSides[2]*upward > 0 {
			t.Fatalf("the far sides are %v for w = %v", farSides, s.Player.Now.W)
		}
	})
	if dimmed < 500 {
		t.Errorf("only %d points were dimmed", dimmed)
	}
}

// tipOf returns the tip of the last arrow of an ink.
func tipOf(f viewtest.Picture, ink scene.Ink) geom.Vec2 {
	found := viewtest.Arrows(f, ink)
	return found[len(found)-1].Tip
}

// measured returns the offset in space between two places, from the pictures seen from the front and from the right.
func measured(front, right [2]geom.Vec2) []float64 {
	return []float64{front[0].Y - front[1].Y, front[1].X - front[0].X, right[1].X - right[0].X}
}

func TestOnTheShelfPointsAndArrowsAreWholeAndThetaIsTrue(t *testing.T) {
	eachSpace(t, []int{2}, func(st *scene.Stage, a *app.App) {
		s := a.State()
		// Each list has the origin, the tips of w and w_f, and the corrected point.
		var places [2][]geom.Vec2
		for side := range places {
			turnTo(a, float64(side)*math.Pi/2, 0)
			f := viewtest.Draw(st, a.State())
			origin := f.Marks[slices.IndexFunc(f.Marks, func(m scene.Mark) bool { return m.Ink == scene.Strong })].At
			point, _ := st.Spot(s.Player.Now.Row)
			places[side] = []geom.Vec2{origin, tipOf(f, scene.Strong), tipOf(f, scene.Target), point}
		}
		vector := func(k int) []float64 {
			v := measured([2]geom.Vec2{places[0][0], places[0][k]}, [2]geom.Vec2{places[1][0], places[1][k]})
			v[0] *= math.Copysign(1, s.Doc.Settings.X0) // the shelf is drawn above the origin
			return v
		}
		toPoint := engine.Angle(vector(3), s.Player.Problem.YX(s.Player.Now.Row))
		if s.Doc.Points.Y(s.Player.Now.Row) < 0 {
			toPoint = math.Pi - toPoint
		}
		errors := []float64{engine.Angle(vector(1), s.Player.Now.W), toPoint, engine.Angle(vector(1), vector(2)) - s.Player.Now.Theta}
		if !(engine.Norm(errors) < 1e-4) {
			t.Fatalf("t = %d under %+v: w, x and θ are off by %v", s.Player.Now.T, s.Doc.Settings, errors)
		}
	})
}

func TestInSpaceTheCorrectionEndsAtTheNewWeights(t *testing.T) {
	eachSpace(t, []int{1, 2, 3}, func(st *scene.Stage, a *app.App) {
		s := a.State()
		added, after := viewtest.Draw(st, s.At(s.Player.Now.T, player.AddedPhase)), viewtest.Draw(st, s)
		if tipOf(added, scene.Correction).Sub(tipOf(after, scene.Strong)).Len() > 1e-6 {
			t.Fatalf("t = %d: y·x ends at %v, and w at %v", s.Player.Now.T, tipOf(added, scene.Correction), tipOf(after, scene.Strong))
		}
	})
}

func TestTheGhostInSpaceIsThePlaneThatPickingGives(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("credit3")
	testkit.Seek(a, 2)
	a.Doc.Picking = true
	mistake := a.Player.Run.Row(3)
	a.Display.PointAt(mistake)
	shapes := viewtest.Draw(st, a.State()).Back
	ghost := slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Ink == scene.Correction && s.Width == 0 })
	edit.Pick(a, mistake)
	testkit.Settle(a)
	after := planeFill(viewtest.Draw(st, a.State().At(3, 1)))[0]
	if !slices.EqualFunc(shapes[ghost].Path, after, func(p, q geom.Vec2) bool { return p.Sub(q).Len() < 1e-6 }) {
		t.Errorf("the ghost is %v, and the plane became %v", shapes[ghost].Path, after)
	}
}

func TestSpaceBeginsAsThePlaneFromOverheadAndComesToRest(t *testing.T) {
	for _, id := range []string{"random", "credit"} {
		st, a := testkit.Stage(t, "en"), testkit.Example(id)
		st.Follow(a.State())
		inPlane, _ := st.Spot(3)
		a.SetViews(document.SpaceView)
		st.Follow(a.State())
		overhead, _ := st.Spot(3)
		if overhead.Sub(inPlane).Len() > 0.01 || !a.Moving() {
			t.Errorf("%s: a point goes from %v to %v", id, inPlane, overhead)
		}
		for range 20 {
			a.Tick(0.1)
			if !testkit.Drawable(st.Draw(a.State())) {
				t.Fatalf("%s cannot be drawn at %+v", id, a.Display.Glide)
			}
		}
		risen, _ := st.Spot(3)
		if a.Moving() || risen == overhead {
			t.Errorf("%s: after two seconds the camera is at %+v", id, a.Display.Glide)
		}
		a.SetViews(document.PlaneView)
		a.Player.ReducedMotion = true
		a.SetViews(document.SpaceView)
		if a.Moving() {
			t.Errorf("%s: the camera moves under reduced motion", id)
		}
	}
}

func TestSpaceDrawsAnySet(t *testing.T) {
	for name, rows := range map[string][][]float64{
		"one place":  {{5, 5, 5, 1}, {5, 5, 5, -1}},
		"constant":   {{1, 7, 0, 1}, {2, 7, 1, -1}, {3, 7, 0, 1}},
		"huge":       {{1e99, -1e99, 1e-99, 1}, {-1e99, 1e98, 0, -1}},
		"minute":     {{1e-300, 0, 0, 1}, {0, 1e-300, 2e-300, -1}},
		"far, close": {{1e15, 1e15, 1e15, 1}, {1e15 + 1, 1e15, 1e15 + 2, -1}},
		"a cloud":    viewtest.SeededRows(1, 3000, 3, 0, 1),
	} {
		for dropped := range 3 {
			var fewer [][]float64
			for _, row := range rows {
				fewer = append(fewer, row[dropped:])
			}
			for _, values := range []settings.Values{{"pocket": true}, {"standardize": true}, {"x0": 1e-9}} {
				st, a := testkit.Stage(t, "en"), inSpace(t, values, fewer)
				a.SetViews(document.PlaneView, document.SpaceView)
				for step := range 3 {
					testkit.Seek(a, step)
					s := a.State()
					if !testkit.Drawable(st.Draw(s)) || !testkit.Drawable(st.Draw(s.At(s.Player.Now.T, 0.7))) {
						t.Errorf("%s in %d features under %v, step %d", name, 3-dropped, values, step)
					}
				}
			}
		}
	}
}

func TestTheVeilHidesThePlane(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("credit3")
	testkit.Seek(a, 3)
	if !canLookAlong(st, a.State()) {
		t.Error("there is no plane to look along")
	}
	a.Display.Staging.Veil = display.VeilLine
	f := viewtest.Draw(st, a.State())
	givesAway := slices.ContainsFunc(f.Marks, func(m scene.Mark) bool {
		return m.Ink == scene.Mistake || m.Glyph <= scene.Cross && m.Alpha < 1
	})
	if givesAway || len(planeFill(f)) > 0 || viewtest.Inked(f, scene.Target) != nil || canLookAlong(st, a.State()) {
		t.Error("the plane shows under the veil")
	}
}

func BenchmarkTurning(b *testing.B) {
	for name, n := range map[string]int{"20 points": 20, "10,000 points": 10_000} {
		b.Run(name, func(b *testing.B) {
			st, a := testkit.Stage(b, "en"), inSpace(b, nil, viewtest.SeededRows(1, n, 3, 0, 1))
			testkit.Seek(a, 3)
			for b.Loop() {
				turnTo(a, a.Doc.Windows[document.SpaceView].Yaw+0.01, 0.4)
				st.Draw(a.State())
			}
		})
	}
}
func TestLiftedPointsAreOnTheirTrueSideOfThePlane(t *testing.T) {
	st := testkit.Stage(t, "en")
	for dim := 1; dim <= 2; dim++ {
		a := inSpace(t, settings.Values{"transform": engine.CircleTerms(dim), "standardize": dim == 2}, viewtest.SeededRows(3, 30, dim, 0, 1))
		testkit.Seek(a, 3)
		window, possible := space.AlongPlane(st, a.State())
		if !possible {
			t.Fatalf("with %d features there is no plane", dim)
		}
		a.SetWindow(document.SpaceView, window)
		s := a.State()
		f := viewtest.Draw(st, s)
		for i := range s.Doc.Points.Len() {
			at, _ := st.Spot(i)
			if f.Ground.Side.Distance(at)*s.Player.Now.Margin(i, 1)*float64(s.Doc.Points.Y(i)) <= 0 {
				t.Errorf("with %d features, point %d is on the wrong side", dim, i)
			}
		}
	}
}

func TestAWindingSurfaceHasNoLevelWires(t *testing.T) {
	transform := []string{"x1", "x2", "sin(30x1)*sin(30x2)"}
	a := inSpace(t, settings.Values{"transform": transform}, viewtest.SeededRows(3, 30, 2, 0, 1))
	testkit.Seek(a, 0)
	corners := 0
	for _, shape := range viewtest.Inked(viewtest.Draw(testkit.Stage(t, "en"), a.State()), scene.Strong) {
		corners += len(shape.Path)
	}
	if corners < 100 || corners > 3000 {
		t.Errorf("the wires have %d corners", corners)
	}
}

func canLookAlong(st *scene.Stage, s app.State) bool {
	_, possible := space.AlongPlane(st, s)
	return possible
}

func TestTheShelfIsTintedByTheScore(t *testing.T) {
	eachSpace(t, []int{2}, func(st *scene.Stage, a *app.App) {
		turnTo(a, 0.4, 0.9)
		f := viewtest.Draw(st, a.State())
		for i := range a.Doc.Points.Len() {
			at, _ := st.Spot(i)
			score := a.Player.Run.Judge(a.Player.Now.T, i).Score
			for ink, want := range map[scene.Ink]bool{scene.PositiveSide: score > 0, scene.NegativeSide: score < 0} {
				if slices.ContainsFunc(viewtest.Inked(f, ink), func(s scene.Shape) bool { return encloses(s.Path, at) }) != want {
					t.Fatalf("point %d has the score %v, but its place in %s is not %v", i, score, scene.InkNames[ink], want)
				}
			}
		}
	})
}
