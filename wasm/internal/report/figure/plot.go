package figure

import (
	"math"
	"slices"
	"strings"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/svg"
	"plaviz/wasm/internal/typed"
	"plaviz/wasm/internal/words"
)

// The usual widths of a figure, in centimetres: a column of a paper, and the text of a page.
const columnWidth, pageWidth = 8, 16

// The lengths among panels, in units. Four of the narrowest fit across a page.
const narrowestPanel, panelGap = 160, 8

// plot returns the views on screen, side by side. A correction under way is shown finished, unless results are hidden.
func (d *drawing) plot() subject {
	state := export.WithoutPointer(d.sheet.State())
	if now := state.Player.Now; now != nil && state.Player.Phase < 1 && state.Shows.Results {
		state = state.At(now.T, 1)
	}
	var states []app.State
	for _, name := range state.Doc.Views {
		states = append(states, inView(state, name))
	}
	views := float64(len(states))
	draw := func(size geom.Vec2) error {
		size.X = math.Floor((size.X+panelGap)/views) - panelGap
		for i, state := range states {
			inset, _ := d.roomForRulers(size, state)
			stage := d.stage(size.Sub(inset).Sub(geom.XY(margin, margin)), 1)
			if min(stage.Size.X, stage.Size.Y) < leastPicture {
				return refusal.New("figure-small")
			}
			d.At(geom.XY(float64(i)*(size.X+panelGap)+inset.X, margin), func() {
				pane := d.drawPanel(stage, state)
				d.writeAcross(pane)
				d.writeUp(pane, inset.X)
			})
		}
		return nil
	}
	return subject{
		width:  columnWidth * views,
		height: func(width float64) float64 { return 0.9 * width / views },
		key:    func() []entry { return d.plotKey(states) },
		draw:   draw,
	}
}

func inView(state app.State, name string) app.State {
	state.Doc.Views = []string{name}
	return state
}

// strip returns the chosen view at the typed steps, in as few rows as the width allows.
// Only the outer panels have rulers, unless the view's scale changes from step to step.
func (d *drawing) strip(typedSteps string) (subject, error) {
	steps, err := readSteps(typedSteps, d.sheet.Player.Run.Len())
	if err != nil {
		return subject{}, err
	}
	state := inView(export.WithoutPointer(d.sheet.State()), d.sheet.Doc.ChosenView())
	var states []app.State
	for _, t := range steps {
		states = append(states, state.At(t, 1))
	}
	inset, alike := d.roomForRulers(geom.XY(2*narrowestPanel, 2*narrowestPanel), states...)
	gap := geom.XY(panelGap, rowHeight) // between panels
	if !alike {
		gap = gap.Add(inset)
	}
	grid := func(width float64) (columns, rows int, panelWidth float64) {
		fitting := int((width + panelGap) / (narrowestPanel + panelGap))
		rows = (len(steps) + fitting - 1) / fitting
		columns = (len(steps) + rows - 1) / rows
		return columns, rows, math.Floor((width-inset.X-margin+gap.X)/float64(columns) - gap.X)
	}
	height := func(width float64) float64 {
		_, rows, panelWidth := grid(width)
		return rowHeight + float64(rows)*(panelWidth+gap.Y) - gap.Y + inset.Y
	}
	draw := func(size geom.Vec2) error {
		columns, rows, panelWidth := grid(size.X)
		panel := geom.XY(panelWidth, math.Floor((size.Y-rowHeight-inset.Y+gap.Y)/float64(rows)-gap.Y))
		if min(panel.X, panel.Y) < leastPicture {
			return refusal.New("figure-small")
		}
		stage := d.stage(panel, sheet.If(panel.X < 1.5*narrowestPanel, 0.85, 1))
		for i, state := range states {
			column, row := float64(i%columns), float64(i/columns)
			d.At(geom.XY(inset.X+column*(panel.X+gap.X), rowHeight+row*(panel.Y+gap.Y)), func() {
				d.Text(pieces(words.Math("t = {1}", steps[i])), geom.XY(panel.X/2, -0.4*rowHeight), svg.Middle, scene.Strong)
				pane := d.drawPanel(stage, state)
				if !alike || i+columns >= len(states) {
					d.writeAcross(pane)
				}
				if !alike || column == 0 {
					d.writeUp(pane, inset.X)
				}
			})
		}
		return nil
	}
	return subject{
		width:  min(columnWidth*float64(len(steps)), pageWidth),
		height: height,
		key:    func() []entry { return d.plotKey(states) },
		draw:   draw,
	}, nil
}

// readSteps reads the steps of a strip. An empty text means up to four, evenly spread from the first correction to the last.
func readSteps(text string, last int) (steps []int, err error) {
	const usual, most = 4, 12
	if strings.TrimSpace(text) == "" {
		first := sheet.If(last < usual, 0, 1)
		for i := range usual {
			steps = append(steps, first+(last-first)*i/(usual-1))
		}
		return slices.Compact(steps), nil
	}
	numbers, ok := typed.Numbers(text)
	for _, t := range numbers {
		ok = ok && t == math.Trunc(t) && 0 <= t && t <= float64(last)
		steps = append(steps, int(t))
	}
	if !ok || len(steps) > most {
		return nil, refusal.New("figure-steps", most, last)
	}
	return steps, nil
}

// stage returns one to draw a picture on. Its images have some 330 pixels to an inch, or fewer if the figure is large.
func (d *drawing) stage(size geom.Vec2, scale float64) *scene.Stage {
	finest, mostPixels := 3.0, 3e6
	if d.Inline {
		finest, mostPixels = 1.5, 250e3
	}
	stage := d.sheet.Stage.ForExport()
	stage.Size = size
	stage.Scale = scale
	stage.OnPaper = true
	stage.Ratio = min(finest, math.Sqrt(mostPixels/(d.size.X*d.size.Y))/unitsPerCm)
	return stage
}

// drawPanel draws the one view of a state in a thin frame, and returns its pane.
func (d *drawing) drawPanel(stage *scene.Stage, state app.State) scene.Pane {
	frame := stage.Draw(state)
	for i := range frame.Labels {
		// What is wider than a small picture shrinks.
		label := &frame.Labels[i]
		if width := stage.Width(label.Text); width > frame.Size.X-2*margin {
			label.Size *= (frame.Size.X - 2*margin) / width
			label.At.X = frame.Size.X / 2
		}
	}
	pane := frame.Panes[0]
	d.Pane(pane)
	for _, label := range frame.Labels {
		if pane.Ground.Cloud != nil { // letters would be lost among its dots
			d.drawBacking(label.At, geom.XY(stage.Width(label.Text)+margin, 1.15*label.Size))
		}
		d.Text(label.Pieces(), label.At, svg.Middle, label.Ink)
	}
	d.Add("<rect width=\"%v\" height=\"%v\" %s/>\n", frame.Size.X, frame.Size.Y, d.look("axis"))
	return pane
}

func (d *drawing) drawBacking(centre, size geom.Vec2) {
	d.Add("<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"3\" fill=\"#fff\" fill-opacity=\"0.85\"/>\n",
		centre.X-size.X/2, centre.Y-size.Y/2, size.X, size.Y)
}
