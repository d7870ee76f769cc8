// Package contour finds where a weighted sum of features is zero in a rectangle, and which sign it has elsewhere.
//
// The rectangle is cut into blocks. Where the sum at a block's corners is far from zero, the block has one sign.
// The other blocks are cut into cells, through which the curve is traced by marching squares.
//
// A trace must fit into a frame, so the blocks grow where the features are slow or the curve is everywhere.
package contour

import (
	"math"

	"plaviz/wasm/internal/geom"
)

// Features appends the values of the features at a place to dst. Any may be NaN.
type Features func(dst []float64, at geom.Vec2) []float64

const (
	// cuts is the number of cells along a block's side, and cellNodes that of their corners in a block.
	cuts      = 4
	cellNodes = (cuts + 1) * (cuts + 1)
	// leastBlock is a block's side, which gives cells of 2 pixels.
	leastBlock = 8
	// mostValues bounds what a field keeps. With many features its blocks are larger.
	mostValues = 4_000_000
	// mostWork bounds a trace, counted in additions. It is some 50 ms of WebAssembly.
	mostWork = 10_000_000
	// blockWork is the work of tracing and drawing the curves in one block, once its features are known.
	blockWork = 5000
)

// A Field keeps the features' values over a rectangle, as they are the same for all weights.
type Field struct {
	features Features
	count    int       // number of features
	cost     int       // work of finding them at one place
	size     geom.Vec2 // the rectangle's width and height
	block    float64   // a block's side
	// The blocks reach one further than the rectangle on every side, so that each corner in it has four neighbours.
	columns, rows int
	corners       []float64   // the features at each corner of a block
	cells         [][]float64 // for each block, those at each corner of its cells, once they are needed
}

// NewField returns the field of count features over a rectangle. To find them at one place takes as long as cost additions.
func NewField(size geom.Vec2, count, cost int, features Features) *Field {
	f := &Field{features: features, count: count, cost: cost, size: size}
	// The features at the blocks' corners may use a quarter of mostWork.
	mostBlocks := max(1, min(mostValues/(cellNodes*count), mostWork/4/cost))
	f.layOut(max(leastBlock, math.Ceil(math.Sqrt(size.X*size.Y/float64(mostBlocks)))))
	return f
}

// layOut cuts the rectangle into blocks of the given side.
func (f *Field) layOut(block float64) {
	f.block = block
	f.columns = int(math.Ceil(f.size.X/block)) + 2
	f.rows = int(math.Ceil(f.size.Y/block)) + 2
	f.cells = make([][]float64, f.columns*f.rows)
	f.corners = make([]float64, 0, (f.columns+1)*(f.rows+1)*f.count)
	for row := range f.rows + 1 {
		for column := range f.columns + 1 {
			f.corners = f.features(f.corners, f.place(node{column * cuts, row * cuts}))
		}
	}
}

// Cell returns a cell's side. A piece of a curve that is narrower can be missed.
func (f *Field) Cell() float64 { return f.block / cuts }

// A node is a corner of a cell, counted in cells from the first block's corner.
type node struct{ column, row int }

func (f *Field) place(n node) geom.Vec2 {
	side := f.Cell()
	return geom.Vec2{X: float64(n.column-cuts) * side, Y: float64(n.row-cuts) * side}
}

func (f *Field) cellFeatures(column, row int) []float64 {
	values := &f.cells[row*f.columns+column]
	if *values == nil {
		*values = make([]float64, 0, cellNodes*f.count)
		for i := range cellNodes {
			*values = f.features(*values, f.place(node{column*cuts + i%(cuts+1), row*cuts + i/(cuts+1)}))
		}
	}
	return *values
}

// Sum returns rule[0] + rule[1]·feature 1 + … at a place, or NaN where that has no finite value.
func (f *Field) Sum(rule []float64, at geom.Vec2) float64 {
	var sum [1]float64
	fillSums(sum[:], rule, f.features(make([]float64, 0, f.count), at))
	return sum[0]
}

// fillSums does the same for the features of several places, which stand one after the other.
func fillSums(sums, rule, features []float64) {
	weights := rule[1:]
	for i := range sums {
		sum, values := rule[0], features[i*len(weights):][:len(weights)]
		for j, weight := range weights {
			sum += weight * values[j]
		}
		if math.IsInf(sum, 0) {
			sum = math.NaN()
		}
		sums[i] = sum
	}
}
