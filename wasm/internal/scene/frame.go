// Package scene turns the state into geometry: what to draw where, and which
// point is under the pointer. Lengths are CSS pixels, with y growing downward.
package scene

import "math"

// Vec is a place or an offset on screen.
type Vec struct{ X, Y float64 }

func (v Vec) Add(u Vec) Vec               { return Vec{v.X + u.X, v.Y + u.Y} }
func (v Vec) Sub(u Vec) Vec               { return Vec{v.X - u.X, v.Y - u.Y} }
func (v Vec) Times(k float64) Vec         { return Vec{v.X * k, v.Y * k} }
func (v Vec) Dot(u Vec) float64           { return v.X*u.X + v.Y*u.Y }
func (v Vec) Len() float64                { return math.Hypot(v.X, v.Y) }
func (v Vec) Perp() Vec                   { return Vec{-v.Y, v.X} }
func (v Vec) Toward(u Vec, s float64) Vec { return v.Add(u.Sub(v).Times(s)) }

// Unit returns v at length 1, or the zero vector.
func (v Vec) Unit() Vec {
	if length := v.Len(); length > 0 {
		return Vec{v.X / length, v.Y / length}
	}
	return Vec{}
}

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
	InkCount
)

// InkNames are the inks as the style sheet calls them.
var InkNames = [InkCount]string{
	"paper", "positive-side", "negative-side", "positive", "negative", "mistake", "mistake-edge",
	"strong", "muted", "target", "correction", "pocket",
}

// A Frame is one picture, listed from back to front.
type Frame struct {
	Size   Vec
	Ratio  float64 // device pixels to a CSS pixel
	Ground Ground
	Back   []Shape
	Marks  []Mark
	Front  []Shape
	Labels []Label
}

// Ground is the two tinted sides, and a cloud too dense for marks.
type Ground struct {
	Side  Line    // its distance is positive on the ○ side
	Tint  float64 // 0 leaves the sides blank
	Cloud *Cloud
	// WrongDepth is how far beyond the line the cloud's points are lit as mistakes;
	// it is -Inf if all are, and +Inf if none.
	WrongDepth float64
}

// A Shape is a stroked path or, with Width 0, a filled convex polygon.
type Shape struct {
	Path  []Vec
	Width float64
	Ink   Ink
	Alpha float64
}

// Glyph is the form of a mark.
type Glyph uint8

const (
	Circle Glyph = iota
	Cross
	Disc
	Ring
	GlyphCount
)

// A Mark is a glyph that reaches Radius from its centre.
type Mark struct {
	At     Vec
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
	At  Vec
	Ink Ink
}
