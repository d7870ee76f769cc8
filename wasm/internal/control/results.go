package control

import (
	"math"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
)

// The results of window.pla, as web/docs/scripting.md describes them.

type object = map[string]any

func status(s app.State) string {
	switch {
	case s.Player.End() == engine.Halted:
		return "halted"
	case s.Player.End() == engine.Unfinished && !s.Player.Failed():
		return "running"
	}
	return "limit"
}

func describeState(s app.State) (object, error) {
	m, v := s.Player.Now, s.Player.Verdict
	if m == nil {
		return nil, s.Player.Failure
	}
	state := object{
		"n": s.Doc.Points.Len(), "d": s.Doc.Points.Dim(), "t": m.T, "status": status(s), "w": m.W, "mistakes": m.Mistakes, "R": v.R,
		"row": nil, "separable": nil, "wf": v.WF, "rho": nil, "bound": nil, "pocket": nil, "fewest": nil, "average": nil, "views": s.Doc.Views,
	}
	if m.T > 0 {
		state["row"] = m.Row + 1
	}
	if v.Answer != engine.Undecided {
		state["separable"] = v.Answer == engine.Separable
	}
	if s.Player.Proof != nil {
		state["rho"] = v.Rho
		state["bound"] = min(s.Player.Proof.Bound(), math.MaxFloat64)
	}
	if m.PocketW != nil {
		state["pocket"] = object{"t": m.Pocket.T, "w": m.PocketW, "mistakes": m.Pocket.Mistakes}
	}
	if m.Average != nil {
		state["average"] = object{"w": m.Average.W, "mistakes": m.AverageMistakes()}
	}
	if s.Player.Best != nil {
		state["fewest"] = s.Player.Best.Mistakes
	}
	return state, nil
}

func describeExperiment(e *experiment.Experiment) object {
	result := object{}
	for m, summary := range e.Summaries {
		name := experiment.Measures[m].Name
		result[name] = nil
		if summary.Count > 0 {
			result[name] = object{"mean": summary.Mean, "median": summary.Median, "sd": summary.SD, "min": summary.Min, "max": summary.Max}
		}
	}
	return result
}

func describePoints(points engine.Points) ([]byte, error) {
	if !points.FitsDense() {
		return nil, refusal.New("points-sparse", points.Len(), points.Dim(), engine.MaxDense)
	}
	return pointsJSON(points), nil
}

// pointsJSON writes the rows by hand, as a million of them would be too many slices for encoding/json.
func pointsJSON(points engine.Points) []byte {
	text := []byte{'['}
	for i, x := range points.All() {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, '[')
		for _, v := range x {
			text = strconv.AppendFloat(text, v, 'g', -1, 64)
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(points.Y(i)), 10)
		text = append(text, ']')
	}
	return append(text, ']')
}
