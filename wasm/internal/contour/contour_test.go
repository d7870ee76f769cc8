package contour

import (
	"math"
	"math/rand/v2"
	"testing"

	"plaviz/wasm/internal/geom"
)

const width, height = 400, 300

// traceOf maps one function, which gets places measured from near the rectangle's middle.
func traceOf(f func(x, y float64) float64) Map {
	features := func(dst []float64, at geom.Vec2) []float64 { return append(dst, f(at.X-203.3, at.Y-148.1)) }
	return NewField(geom.XY(width, height), 1, 10, features).Trace([]float64{0, 1})
}

// distanceAt interpolates in the two triangles of each tile, as the canvas does.
func distanceAt(t *testing.T, m Map, p geom.Vec2) float64 {
	for _, tile := range m.Tiles {
		x, y := (p.X-tile.Low.X)/(tile.High.X-tile.Low.X), (p.Y-tile.Low.Y)/(tile.High.Y-tile.Low.Y)
		d := tile.Distances
		switch {
		case min(x, y) < 0 || max(x, y) > 1:
		case x+y < 1:
			return d[0] + x*(d[1]-d[0]) + y*(d[2]-d[0])
		default:
			return d[3] + (1-x)*(d[2]-d[3]) + (1-y)*(d[1]-d[3])
		}
	}
	t.Fatalf("no tile holds %v", p)
	return 0
}

func TestShapes(t *testing.T) {
	for name, c := range map[string]struct {
		f            func(x, y float64) float64
		open, closed int
		length       float64 // if it is known
	}{
		"circle":           {f: func(x, y float64) float64 { return 100*100 - x*x - y*y }, closed: 1, length: 200 * math.Pi},
		"within one block": {f: func(x, y float64) float64 { return 2.5*2.5 - x*x - y*y }, closed: 1},
		"thin ellipse":     {f: func(x, y float64) float64 { return 1 - x*x/22500 - y*y/9 }, closed: 1},
		"diamond":          {f: func(x, y float64) float64 { return 80 - math.Abs(x) - math.Abs(y) }, closed: 1, length: 320 * math.Sqrt2},
		"hyperbola":        {f: func(x, y float64) float64 { return x*y - 50 }, open: 2},
		"two near lines":   {f: func(x, y float64) float64 { return x*x - 4 }, open: 2},
		"oval and branch":  {f: func(x, y float64) float64 { return x*(x*x-6400) - 100*y*y }, open: 1, closed: 1},
		"no boundary":      {f: func(x, y float64) float64 { return x*x + y*y + 1 }},
		"a pole":           {f: func(x, y float64) float64 { return 1 / x }},
		"half a parabola":  {f: func(x, y float64) float64 { return 5*math.Sqrt(x) - y }, open: 1},
	} {
		open, closed, length := 0, 0, 0.0
		for _, path := range traceOf(c.f).Paths {
			if path[0] == path[len(path)-1] {
				closed++
			} else {
				open++
			}
			for i, p := range path[1:] {
				length += math.Hypot(p.X-path[i].X, p.Y-path[i].Y)
			}
		}
		if open != c.open || closed != c.closed || c.length > 0 && math.Abs(length/c.length-1) > 0.01 {
			t.Errorf("%s: %d open and %d closed paths, of length %v", name, open, closed, length)
		}
	}
}

func TestWhereThereIsNoValue(t *testing.T) {
	m := traceOf(func(x, _ float64) float64 { return math.Log(x) })
	if !math.IsNaN(distanceAt(t, m, geom.Vec2{X: 200, Y: 50})) || !(distanceAt(t, m, geom.Vec2{X: 208, Y: 50}) > 0) {
		t.Error("the logarithm has a value just for positive numbers")
	}
}

func TestRandomCubicsAreTrueToAPixel(t *testing.T) {
	field := NewField(geom.XY(width, height), 9, 40, func(dst []float64, at geom.Vec2) []float64 {
		x, y := at.X/150-1.3, at.Y/150-1
		return append(dst, x, y, x*x, x*y, y*y, x*x*x, x*x*y, x*y*y, y*y*y)
	})
	random := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		rule := make([]float64, 10)
		for j := range rule {
			rule[j] = random.NormFloat64()
		}
		nearZero := func(p geom.Vec2) bool {
			for k := range 16 {
				sin, cos := math.Sincos(float64(k) * math.Pi / 8)
				if field.Sum(rule, p)*field.Sum(rule, geom.Vec2{X: p.X + cos, Y: p.Y + sin}) <= 0 {
					return true
				}
			}
			return false
		}
		m := field.Trace(rule)
		for range 500 {
			p := geom.Vec2{X: width * random.Float64(), Y: height * random.Float64()}
			if distanceAt(t, m, p)*field.Sum(rule, p) < 0 && !nearZero(p) {
				t.Fatalf("%v: %v is on the wrong side", rule, p)
			}
		}
		for _, path := range m.Paths {
			for i, p := range path[1:] {
				if !nearZero(p) || !nearZero(path[i].Toward(p, 0.5)) {
					t.Fatalf("%v: a path passes %v", rule, p)
				}
			}
		}
	}
}

func TestATraceOfSlowWavesDoesBoundedWork(t *testing.T) {
	for _, cost := range []int{10, 1500, 60_000} {
		calls := 0
		field := NewField(geom.XY(1920, 1080), 1, cost, func(dst []float64, at geom.Vec2) []float64 {
			calls++
			return append(dst, math.Cos(at.X*at.Y))
		})
		m := field.Trace([]float64{0, 1})
		if calls*cost > 3*mostWork || len(m.Tiles) > cuts*cuts*mostWork/blockWork+field.columns*field.rows || len(m.Paths) == 0 {
			t.Errorf("at a cost of %d: %d calls, %d tiles, %d paths", cost, calls, len(m.Tiles), len(m.Paths))
		}
	}
}

func TestACircleOnALargeScreenKeepsTheFinestCells(t *testing.T) {
	field := NewField(geom.XY(1920, 1080), 1, 10, func(dst []float64, at geom.Vec2) []float64 {
		return append(dst, at.Sub(geom.XY(960, 540)).Len())
	})
	field.Trace([]float64{-500, 1})
	if field.Cell() != 2 {
		t.Errorf("cells of %v pixels", field.Cell())
	}
}
