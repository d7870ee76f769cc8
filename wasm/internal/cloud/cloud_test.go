package cloud

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/geom"
)

// scattered returns points in [−1, 1) that fill more than two blocks, and not a whole number of groups.
func scattered(t *testing.T, dim int) engine.Points {
	const n = 2*blockLen + 7
	random := rand.New(rand.NewPCG(1, uint64(dim)))
	x, y := make([]float64, n*dim), make([]int8, n)
	for k := range x {
		x[k] = 2*random.Float64() - 1
	}
	for i := range y {
		y[i] = int8(2*random.IntN(2) - 1)
	}
	points, err := engine.NewPoints(dim, x, y)
	if err != nil {
		t.Fatal(err)
	}
	return points
}

var tilted = Linear{Centre: [3]float64{0.1, -0.2, 0.3}, Origin: geom.XY(50, 40), Steps: [3]geom.Vec2{{X: 60, Y: 5}, {X: -3, Y: -50}, {X: 7, Y: 9}}}

func placed(points engine.Points) []Spot {
	spots := make([]Spot, points.Len())
	tilted.Fill(spots, points)
	return spots
}

func TestEveryPointGetsItsSpotAndIsInRange(t *testing.T) {
	for dim := 1; dim <= 3; dim++ {
		points := scattered(t, dim)
		last := dim - 1
		wantLow, wantHigh := math.Inf(1), math.Inf(-1)
		for i, spot := range placed(points) {
			want := tilted.Origin
			for j, v := range points.X(i) {
				want.X += (v - tilted.Centre[j]) * tilted.Steps[j].X
				want.Y += (v - tilted.Centre[j]) * tilted.Steps[j].Y
			}
			if math.Hypot(float64(spot.X)-want.X, float64(spot.Y)-want.Y) > 1e-4 {
				t.Fatalf("d = %d: point %d is at %v, want %v", dim, i, spot, want)
			}
			wantLow, wantHigh = min(wantLow, points.X(i)[last]), max(wantHigh, points.X(i)[last])
		}
		r := Range(points, last)
		if r.Low != wantLow || r.High != wantHigh {
			t.Errorf("d = %d: the range is %v to %v, want %v to %v", dim, r.Low, r.High, wantLow, wantHigh)
		}
	}
}

func TestMeasureSpreadsOnlyTheFirstVisibleSpots(t *testing.T) {
	spots := make([]Spot, 3*blockLen)
	for i := range spots {
		spots[i] = Spot{X: -1}
	}
	spots[5], spots[blockLen+1], spots[2*blockLen], spots[2*blockLen+1] = Spot{10, 20}, Spot{30, 25}, Spot{100, 80}, Spot{101, 0}
	for mostSpread, want := range map[int]geom.Vec2{1: {}, 2: {X: 20, Y: 5}, 9: {X: 90, Y: 60}} {
		visible, spread := Measure(spots, geom.XY(100, 80), mostSpread)
		if visible != 3 || spread != want {
			t.Errorf("of %d visible spots the first %d spread over %v, want 3 and %v", visible, mostSpread, spread, want)
		}
	}
}

func TestNearestFindsEverySpotAndTheLastOfEquals(t *testing.T) {
	spots := placed(scattered(t, 2))
	twin := len(spots) - 2
	spots[twin] = spots[3]
	for i, spot := range spots {
		want := i
		if i == 3 {
			want = twin
		}
		if got := Nearest(spots, geom.XY(float64(spot.X), float64(spot.Y)), 10); got != want {
			t.Fatalf("at spot %d the nearest is %d", i, got)
		}
	}
	if got := Nearest(spots, geom.XY(500, 500), 10); got != -1 {
		t.Errorf("spot %d is within reach of a place far from all", got)
	}
}

func TestDotsAreStampedAsShapesAre(t *testing.T) {
	points := scattered(t, 2)
	spots := placed(points)
	stamper := Stamper{Width: 100, Height: 80, Ratio: 1, Margin: 1, Shapes: [2][]StampPixel{{{Offset: 0, Cover: 90}}, {{Offset: 1, Cover: 70}}}}
	dots, shapes := make([]byte, 4*100*80), make([]byte, 4*100*80)
	stamper.Stamp(dots, spots, points)
	asked := 0
	stamper.Faint = func(i int) bool {
		asked = max(asked, i)
		return false
	}
	stamper.Stamp(shapes, spots, points)
	if !bytes.Equal(dots, shapes) || bytes.Count(dots, []byte{0}) == len(dots) || asked < blockLen {
		t.Errorf("the images differ or are empty, and the last point asked about is %d", asked)
	}
}
