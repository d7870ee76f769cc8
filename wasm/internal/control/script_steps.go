package control

import (
	"encoding/json"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/steps"
)

// mostScriptRows is the most rows that one call of pla.steps returns.
const mostScriptRows = 100_000

// steps answers with the run's table up to the step on screen.
func (s *Script) steps(call Call) {
	p := &s.Control.App.Player
	var asked struct {
		Visits      bool
		From, Count *int
	}
	err := json.Unmarshal([]byte(call.Argument), &asked)
	from, count := valueOr(asked.From, 0), valueOr(asked.Count, 0)
	switch {
	case err != nil || from < 0 || count < 0:
		call.reject(refusal.New("script-steps"))
		return
	case p.Now == nil:
		call.reject(p.Failure)
		return
	case asked.Visits && !p.Run.HasVisits():
		call.reject(refusal.New("script-visits"))
		return
	}
	table := steps.Table{Run: p.Run, Step: p.Now.T, Visits: asked.Visits}
	count = min(valueOr(asked.Count, table.Len()), table.Len()-from)
	most := min(mostScriptRows, max(1, dataset.MaxValues/4/p.Problem.Width()))
	if count > most {
		call.reject(refusal.New("script-rows", count, most))
		return
	}
	rows := []any{}
	for row := range table.Rows(from, count) {
		rows = append(rows, describeRow(row, asked.Visits))
	}
	call.answer(rows, nil)
}

func valueOr(given *int, usual int) int {
	if given == nil {
		return usual
	}
	return *given
}

func describeRow(row engine.Visit, visit bool) any {
	if visit {
		return struct {
			Pass  int       `json:"pass"`
			Row   int       `json:"row"`
			Score float64   `json:"score"`
			Wrong bool      `json:"wrong"`
			W     []float64 `json:"w"`
		}{Pass: row.Pass, Row: row.Row + 1, Score: row.Score, Wrong: row.Wrong, W: slices.Clone(row.W)}
	}
	return struct {
		T     int       `json:"t"`
		Row   int       `json:"row"`
		Score float64   `json:"score"`
		W     []float64 `json:"w"`
	}{T: row.T, Row: row.Row + 1, Score: row.Score, W: slices.Clone(row.W)}
}

func (s *Script) alphas(call Call) {
	p := &s.Control.App.Player
	if p.Now == nil {
		call.reject(p.Failure)
		return
	}
	call.answer(append([]int{}, p.Now.Alphas()...), nil)
}
