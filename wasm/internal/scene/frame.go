// Package scene turns the state into geometry: what to draw where, and which
// point is under the pointer. Lengths are CSS pixels, with y growing downward.
//
// A [Stage] gives each [View] on screen a [Viewport], and draws them into the panes of one [Frame].
package scene

import (
	"plaviz/wasm/internal/geom"
)

// Ink is a colour by its role; the theme gives the value.
type Ink uint8

const (
	Paper Ink = iota
	PositiveSide
	NegativeSide
	Positive
	Negative
	Mistake
	MistakeEdge
	Strong
	Muted
	Target
	Correction
	Pocket
	Average
	InkCount
)

// InkNames are the inks as the style sheet calls them.
var InkNames = [InkCount]string{
	"paper", "positive-side", "negative-side", "positive", "negative", "mistake", "mistake-edge",
	"strong", "muted", "target", "correction", "pocket", "average",
}

// A Frame is all that the canvas shows at one time.
type Frame struct {
	Size   geom.Vec2
	Ratio  float64 // device pixels to a CSS pixel
	Panes  []Pane  // from left to right
	Labels []Label // in front of the panes
}

// A Pane is the picture in one viewport, listed from back to front.
// Its places are measured from its corner, and it is cut off at its edges.
type Pane struct {
	Corner, Size geom.Vec2
	Ground       Ground
	Back         []Shape
	Marks        []Mark
	Front        []Shape
}

// Ground is the two tinted sides, and a cloud too dense for marks.
type Ground struct {
	Side  Boundary
	Tint  float64 // 0 leaves the sides blank
	Cloud *Cloud
	// WrongDepth is how far beyond the boundary the cloud's points are lit as mistakes;
	// it is -Inf if all are, and +Inf if none.
	WrongDepth float64
	// Shade, if not nil, is drawn in place of all that.
	Shade *Shade
}

// A Shape is a stroked path or, with Width 0, a filled convex polygon.
type Shape struct {
	Path  []geom.Vec2
	Width float64
	Ink   Ink
	Alpha float64
}

// A Mark is a glyph that reaches Radius from its centre.
type Mark struct {
	At     geom.Vec2
	Radius float64
	Glyph  Glyph
	Ink    Ink
	Alpha  float64
}

// Text is what a label says: a symbol with its subscript, then plain words.
type Text struct {
	Symbol, Sub, Words string
	Size               float64
}

// A Label is a text centred on a place.
type Label struct {
	Text
	At  geom.Vec2
	Ink Ink
}
