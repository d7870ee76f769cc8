package figure

import (
	"math"
	"slices"
	"strings"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report/lessonpanel"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/svg"
	"plaviz/wasm/internal/typed"
	"plaviz/wasm/internal/words"
)

// The usual widths of a figure, in centimetres: a column of a paper, and the text of a page.
const columnWidth, pageWidth = 8, 16

// plot returns the views on screen, once any correction under way is over.
func (d *drawing) plot() subject {
	state := export.WithoutPointer(d.sheet.State())
	if now := state.Player.Now; now != nil && state.Player.Phase < 1 {
		state = state.At(now.T, 1)
	}
	views := float64(len(state.Doc.Views))
	return subject{
		width:  columnWidth * views,
		height: func(width float64) float64 { return 0.85 * width / views },
		key:    d.plotKey(state),
		draw: func(size geom.Vec2) error {
			d.drawState(d.stage(size, 1), state)
			return nil
		},
	}
}

// The lengths in a strip, in units. Four of the narrowest panels fit across a page.
const narrowestPanel, panelGap = 160, 8

// strip returns the chosen view at the typed steps, in as few rows as the width allows.
func (d *drawing) strip(typedSteps string) (subject, error) {
	steps, err := readSteps(typedSteps, d.sheet.Player.Run.Len())
	if err != nil {
		return subject{}, err
	}
	state := export.WithoutPointer(d.sheet.State())
	state.Doc.Views = []string{state.Doc.ChosenView()}
	var states []app.State
	for _, t := range steps {
		states = append(states, state.At(t, 1))
	}
	grid := func(width float64) (columns, rows int, panelWidth float64) {
		fitting := int((width + panelGap) / (narrowestPanel + panelGap))
		rows = (len(steps) + fitting - 1) / fitting
		columns = (len(steps) + rows - 1) / rows
		return columns, rows, math.Floor((width+panelGap)/float64(columns)) - panelGap
	}
	height := func(width float64) float64 {
		_, rows, panelWidth := grid(width)
		return float64(rows)*(panelWidth+rowHeight+panelGap) - panelGap
	}
	draw := func(size geom.Vec2) error {
		columns, rows, panelWidth := grid(size.X)
		panel := geom.XY(panelWidth, math.Floor((size.Y+panelGap)/float64(rows))-panelGap-rowHeight)
		if panel.Y < leastPicture {
			return refusal.New("figure-small")
		}
		stage := d.stage(panel, sheet.If(panel.X < 1.5*narrowestPanel, 0.85, 1))
		for i, state := range states {
			corner := geom.XY(float64(i%columns)*(panel.X+panelGap), float64(i/columns)*(panel.Y+rowHeight+panelGap))
			d.At(corner, func() {
				d.drawState(stage, state)
				d.Text(pieces(words.Math("t = {1}", steps[i])), geom.XY(panel.X/2, panel.Y+rowHeight/2+1), svg.Middle, scene.Strong)
			})
		}
		return nil
	}
	return subject{width: min(columnWidth*float64(len(steps)), pageWidth), height: height, key: d.plotKey(states...), draw: draw}, nil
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
	stage.Ratio = min(finest, math.Sqrt(mostPixels/(d.size.X*d.size.Y))/unitsPerCm)
	return stage
}

// drawState draws the views of a state in a thin frame.
func (d *drawing) drawState(stage *scene.Stage, state app.State) {
	frame := stage.Draw(state)
	for i := range frame.Labels {
		// Labels get the room of the page's font. What is wider than a small picture shrinks.
		label := &frame.Labels[i]
		if width := stage.Width(label.Text); width > frame.Size.X-2*margin {
			label.Size *= (frame.Size.X - 2*margin) / width
			label.At.X = frame.Size.X / 2
		}
	}
	d.Frame(frame)
	d.Add("<rect x=\"0.4\" y=\"0.4\" width=\"%.1f\" height=\"%.1f\" %s/>\n", frame.Size.X-0.8, frame.Size.Y-0.8, d.look("axis"))
}

// plotKey names the classes, what the views draw in any of the states, and the transform.
func (d *drawing) plotKey(states ...app.State) []entry {
	s := d.sheet
	key := []entry{{"positive", d.className(+1)}, {"negative", d.className(-1)}}
	stage := d.stage(geom.XY(columnWidth, columnWidth).Times(unitsPerCm), 1)
	stage.Ratio = 1
	for _, state := range states {
		for _, item := range stage.Legend(state) {
			name := lessonpanel.LegendKey(s, item)
			isListed := slices.ContainsFunc(key, func(e entry) bool { return e.swatch == item.Swatch })
			if item.Swatch != "" && name != "" && !isListed {
				key = append(key, entry{item.Swatch, s.Say(name, item.Args...)})
			}
		}
	}
	if s.Doc.Transformed() {
		key = append(key, entry{"", words.Escape(export.TransformText(stage, states[0], textSize, stage.Size.X-2*margin).Words)})
	}
	return key
}

// className returns what the data calls the class y, or else its number, as HTML.
func (d *drawing) className(y int) string {
	if name := d.sheet.ClassName(y); name != "" {
		return name
	}
	return words.Label(d.sheet.Doc.Settings.Target(y))
}
