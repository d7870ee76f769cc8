package document

import (
	"math"
	"slices"

	"plaviz/engine"
)

// RecentWork describes work that something replaced, and that the browser keeps.
type RecentWork struct {
	ID        string
	Source    Source
	Points    int    // the number of points
	When      string // the time at which it was replaced, as the user's language writes it
	Thumbnail Thumbnail
}

// WorthKeeping reports whether the user made, changed or opened the work, so that no one click would bring it back.
func (d Document) WorthKeeping() bool { return d.Points.Len() > 0 && !d.isPlainExample() }

// Family names where the work came from, if others like it are quickly made: by choosing other
// columns of a file, by drawing another cloud, or by opening another example. Else it is "".
func (d Document) Family() string {
	source := d.Source
	example, _ := Example(source.Example, d.Settings)
	switch {
	case source.Edited:
		return ""
	case source.File != "":
		return "file " + source.File
	case source.Example == "":
		return ""
	case source.Recipe != example.Source.Recipe:
		return "clouds"
	}
	return "examples"
}

// A Thumbnail is a sample of points by their first two features, each scaled to its own range.
type Thumbnail []Dot

// A Dot is a point of a thumbnail. X and Y run from 0 to [DotRange], rightward and upward.
type Dot struct {
	X, Y     int
	Positive bool
}

// DotRange is the width and height of a thumbnail.
const DotRange = 100

const mostDots = 60

// NewThumbnail returns the thumbnail of some points.
func NewThumbnail(points engine.Points) Thumbnail {
	thumbnail, across, up := sampleDots(points)
	xs, ys := spread(across), spread(up)
	for k := range thumbnail {
		thumbnail[k].X, thumbnail[k].Y = xs[k], ys[k]
	}
	return thumbnail
}

// sampleDots returns a thumbnail whose dots have no place yet, and their two features.
func sampleDots(points engine.Points) (thumbnail Thumbnail, across, up []float64) {
	n := min(points.Len(), mostDots)
	thumbnail, across, up = make(Thumbnail, n), make([]float64, n), make([]float64, n)
	for k := range thumbnail {
		i := k * points.Len() / n
		thumbnail[k].Positive = points.Y(i) > 0
		across[k] = points.At(i, 0)
		if points.Dim() > 1 {
			up[k] = points.At(i, 1)
		}
	}
	return thumbnail, across, up
}

// ThumbnailRule turns a rule on two features, the bias first, into the same rule on the places of the points' dots.
// For a nil rule it returns zeros.
func ThumbnailRule(points engine.Points, rule []float64) [3]float64 {
	if rule == nil || points.Len() == 0 {
		return [3]float64{}
	}
	_, across, up := sampleDots(points)
	left, bottom := slices.Min(across), slices.Min(up)
	width, height := slices.Max(across)-left, slices.Max(up)-bottom
	return [3]float64{rule[0] + rule[1]*left + rule[2]*bottom, rule[1] * width / DotRange, rule[2] * height / DotRange}
}

// spread scales values to the range of a dot. Equal ones stand in its middle.
func spread(values []float64) []int {
	low, high := math.Inf(1), math.Inf(-1)
	for _, v := range values {
		low, high = min(low, v), max(high, v)
	}
	places := make([]int, len(values))
	for k, v := range values {
		places[k] = DotRange / 2
		if high > low {
			places[k] = int(math.Round(DotRange * ((v - low) / (high - low))))
		}
	}
	return places
}
