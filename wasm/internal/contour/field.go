// Package contour finds where a weighted sum of features is zero in a rectangle, and which sign it has elsewhere.
//
// The rectangle is cut into blocks. Where the sum at a block's corners is far from zero, the block has one sign.
// The other blocks are cut into cells, through which the curve is traced by marching squares.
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
)

// A Field keeps the features' values over a rectangle, as they are the same for all weights.
type Field struct {
	features Features
	count    int     // of the features
	block    float64 // a block's side
	// The blocks reach one further than the rectangle on every side, so that each corner in it has four neighbours.
	columns, rows int
	corners       []float64   // the features at each corner of a block
	cells         [][]float64 // for each block, those at each corner of its cells, once they are needed
}

// NewField returns the field of count features over a rectangle.
func NewField(width, height float64, count int, features Features) *Field {
	block := max(leastBlock, math.Ceil(math.Sqrt(width*height*cellNodes*float64(count)/mostValues)))
	f := &Field{
		features: features,
		count:    count,
		block:    block,
		columns:  int(math.Ceil(width/block)) + 2,
		rows:     int(math.Ceil(height/block)) + 2,
	}
	f.cells = make([][]float64, f.columns*f.rows)
	f.corners = make([]float64, 0, (f.columns+1)*(f.rows+1)*count)
	for row := range f.rows + 1 {
		for column := range f.columns + 1 {
			f.corners = features(f.corners, f.place(node{column * cuts, row * cuts}))
		}
	}
	return f
}

// A node is a corner of a cell, counted in cells from the first block's corner.
type node struct{ column, row int }

func (f *Field) place(n node) geom.Vec2 {
	side := f.block / cuts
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
