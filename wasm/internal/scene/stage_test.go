package scene_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
)

func TestTwoViewsAreEachDrawnAsAloneInHalfTheRoom(t *testing.T) {
	a := testkit.Example("thin")
	testkit.Seek(a, 4)
	a.SetWindow("angle", document.Window{X: 0.2, HalfX: 2, HalfY: 2, Stretch: 1})
	a.SetViews(document.PlaneView, "angle")
	both := testkit.Stage(t, "en").Draw(a.State())
	if len(both.Panes) != 2 {
		t.Fatalf("%d panes", len(both.Panes))
	}
	for i, name := range []string{document.PlaneView, "angle"} {
		half := testkit.Stage(t, "en")
		half.Size.X /= 2
		a.SetViews(name)
		alone, pane := viewtest.Draw(half, a.State()), both.Panes[i]
		alone.Corner.X = float64(i) * half.Size.X
		pane.Front = pane.Front[:len(pane.Front)-1-i] // the title's backing, and the divider
		if !reflect.DeepEqual(pane, alone.Pane) {
			t.Errorf("%s differs beside another view", name)
		}
		isTitle := func(l scene.Label) bool { return l.Words == half.Words.Plain("view."+name) }
		title := slices.IndexFunc(both.Labels, isTitle)
		if title < 0 || both.Labels[title].At.Sub(alone.Corner).Len() > 60 || slices.ContainsFunc(alone.Frame.Labels, isTitle) {
			t.Errorf("%s should bear its title only beside another view: %v", name, both.Labels)
		}
	}
}

func TestPlacesAndSpotsAreFoundInEitherView(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	a.SetViews("angle")
	_, visible := st.PlaceOnScreen(a.State(), []float64{0, 0})
	if visible || st.Editable(a.State()) {
		t.Error("the angle view has places")
	}
	a.SetViews("angle", document.PlaneView)
	at, visible := st.PlaceOnScreen(a.State(), []float64{0, 0})
	if at != (geom.Vec2{X: 600, Y: 300}) || !visible || !st.Editable(a.State()) {
		t.Errorf("the plane's origin is at %v", at)
	}
	for _, x := range []float64{10, 790} {
		st.PointAt(a.State(), geom.Vec2{X: x})
		spot, visible := st.Spot(0)
		if !visible || (spot.X < 400) != (x < 400) {
			t.Errorf("with the pointer at %v, the point is at %v", x, spot)
		}
	}
	a.Display.Staging.Veil = display.VeilFuture
	if st.Editable(a.State()) {
		t.Error("points can be placed during a prediction")
	}
}

func TestAnExportAndItsCloudFitTheLargestImage(t *testing.T) {
	a := testkit.Example("random")
	edit.Generate(a, dataset.Recipe{N: 5000})
	testkit.Seek(a, 1)
	for largest, want := range map[int]int{4096: 1600, 1024: 1024, 512: 512} {
		st := testkit.Stage(t, "en")
		st.LargestImage = largest
		f := viewtest.Draw(st.ForExport(), a.State())
		st.Ratio = st.LimitRatio(st.Ratio)
		onScreen := viewtest.Draw(st, a.State()).Ground.Cloud
		if int(math.Round(f.Size.X*f.Frame.Ratio)) != want || f.Ground.Cloud.Width != want || onScreen.Width > largest {
			t.Errorf("at most %d: ratio %v, clouds %d and %d wide", largest, f.Frame.Ratio, f.Ground.Cloud.Width, onScreen.Width)
		}
	}
}

func TestACloudIsStampedOnceForAWholeRun(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	edit.Generate(a, dataset.Recipe{N: 5000})
	testkit.Seek(a, 1)
	version := viewtest.Draw(st, a.State()).Ground.Cloud.Version
	testkit.Seek(a, 2)
	if f := viewtest.Draw(st, a.State()); f.Ground.Cloud.Version != version || len(f.Marks) > 1000 {
		t.Errorf("a step gave version %d after %d, and %d marks", f.Ground.Cloud.Version, version, len(f.Marks))
	}
	edit.Flip(a, edit.InPlot, 0)
	if viewtest.Draw(st, a.State()).Ground.Cloud.Version == version {
		t.Error("an edit left the cloud as it was")
	}
}

func TestTheCameraShowsItsWindowWithEqualScales(t *testing.T) {
	c := scene.NewCamera(document.Window{X: 10, Y: -2, HalfX: 2, HalfY: 3, Stretch: 1}, geom.XY(800, 600))
	for data, want := range map[geom.Vec2]geom.Vec2{geom.XY(10, -2): geom.XY(400, 300), geom.XY(10, 1): geom.XY(400, 0), geom.XY(13, -2): geom.XY(700, 300)} {
		got := c.ToScreen(data.X, data.Y)
		if got != want || geom.XY(c.ToData(want)) != data {
			t.Errorf("%v is at %v, and %v shows %v", data, got, want, geom.XY(c.ToData(want)))
		}
	}
}

func TestMovedKeepsWhatIsUnderThePointer(t *testing.T) {
	a := testkit.Example("and")
	a.SetWindow(document.PlaneView, document.Window{X: 1, Y: 2, HalfX: 50, HalfY: 0.3, Stretch: 90})
	v := testkit.Stage(t, "en").Active(a.State())
	from, to := geom.XY(120, 500), geom.XY(640, 33)
	for _, zoom := range []float64{1, 0.3, 7} {
		moved := scene.NewCamera(v.Moved(from, to, zoom), v.Size)
		got := moved.ToScreen(v.Camera.ToData(from))
		if got.Sub(to).Len() > 1e-9 || math.Abs(moved.Scale.Y/v.Camera.Scale.Y-zoom) > 1e-9 {
			t.Errorf("zoom %v: at %v, scale %v", zoom, got, moved.Scale)
		}
	}
}
