package export

import (
	"math"
	"strings"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// These are the lengths in the key, in CSS pixels at scale 1.
const (
	keyHeight   = 30
	keyTextSize = 14
	keyMargin   = 14
	markRadius  = 5
	markAdvance = 17 // distance from the start of a mark to that of its name

	transformHeight = 22 // height that a second line adds
)

// hasKey reports whether the classes have names besides +1 and −1.
func hasKey(s app.State) bool {
	return (s.Doc.Positive != "" || s.Doc.Negative != "") && (s.Doc.Positive != "1" || s.Doc.Negative != "-1")
}

// drawWithKey draws the state above a strip that names the classes and the transform, so that these hide no point.
func drawWithKey(stage *scene.Stage, s app.State) scene.Frame {
	whole, row := stage.Size, keyHeight*stage.Scale
	height := row
	if hasKey(s) && s.Doc.Transformed() {
		height += transformHeight * stage.Scale
	}
	// The strip begins between two device pixels.
	stage.Size.Y = math.Round((whole.Y-height)*stage.Ratio) / stage.Ratio
	frame := stage.Draw(s)
	strip := scene.Pane{
		Corner: geom.Vec2{Y: stage.Size.Y},
		Size:   geom.Vec2{X: whole.X, Y: whole.Y - stage.Size.Y},
		Ground: scene.Ground{Side: geom.Line{}, WrongDepth: math.Inf(1)},
	}
	stage.Size = whole
	frame.Size = whole

	write := func(text scene.Text, left, middle float64) {
		at := strip.Corner.Add(geom.Vec2{X: left + stage.Width(text)/2, Y: middle})
		frame.Labels = append(frame.Labels, scene.Label{Text: text, At: at, Ink: scene.Strong})
	}
	if hasKey(s) {
		left := keyMargin * stage.Scale
		for _, y := range []int{1, -1} {
			mark := scene.Mark{Radius: markRadius * stage.Scale, Glyph: scene.Circle, Ink: scene.Positive, Alpha: 1}
			if y < 0 {
				mark.Glyph = scene.Cross
				mark.Ink = scene.Negative
			}
			mark.At = geom.Vec2{X: left + mark.Radius, Y: row / 2}
			strip.Marks = append(strip.Marks, mark)
			left += markAdvance * stage.Scale

			text := keyText(stage, s, y, whole.X/2-(markAdvance+1.5*keyMargin)*stage.Scale)
			write(text, left, row/2)
			left += stage.Width(text) + keyMargin*stage.Scale
		}
	}
	if s.Doc.Transformed() {
		write(TransformText(stage, s, keyTextSize*stage.Scale, whole.X-2*keyMargin*stage.Scale), keyMargin*stage.Scale, height-row/2)
	}
	frame.Panes = append(frame.Panes, strip)
	return frame
}

// TransformText lists the learner's features, or counts them if the list does not fit into a width.
func TransformText(stage *scene.Stage, s app.State, size, width float64) scene.Text {
	transform := s.Doc.Transform()
	names := make([]string, len(s.Doc.Settings.Transform))
	for j := range names {
		names[j] = transform.Name(j)
	}
	text := scene.Text{Words: stage.Words.Plain("plot.features", strings.Join(names, ", ")), Size: size}
	if stage.Width(text) > width {
		text.Words = stage.Words.Plain("plot.formulas", len(names))
	}
	return text
}

// keyText returns as much of the name of the class y as fits into a width.
func keyText(stage *scene.Stage, s app.State, y int, width float64) scene.Text {
	const longest, shortest = 60, 12
	text := scene.Text{Size: keyTextSize * stage.Scale}
	for most := longest; most >= shortest; most -= 4 {
		text.Words = stage.Words.ClassName(s.Doc, y, most)
		if text.Words == "" {
			text.Words = stage.Words.Plain("choose.rest")
		}
		if stage.Width(text) <= width {
			break
		}
	}
	return text
}
