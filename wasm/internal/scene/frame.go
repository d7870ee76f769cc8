package scene

import (
	"math"
	"slices"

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
	// Across and Up are the axes of a grid on paper, to be written outside the pane. Otherwise they are empty.
	Across, Up Ruler
}

// A Ruler is the name of an axis, and the numbers along it.
type Ruler struct {
	Name  Text
	Ticks []Tick
}

// A Tick is a number of a ruler.
type Tick struct {
	At   float64 // distance from the pane's left or top edge
	Text string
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

// A Piece is the part of a text that is in one font.
type Piece struct {
	Text          string
	Size          float64
	Drop          float64 // how far it stands below the baseline
	Serif, Italic bool
}

// Pieces returns the parts of the text from left to right.
func (t Text) Pieces() []Piece {
	wordsSize := t.Size
	if t.Symbol != "" {
		wordsSize *= 0.75
	}
	pieces := []Piece{
		{Text: t.Symbol, Size: t.Size, Serif: true, Italic: true},
		Piece{Text: t.Sub, Size: t.Size, Serif: true, Italic: t.Sub >= "a"}.Lowered(), // digits stand upright
		{Text: t.Words, Size: wordsSize},
	}
	return slices.DeleteFunc(pieces, func(p Piece) bool { return p.Text == "" })
}

// Lowered returns the piece as a subscript.
func (p Piece) Lowered() Piece {
	p.Drop = 0.2 * p.Size
	p.Size *= 0.7
	return p
}

// A Label is a text centred on a place.
type Label struct {
	Text
	At  geom.Vec2
	Ink Ink
}

// A Boundary is where a classifier's score is zero, as a viewport shows it.
// It may be straight or curved, in several pieces, out of sight or absent.
type Boundary interface {
	// Distance is positive on the ○ side. Near the boundary it is the distance to it.
	Distance(p geom.Vec2) float64
	// Tiles covers a screen with rectangles in which Distance can be interpolated.
	Tiles(size geom.Vec2) []geom.Tile
	// Paths returns the pieces that are on a screen.
	Paths(size geom.Vec2) [][]geom.Vec2
	// Direction points from a place to the nearest part of the boundary. It is zero only if none is known.
	Direction(from geom.Vec2) geom.Vec2
}

// Glyph is the form of a mark.
type Glyph uint8

const (
	Circle Glyph = iota
	Cross
	Disc
	Ring
)

// CrossArm is how far the arms of a cross reach along each axis, as a share of its radius.
const CrossArm = 0.76

// StrokeWidth returns the width of the glyph's strokes at a radius.
func (g Glyph) StrokeWidth(radius float64) float64 {
	if g == Ring {
		return max(0.08*radius, 0.8)
	}
	return max(0.3*radius, 1)
}

// Coverage returns how much of the pixel at p, from its centre, a glyph of the given radius covers.
func Coverage(glyph Glyph, p geom.Vec2, radius float64) float64 {
	var outside float64 // the distance to the glyph's edge
	halfWidth := glyph.StrokeWidth(radius) / 2
	switch glyph {
	case Disc:
		outside = p.Len() - radius
	case Circle, Ring:
		outside = math.Abs(p.Len()-(radius-halfWidth)) - halfWidth
	case Cross:
		folded := geom.XY(math.Abs(p.X), math.Abs(p.Y))
		onArm := min((folded.X+folded.Y)/2, CrossArm*radius)
		outside = folded.Sub(geom.XY(onArm, onArm)).Len() - halfWidth
	}
	return max(0, min(0.5-outside, 1))
}
