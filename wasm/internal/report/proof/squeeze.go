package proof

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// describeSqueeze writes the head of the Proof tab: the two limits of ‖w_t‖, and the run between them.
func describeSqueeze(s *sheet.Sheet) {
	plot, drawable := Squeeze(s)
	if !s.Show("squeeze", drawable) {
		return
	}
	floor, ceiling := formOf(s).minAlign(), formOf(s).maxLength()
	s.HTML("squeeze-formula", words.Math(floor)+" ≤ "+words.Math("‖w_t‖")+" ≤ "+words.Math(ceiling))
	s.HTML("squeeze-value", plot.Caption)
	s.HTML("squeeze-limits", plot.Curves)
	s.HTML("squeeze-run", plot.Playhead)
	s.Show("squeeze-angle", !s.Stage.ShowsRoom(s.State()))
}

// Squeeze returns the chart of ‖w_t‖ between its floor and its ceiling, unless the bound is too large to draw.
func Squeeze(s *sheet.Sheet) (plot sheet.Plot, drawable bool) {
	limits, drawable := s.Player.Squeeze()
	if !drawable {
		return sheet.Plot{}, false
	}
	t := s.Player.OnScreen().T
	length := engine.Norm(s.Player.OnScreen().W)
	picture := chart.Squeeze{
		Floor:       limits.Floor,
		Ceiling:     limits.Ceiling,
		Bound:       limits.Bound(),
		FloorName:   s.Words.Plain("squeeze.floor"),
		CeilingName: s.Words.Plain("squeeze.ceiling"),
		BoundName:   s.Words.Plain(sheet.If(formOf(s).start, "lab.boundFrom", "lab.bound"), sheet.BoundText(limits.Bound())),
		Across:      s.Words.Plain("chart.corrections"),
	}
	imagined, other := s.State().Imagined()
	return sheet.Plot{
		Caption:  compare(limits.Floor(float64(t)), "≤", length) + " ≤ " + words.Number(limits.Ceiling(float64(t))),
		Curves:   picture.Limits(),
		Playhead: picture.Run(s.Player.Curves.Square.Samples(), t, length, sheet.If(other, imagined, -1)),
	}, true
}

// DescribeImagining writes the slider for an imagined t. It stands under a view that draws where the proof lets w be.
func DescribeImagining(s *sheet.Sheet) {
	if !s.ShowFor("imagine", s.Stage.ShowsRoom(s.State()), "imagine", "") {
		return
	}
	limits, _ := s.Player.Squeeze()
	t, other := s.State().Imagined()
	if !other {
		t = float64(s.Player.OnScreen().T)
	}
	most := sheet.WholeBound(limits.Bound())
	s.Set("imagined", "max", words.Exact(most+max(1, math.Floor(most/10))))
	s.Value("imagined", words.Exact(t))
	text := s.Say("squeeze.room", t, most)
	if t > most {
		text = s.Say("squeeze.noRoom", t)
	}
	s.HTML("imagined-text", text)
}
