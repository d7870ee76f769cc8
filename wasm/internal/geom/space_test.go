package geom

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var cube = Box{Low: Vec3{-1, -1, -1}, High: Vec3{1, 1, 1}}

func near(a, b Vec3) bool { return a.Sub(b).Len() < 1e-9 }

func anyVec(random *rand.Rand) Vec3 {
	return Vec3{2*random.Float64() - 1, 2*random.Float64() - 1, 2*random.Float64() - 1}
}

func anyAngles(random *rand.Rand) (yaw, pitch float64) {
	return 2 * math.Pi * random.Float64(), math.Pi * (random.Float64() - 0.5)
}

func TestTheCameraFromTheFrontAndFromOverhead(t *testing.T) {
	for pitch, want := range map[float64]Camera3{
		0:           {Right: Vec3{X: 1}, Up: Vec3{Z: 1}, Toward: Vec3{Y: -1}},
		math.Pi / 2: {Right: Vec3{X: 1}, Up: Vec3{Y: 1}, Toward: Vec3{Z: 1}},
	} {
		got := NewCamera3(0, pitch)
		if !near(got.Right, want.Right) || !near(got.Up, want.Up) || !near(got.Toward, want.Toward) {
			t.Errorf("at pitch %v: %v, want %v", pitch, got, want)
		}
	}
}

func TestFarPlacesArePaintedFirst(t *testing.T) {
	places := []Vec3{{Y: -1}, {Y: 2}, {X: 5}}
	order := NewCamera3(0, 0).FarToNear(places)
	if !slices.Equal(order, []int{1, 2, 0}) {
		t.Errorf("order %v", order)
	}
}

func TestAlongLooksAlongAnyPlane(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	normals := []Vec3{{X: 1}, {Y: -1}, {Z: 1}}
	for range 200 {
		normals = append(normals, anyVec(random).Unit())
	}
	for _, normal := range normals {
		yaw, pitch := anyAngles(random)
		newYaw, newPitch := EdgeOn(normal, yaw, pitch)
		facing := NewCamera3(newYaw, newPitch).Toward.Dot(normal)
		if math.Abs(facing) > 1e-9 || math.Abs(newYaw-yaw) > math.Pi || math.Abs(newPitch) > math.Abs(pitch) {
			t.Fatalf("normal %v: from (%v, %v) to (%v, %v), facing it by %v", normal, yaw, pitch, newYaw, newPitch, facing)
		}
	}
}

func TestCutsOfACube(t *testing.T) {
	for name, c := range map[string]struct {
		plane   Plane
		corners int
		area    float64
	}{
		"level":    {plane: NewPlane(Vec3{Z: 2}, 1), corners: 4, area: 4},
		"a face":   {plane: NewPlane(Vec3{Y: 1}, 1), corners: 4, area: 4},
		"a corner": {plane: NewPlane(Vec3{1, 1, 1}, -2), corners: 3, area: math.Sqrt(3) / 2},
		"hexagon":  {plane: NewPlane(Vec3{1, 1, 1}, 0), corners: 6, area: 3 * math.Sqrt(3)},
		"outside":  {plane: NewPlane(Vec3{1, 1, 1}, 3.1)},
		"far":      {plane: NewPlane(Vec3{X: 1e-300}, 1e300)},
		"none":     {plane: NewPlane(Vec3{}, 0)},
	} {
		polygon := cube.Cut(c.plane)
		area := 0.0
		for i := 2; i < len(polygon); i++ {
			area += polygon[i-1].Sub(polygon[0]).Cross(polygon[i].Sub(polygon[0])).Len() / 2
		}
		if len(polygon) != c.corners || math.Abs(area-c.area) > 1e-9 {
			t.Errorf("%s: %d corners and area %v", name, len(polygon), area)
		}
	}
}

func TestAPlaceIsHiddenIfTheWayToTheViewerMeetsTheCut(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	hidden := 0
	for range 2000 {
		camera, plane := NewCamera3(anyAngles(random)), NewPlane(anyVec(random), random.Float64()-0.5)
		at := anyVec(random)
		way := -plane.Distance(at) / plane.Normal.Dot(camera.Toward)
		want := way > 0 && cube.Region().Contains(at.Add(camera.Toward.Times(way)))
		if camera.Behind(cube.Cut(plane), plane).Contains(at) != want {
			t.Fatalf("%v behind %v from %v: want %v", at, plane, camera.Toward, want)
		}
		if want {
			hidden++
		}
	}
	if hidden < 200 {
		t.Errorf("only %d places were hidden", hidden)
	}
}

func TestAPathIsSplitWhereItPassesBehindAPolygon(t *testing.T) {
	plane := NewPlane(Vec3{Y: 1}, 0)
	behind := NewCamera3(0, 0).Behind(cube.Cut(plane), plane)
	pieces := Split([]Region{behind, nil}, []Vec3{{-3, 1, 0}, {0, 1, 0}, {0, -1, 0}})
	if len(pieces) != 3 || pieces[0].Covers != 0 || pieces[1].Covers != 1 || pieces[2].Covers != 0 {
		t.Fatalf("pieces %v", pieces)
	}
	if !near(pieces[1].Path[0], Vec3{-1, 1, 0}) || pieces[2].Path[0].Len() > 1e-8 {
		t.Errorf("the hidden piece is %v", pieces[1].Path)
	}
}

func TestAnArcJoinsTwoDirections(t *testing.T) {
	for _, to := range []Vec3{{1, 2, 3}, {X: 5}, {X: -5}} {
		path := SphereArc(Vec3{X: 2}, to)
		middle := path[len(path)/2]
		if !near(path[0], Vec3{X: 1}) || !near(path[len(path)-1], to.Unit()) || math.Abs(middle.Len()-1) > 1e-9 {
			t.Errorf("to %v: %v", to, path)
		}
	}
}
