package report

import (
	"fmt"
	"math"

	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// tooltip describes the point or the empty place that the user points at.
func (r *Reporter) tooltip() {
	var at scene.Vec
	var text string
	var visible bool
	i := pick(r.Display.Pointing.Point >= 0, r.Display.Pointing.Point, r.Display.Selected)
	atPlace := r.Display.Pointing.Point < 0 && r.Display.Pointing.Place != nil && r.canPredict(r.Display.Pointing.Place)
	if atPlace {
		at, visible = r.Stage.PlaceOnScreen(r.State, r.Display.Pointing.Place)
		text = r.describePlace(r.Display.Pointing.Place)
	} else if 0 <= i && i < r.Doc.Points.Len() {
		at, visible = r.Stage.Spot(i)
		text = r.describePoint(i)
	}
	if !r.show("tooltip", visible) {
		return
	}
	r.set("tooltip", "class", pick(atPlace, "place", ""))
	r.set("tooltip", HTML, text)
	// The tip leans toward the middle, and so never leaves the plot. It keeps clear of a finger.
	clearance := pick(r.Display.Touch, 44.0, 22.0)
	vertical := fmt.Sprintf("%.0fpx", at.Y+clearance)
	if at.Y > clearance+68 {
		vertical = fmt.Sprintf("calc(%.0fpx - 100%%)", at.Y-clearance)
	}
	r.set("tooltip", Place, fmt.Sprintf("calc(%.0fpx - %.0f%%) %s", at.X, 100*at.X/r.Stage.Size.X, vertical))
}

// coordinates writes the first few features of a point.
func coordinates(x []float64) string { return vector(x, mostWeights-1) }

// describePoint says what point i is and how w scores it.
func (r *Reporter) describePoint(i int) string {
	y := r.Doc.Points.Y(i)
	text := r.say("tip.point", i+1, words.HTML(words.Symbol(y)), coordinates(r.Doc.Points.X(i)))
	if r.Player.Now == nil || !r.Shows.Results {
		return text
	}
	margin := r.Player.Run.Margin(r.Player.OnScreen().T, i)
	wrong := r.Doc.Settings.Zero.Wrong(margin, y)
	if r.Player.Run.IsNoise(r.Player.OnScreen().T, i) {
		text += "<br>" + r.say(pick(wrong, "tip.roundedWrong", "tip.roundedRight"))
	} else {
		text += "<br>" + r.say(pick(wrong, "tip.wrong", "tip.right"), words.Short(float64(y)*margin))
	}
	if wrong && r.Doc.Picking {
		text += "<br>" + r.say("tip.pick")
	}
	return text
}

func (r *Reporter) canPredict(x []float64) bool {
	return r.Player.Now != nil && r.Shows.Results && len(x) == r.Doc.Points.Dim()
}

// describePlace says what the classifier makes of an unlabelled point.
func (r *Reporter) describePlace(x []float64) string {
	prediction, err := r.Player.Run.Predict(r.Player.OnScreen().T, x)
	if err != nil {
		return words.Escape(r.Words.Error(err))
	}
	place := coordinates(x)
	answer := r.say("ask.neither", place)
	if prediction.Label != 0 {
		answer = r.say("ask.class", place, words.HTML(r.class(prediction.Label)))
	}
	reason := r.say("ask.distance", words.Short(prediction.Score), math.Abs(prediction.Distance))
	if prediction.Noise {
		reason = r.say("ask.rounded")
	} else if math.IsNaN(prediction.Distance) {
		reason = r.say("ask.score", words.Short(prediction.Score))
	}
	return answer + "<br>" + reason
}

// className returns what the data calls the class y, or "" if it only says 1 and −1.
func (r *Reporter) className(y int) string {
	if r.Doc.Positive == "1" && r.Doc.Negative == "-1" {
		return ""
	}
	return r.Words.ClassName(r.Doc, y, 20)
}

// class returns the symbol of the class y, with its name if it has one.
func (r *Reporter) class(y int) string {
	name := r.className(y)
	if name == "" {
		return words.Symbol(y)
	}
	return words.Symbol(y) + " (" + words.Escape(name) + ")"
}
