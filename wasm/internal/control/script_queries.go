package control

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/steps"
)

// The methods of window.pla that only read, and the results, as web/docs/scripting.md describes them.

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

func describeState(a *app.App, _ Call) (any, error) {
	s := a.State()
	m, v := s.Player.Now, s.Player.Verdict
	if m == nil {
		return nil, s.Player.Failure
	}
	state := object{
		"n": s.Doc.Points.Len(), "d": s.Doc.Points.Dim(), "t": m.T, "status": status(s), "views": s.Doc.Views,
		"w": m.W, "mistakes": m.Mistakes, "R": v.R, "wf": v.WF,
		"row": nil, "separable": nil, "rho": nil, "bound": nil, "pocket": nil, "fewest": nil, "average": nil, "repeats": nil,
	}
	if m.T > 0 {
		state["row"] = m.Row + 1
	}
	if v.Answer != engine.Undecided {
		state["separable"] = v.Answer == engine.Separable
	}
	if repetition, found := s.Player.Run.Repetition(m.T); found {
		state["repeats"] = []int{repetition.First, repetition.Again}
	}
	if v.WF != nil {
		state["rho"] = v.Rho
	}
	if s.Player.Proof != nil {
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
	var weights []object
	for _, s := range e.LastWeights() {
		weights = append(weights, describeSummary(s))
	}
	result := object{"weights": weights}
	for m, measure := range experiment.Measures {
		result[measure.Name] = describeSummary(e.Figures[m].Summary)
	}
	return result
}

// describeSummary returns nil, which a script gets as null, for a figure that does not apply.
func describeSummary(s lab.Summary) object {
	if s.Count == 0 {
		return nil
	}
	return object{"mean": s.Mean, "median": s.Median, "sd": s.SD, "min": s.Min, "max": s.Max}
}

// describePoints writes the rows by hand, as a million of them would be too many slices for encoding/json.
func describePoints(a *app.App, _ Call) (any, error) {
	points := a.Doc.Points
	if !points.FitsDense() {
		return nil, refusal.New("points-sparse", points.Len(), points.Dim(), engine.MaxDense)
	}
	text := json.RawMessage{'['}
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
	return append(text, ']'), nil
}

// predict takes the features of a point as its argument.
func predict(a *app.App, call Call) (any, error) {
	p := &a.Player
	if p.Now == nil {
		return nil, p.Failure
	}
	prediction, err := p.Run.Predict(p.Now.T, call.numbersArgument())
	if err != nil {
		return nil, err
	}
	// Adding 0 turns −0 into 0.
	result := object{"score": prediction.Score + 0, "label": prediction.Label, "distance": nil}
	if !math.IsNaN(prediction.Distance) {
		result["distance"] = max(-math.MaxFloat64, min(prediction.Distance+0, math.MaxFloat64)) // JSON has no infinity
	}
	return result, nil
}

// mostScriptRows is the most rows that one call of pla.steps returns.
const mostScriptRows = 100_000

// A scriptRow is a row of pla.steps. A correction has T, and a visit has Pass and Wrong. All count from 1.
type scriptRow struct {
	T     int       `json:"t,omitzero"`
	Pass  int       `json:"pass,omitzero"`
	Row   int       `json:"row"`
	Score float64   `json:"score"`
	Wrong *bool     `json:"wrong,omitzero"`
	W     []float64 `json:"w"`
}

// describeSteps returns the run's table up to the step on screen.
func describeSteps(a *app.App, call Call) (any, error) {
	p := &a.Player
	asked := struct {
		Visits      bool
		From, Count int
	}{Count: math.MaxInt}
	err := json.Unmarshal([]byte(call.Argument), &asked)
	switch {
	case err != nil || asked.From < 0 || asked.Count < 0:
		return nil, refusal.New("script-steps")
	case p.Now == nil:
		return nil, p.Failure
	case asked.Visits && !p.Run.HasVisits():
		return nil, refusal.New("script-visits")
	}
	table := steps.Table{Run: p.Run, Step: p.Now.T, Visits: asked.Visits}
	count := min(asked.Count, table.Len()-asked.From)
	most := min(mostScriptRows, max(1, dataset.MaxValues/4/p.Problem.Width()))
	if count > most {
		return nil, refusal.New("script-rows", count, most)
	}
	rows := []scriptRow{}
	for row := range table.Rows(asked.From, count) {
		described := scriptRow{Row: row.Row + 1, Score: row.Score, W: slices.Clone(row.W)}
		if asked.Visits {
			described.Pass = row.Pass
			described.Wrong = new(row.Wrong)
		} else {
			described.T = row.T
		}
		rows = append(rows, described)
	}
	return rows, nil
}

func describeAlphas(a *app.App, _ Call) (any, error) {
	if a.Player.Now == nil {
		return nil, a.Player.Failure
	}
	return append([]int{}, a.Player.Now.Alphas()...), nil // never nil, which would be null
}
