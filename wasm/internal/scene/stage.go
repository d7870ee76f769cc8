package scene

import (
	"math"
	"slices"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

// A Stage is a screen to draw states on. It keeps what does not move from one frame to the next.
type Stage struct {
	Views []View // all views that a state may name
	Size  geom.Vec2
	Ratio float64 // device pixels to a CSS pixel
	Scale float64 // the factor on lines, marks and labels; 1 is normal
	Words *words.Catalog
	// Width measures a label.
	Width func(Text) float64
	// LargestImage is how many pixels wide and high an image can be, or 0 without a limit.
	LargestImage int
	// Caption, if not "", stands in a corner of an exported picture.
	Caption string
	// OnPaper is for a small printed figure. It has no remarks, and its panes have rulers in place of labels for their axes.
	OnPaper bool

	exported    bool         // the result of IsExport
	placements  []*placement // one for each viewport
	pointed     int          // the viewport that the pointer was last over
	lastDrag    Drag
	draggedView string // name of the view in which lastDrag was made
}

// Viewports returns the state's views, side by side from left to right.
// They are valid until the stage is given another state.
func (st *Stage) Viewports(s app.State) []*Viewport {
	count := len(s.Doc.Views)
	for len(st.placements) < count {
		st.placements = append(st.placements, &placement{})
	}
	st.placements = slices.Delete(st.placements, count, len(st.placements))
	st.pointed = min(st.pointed, count-1)

	viewports := make([]*Viewport, count)
	left := 0.0
	for i, name := range s.Doc.Views {
		right := st.Size.X
		if i < count-1 { // viewports meet between two device pixels
			right = math.Round(st.Size.X*float64(i+1)/float64(count)*st.Ratio) / st.Ratio
		}
		viewports[i] = &Viewport{
			Doc:       s.Doc,
			Player:    s.Player,
			Display:   s.Display,
			Shows:     s.Shows,
			Stage:     st,
			view:      st.viewFor(name, s.Doc),
			corner:    geom.Vec2{X: left},
			Size:      geom.XY(right-left, st.Size.Y),
			placement: st.placements[i],
		}
		viewports[i].setUp()
		left = right
	}
	return viewports
}

// PointAt returns the viewport at a place, which is the active one from then on.
func (st *Stage) PointAt(s app.State, at geom.Vec2) *Viewport {
	viewports := st.Viewports(s)
	st.pointed = 0
	for i, v := range viewports {
		if at.X >= v.corner.X {
			st.pointed = i
		}
	}
	return viewports[st.pointed]
}

// Active returns the viewport that the pointer was last over.
func (st *Stage) Active(s app.State) *Viewport {
	viewports := st.Viewports(s)
	return viewports[st.pointed]
}

// ActivePlace returns which of the viewports is the active one, counted from the left.
func (st *Stage) ActivePlace() int { return st.pointed }

// ActivateNext makes the other viewport the active one, as the keyboard has no pointer to do so.
func (st *Stage) ActivateNext(s app.State) { st.pointed = (st.pointed + 1) % len(s.Doc.Views) }

// Follow moves the points to where s has them, for [Stage.Spot].
func (st *Stage) Follow(s app.State) { st.Viewports(s) }

// Draw returns the picture of a state.
func (st *Stage) Draw(s app.State) Frame {
	frame := Frame{Size: st.Size, Ratio: st.Ratio}
	viewports := st.Viewports(s)
	for i, v := range viewports {
		p := newPainter(v)
		var backing []geom.Vec2
		if len(viewports) > 1 {
			backing = p.placeTitle(v)
		}
		if v.Projection != nil {
			v.view.Draw(p, v)
		}
		p.Fill(p.Front, Paper, 1, backing)
		p.hintAtTurning(v)
		if i > 0 {
			p.drawDivider()
		}
		if i == len(viewports)-1 {
			p.drawCaption(v)
		}
		p.placeLabels()
		frame.Labels = append(frame.Labels, p.labels...)
		frame.Panes = append(frame.Panes, p.pane)
	}
	return frame
}

// Spot returns where point i is, and whether that is on screen. It prefers the active viewport.
func (st *Stage) Spot(i int) (at geom.Vec2, visible bool) {
	for next := range st.placements {
		at, visible = st.placements[(st.pointed+next)%len(st.placements)].spotOnStage(i)
		if visible {
			break
		}
	}
	return at, visible
}

// PlaceOnScreen returns where a point with the features x would be, and whether that is on screen.
func (st *Stage) PlaceOnScreen(s app.State, x []float64) (geom.Vec2, bool) {
	for _, v := range st.Viewports(s) {
		at, visible := v.Locate(x)
		if visible {
			return at, true
		}
	}
	return geom.Vec2{}, false
}

// Editable reports whether a click can place a point.
func (st *Stage) Editable(s app.State) bool {
	return slices.ContainsFunc(st.Viewports(s), (*Viewport).Editable)
}

// ForExport returns a stage of the same size, with twice the pixels if an image can have so many.
// Drawing on either leaves the other as it is.
func (st *Stage) ForExport() *Stage {
	return &Stage{
		Size:         st.Size,
		Ratio:        st.LimitRatio(2),
		Scale:        st.Scale,
		Words:        st.Words,
		Width:        st.Width,
		LargestImage: st.LargestImage,
		Views:        st.Views,
		exported:     true,
		lastDrag:     st.lastDrag,
		draggedView:  st.draggedView,
	}
}

// LimitRatio lowers a pixel ratio until the whole stage fits into one image.
func (st *Stage) LimitRatio(ratio float64) float64 {
	if st.LargestImage == 0 {
		return ratio
	}
	return min(ratio, float64(st.LargestImage)/max(st.Size.X, st.Size.Y))
}

// IsExport reports whether the picture will be seen without the page, its legend and its pointer.
func (st *Stage) IsExport() bool { return st.exported }
