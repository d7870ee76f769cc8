package contour

import (
	"math"

	"plaviz/wasm/internal/geom"
)

// A Map is the signs of one sum over a field, and the curves between them.
type Map struct {
	// Tiles cover the rectangle. Their distances are ±[Far] if no curve is near, and NaN where the sum has no value.
	Tiles []geom.Tile
	// Paths are where the sum is zero. A closed one ends where it begins.
	Paths [][]geom.Vec2
}

// Far stands for any distance of more than half a block.
const Far = 1e4

// A tracer makes one map.
type tracer struct {
	*Field
	rule     []float64
	tiles    []geom.Tile
	segments []segment
	probes   int // how many more times the sum may be worked out between the nodes
}

// Trace returns the map of rule[0] + rule[1]·feature 1 + ….
func (f *Field) Trace(rule []float64) Map {
	t := tracer{Field: f, rule: rule, probes: mostWork / 10 / f.cost}
	sides := t.affordableSides()
	for i, s := range sides {
		column, row := 1+i%(f.columns-2), 1+i/(f.columns-2)
		if s == doubtful {
			t.traceBlock(column, row)
		} else {
			t.addEven(node{column * cuts, row * cuts}, cuts, s)
		}
	}
	return Map{Tiles: t.tiles, Paths: joinSegments(t.segments)}
}

// affordableSides is blockSides after the blocks have grown until there is time to trace the doubtful ones.
// They stay that large, so that the curve does not flicker from one frame to the next.
func (t *tracer) affordableSides() []side {
	affordable := max(1, mostWork/(blockWork+cellNodes*t.cost))
	for {
		sides, doubts := t.blockSides()
		if doubts <= affordable {
			return sides
		}
		t.layOut(math.Ceil(t.block * max(1.25, math.Sqrt(float64(doubts)/float64(affordable)))))
	}
}

// blockSides returns the side of each block in the rectangle, row after row, and how many are doubtful.
func (t *tracer) blockSides() (sides []side, doubts int) {
	corners, stride := t.cornerSides(), t.columns+1
	sides = make([]side, 0, t.rows*t.columns)
	for row := 1; row < t.rows-1; row++ {
		for i := row*stride + 1; i < row*stride+t.columns-1; i++ {
			own := corners[i]
			if own == doubtful || own != corners[i+1] || own != corners[i+stride] || own != corners[i+stride+1] {
				own = doubtful
				doubts++
			}
			sides = append(sides, own)
		}
	}
	return sides, doubts
}

type side int8

const (
	negative side = iota // zero too
	positive
	undefined
	doubtful
)

func sideOf(sum float64) side {
	switch {
	case sum > 0:
		return positive
	case sum <= 0:
		return negative
	}
	return undefined
}

// cornerSides returns the side of each corner of a block. A corner is doubtful if the sum may reach
// zero near it: by its slope, or by bending, as it does around a circle smaller than a block.
func (t *tracer) cornerSides() []side {
	stride := t.columns + 1
	sums := make([]float64, stride*(t.rows+1))
	fillSums(sums, t.rule, t.corners)
	sides := make([]side, len(sums))
	for row := 1; row < t.rows; row++ {
		for i := row*stride + 1; i < row*stride+t.columns; i++ {
			bend := math.Abs(sums[i-1]-2*sums[i]+sums[i+1]) + math.Abs(sums[i-stride]-2*sums[i]+sums[i+stride])
			slope := (math.Abs(sums[i+1]-sums[i-1]) + math.Abs(sums[i+stride]-sums[i-stride])) / 2
			sides[i] = sideOf(sums[i])
			if sides[i] != undefined && !(math.Abs(sums[i]) >= bend+slope/2) {
				sides[i] = doubtful
			}
		}
	}
	return sides
}

// addEven adds a square of so many cells a side that no curve crosses. It lengthens the last tile if it can.
func (t *tracer) addEven(corner node, cells int, s side) {
	distance := [...]float64{negative: -Far, positive: Far, undefined: math.NaN()}[s]
	low, high := t.place(corner), t.place(node{corner.column + cells, corner.row + cells})
	if len(t.tiles) > 0 {
		last := &t.tiles[len(t.tiles)-1]
		adjoins := last.High == geom.Vec2{X: low.X, Y: high.Y} && last.Low.Y == low.Y
		if adjoins && sideOf(last.Distances[0]) == s && !(math.Abs(last.Distances[0]) < Far) {
			last.High = high
			return
		}
	}
	t.tiles = append(t.tiles, geom.Tile{Low: low, High: high, Distances: [4]float64{distance, distance, distance, distance}})
}

// addSloped adds a square whose corners have these sums.
func (t *tracer) addSloped(corner node, cells int, sums [4]float64) {
	rise := max(math.Hypot(sums[1]-sums[0], sums[2]-sums[0]), math.Hypot(sums[3]-sums[2], sums[3]-sums[1]))
	switch {
	case math.IsNaN(rise):
		t.addEven(corner, cells, undefined)
		return
	case math.Abs(sums[0]) >= rise*t.block:
		t.addEven(corner, cells, sideOf(sums[0]))
		return
	}
	tile := geom.Tile{Low: t.place(corner), High: t.place(node{corner.column + cells, corner.row + cells})}
	for k, sum := range sums {
		tile.Distances[k] = sum / rise * (tile.High.X - tile.Low.X)
	}
	t.tiles = append(t.tiles, tile)
}

func (t *tracer) traceBlock(column, row int) {
	const stride = cuts + 1
	var sums [cellNodes]float64
	fillSums(sums[:], t.rule, t.cellFeatures(column, row))
	first := node{column * cuts, row * cuts}
	// One tile is much quicker to draw than those of all cells, and most blocks need no more.
	even := isEven(sums[:])
	oneTile := even || isFlat(&sums)
	if oneTile {
		t.addSloped(first, cuts, [4]float64{sums[0], sums[cuts], sums[cuts*stride], sums[cellNodes-1]})
	}
	if even {
		return
	}
	for y := range cuts {
		for x := range cuts {
			i, corner := y*stride+x, node{first.column + x, first.row + y}
			cell := [4]float64{sums[i], sums[i+1], sums[i+stride], sums[i+stride+1]}
			if !math.IsNaN(cell[0]+cell[1]+cell[2]+cell[3]) && !isEven(cell[:]) {
				t.traceCell(corner, cell)
			}
			if !oneTile {
				t.addSloped(corner, 1, cell)
			}
		}
	}
}

func isEven(sums []float64) bool {
	for _, sum := range sums {
		if sideOf(sum) != sideOf(sums[0]) {
			return false
		}
	}
	return true
}

// isFlat reports whether a linear function puts the zeros of a block's sums within a quarter of a cell of their places.
func isFlat(sums *[cellNodes]float64) bool {
	const stride = cuts + 1
	slopeX, slopeY := (sums[cuts]-sums[0])/cuts, (sums[cuts*stride]-sums[0])/cuts
	tolerance := math.Hypot(slopeX, slopeY) / 4
	for i, sum := range sums {
		linear := sums[0] + slopeX*float64(i%stride) + slopeY*float64(i/stride)
		if !(math.Abs(sum-linear) <= tolerance) {
			return false
		}
	}
	return true
}
