package display

import (
	"cmp"
	"reflect"

	"plaviz/engine"
)

// Pointing is what the pointer or the keyboard's cursor is on.
type Pointing struct {
	Point  int       // a point in the plot, or -1
	Place  []float64 // an empty place of the plane, whose score the tooltip tells, or nil
	Grip   Grip
	Figure Spotlight // a figure of the proof, or ""
	Chart  ChartHover
}

// Equal reports whether both point at the same things.
func (p Pointing) Equal(other Pointing) bool { return reflect.DeepEqual(p, other) }

// DrawsLike reports whether the plot is the same under both. A place and a chart show only in the page around it.
func (p Pointing) DrawsLike(other Pointing) bool {
	other.Place = p.Place
	other.Chart = p.Chart
	return p.Equal(other)
}

// Grip is a part of the line that can be dragged.
type Grip int

const (
	NoGrip   Grip = iota
	LineGrip      // shifts the line
	TipGrip       // the tip of w, which turns it
)

// ChartHover is the step that the pointer is over in a chart.
type ChartHover struct {
	On bool
	T  int
}

// Spotlight names the figure of the proof whose cause is shown in the plot.
type Spotlight string

const (
	OnR   Spotlight = "R"
	OnRho Spotlight = "rho"
)

// Spotlight returns the figure to show, or "".
func (d Display) Spotlight() Spotlight { return cmp.Or(d.Pointing.Figure, d.Pinned) }

// PointAtNothing takes the pointer off whatever it is on in the plot.
func (d *Display) PointAtNothing() {
	d.Pointing.Point = -1
	d.Pointing.Place = nil
	d.Pointing.Grip = NoGrip
}

// PointAt puts the pointer on point i, or on none for -1.
func (d *Display) PointAt(i int) {
	d.PointAtNothing()
	d.Pointing.Point = i
}

// PointAtPlace puts the pointer on an empty place of the plane.
func (d *Display) PointAtPlace(x []float64) {
	d.PointAtNothing()
	d.Pointing.Place = x
}

// PointAtGrip puts the pointer on a part of the line.
func (d *Display) PointAtGrip(grip Grip) {
	d.PointAtNothing()
	d.Pointing.Grip = grip
}

// PointAtFigure puts the pointer on a figure of the proof, or on none for "".
func (d *Display) PointAtFigure(figure Spotlight) { d.Pointing.Figure = figure }

// PointInChart puts the pointer on a step of a chart, or on none for the zero value.
func (d *Display) PointInChart(hover ChartHover) { d.Pointing.Chart = hover }

// TogglePin keeps a figure of the proof marked, or lets it go if it is.
func (d *Display) TogglePin(figure Spotlight) {
	if d.Pinned != figure {
		d.Pinned = figure
		return
	}
	d.Pinned = ""
	d.Pointing.Figure = ""
}

// PutCursor moves the keyboard's cursor to a place of the plane, or takes it away for nil.
func (d *Display) PutCursor(x []float64) { d.Cursor = x }

// Ask marks an unlabelled point whose score the user wants to know, or none for nil.
func (d *Display) Ask(x []float64) { d.Asked = x }

// TableRows is the number of points on one page of their table.
const TableRows = 10

// TableColumns returns the number of features on one page of the table of points.
func (d Display) TableColumns() int {
	if d.Has(Wide) {
		return 8
	}
	return 4
}

// FirstColumn returns the first feature on the page of the table of some points.
func (d Display) FirstColumn(points engine.Points) int {
	return pageStart(d.TableColumn, d.TableColumns(), points.Dim())
}

// Select marks point i in the plot and turns the table to it, or marks none for -1.
func (d *Display) Select(i int) {
	d.Selected = i
	if i >= 0 {
		d.TableRow = i / TableRows * TableRows
	}
}

// TurnTable goes so many pages down and across in the table of some points, but not past its edges.
func (d *Display) TurnTable(down, across int, points engine.Points) {
	d.TableRow = pageStart(d.TableRow+down*TableRows, TableRows, points.Len())
	d.TableColumn = pageStart(d.TableColumn+across*d.TableColumns(), d.TableColumns(), points.Dim())
}

// pageStart returns the first item of the page that is nearest to item i of count.
func pageStart(i, pageSize, count int) int { return max(0, min(i, count-1)) / pageSize * pageSize }
