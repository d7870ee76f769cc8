package export

import (
	"math"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/scene"
)

// These are the lengths in the key, in CSS pixels at scale 1.
const (
	keyHeight   = 30
	keyTextSize = 14
	keyMargin   = 14
	markRadius  = 5
	markRoom    = 17 // from the start of a mark to that of its name
)

// hasKey reports whether the classes have names besides +1 and −1.
func hasKey(s app.State) bool {
	return (s.Positive != "" || s.Negative != "") && (s.Positive != "1" || s.Negative != "-1")
}

// drawWithKey draws the state above a strip that names the classes, so that the key hides no point.
func drawWithKey(stage *scene.Stage, s app.State) scene.Frame {
	whole := stage.Size
	// The strip begins between two device pixels.
	stage.Size.Y = math.Round((whole.Y-keyHeight*stage.Scale)*stage.Ratio) / stage.Ratio
	frame := stage.Draw(s)
	strip := scene.Pane{
		Corner: scene.Vec{Y: stage.Size.Y},
		Size:   scene.Vec{X: whole.X, Y: whole.Y - stage.Size.Y},
		Ground: scene.Ground{Side: scene.Line{}, WrongDepth: math.Inf(1)},
	}
	stage.Size, frame.Size = whole, whole

	left, middle := keyMargin*stage.Scale, strip.Size.Y/2
	for _, y := range []int{1, -1} {
		mark := scene.Mark{Radius: markRadius * stage.Scale, Glyph: scene.Circle, Ink: scene.Positive, Alpha: 1}
		if y < 0 {
			mark.Glyph, mark.Ink = scene.Cross, scene.Negative
		}
		mark.At = scene.Vec{X: left + mark.Radius, Y: middle}
		strip.Marks = append(strip.Marks, mark)
		left += markRoom * stage.Scale

		text := keyText(stage, s, y, whole.X/2-(markRoom+1.5*keyMargin)*stage.Scale)
		width := stage.Width(text)
		frame.Labels = append(frame.Labels, scene.Label{Text: text, At: strip.Corner.Add(scene.Vec{X: left + width/2, Y: middle}), Ink: scene.Strong})
		left += width + keyMargin*stage.Scale
	}
	frame.Panes = append(frame.Panes, strip)
	return frame
}

// keyText returns as much of the name of the class y as fits into a width.
func keyText(stage *scene.Stage, s app.State, y int, width float64) scene.Text {
	const longest, shortest = 60, 12
	text := scene.Text{Size: keyTextSize * stage.Scale}
	for most := longest; most >= shortest; most -= 4 {
		text.Words = stage.Words.ClassName(s.Document, y, most)
		if text.Words == "" {
			text.Words = stage.Words.Plain("choose.rest")
		}
		if stage.Width(text) <= width {
			break
		}
	}
	return text
}
