// Package checkpanel describes Check my run: what the user's program printed, and what that shows.
//
// Start with [Panel.Describe]. verdict.go words the diagnosis, program.go one program's ways and slips,
// text.go marks the weights in the text, and table.go sets both runs side by side.
package checkpanel

import (
	"errors"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/tutor/diagnosis"
	"plaviz/engine/tutor/printout"
	"plaviz/wasm/internal/report/data"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// A Panel describes the check. The zero value is ready for use.
type Panel struct {
	lines sheet.Cache[markedText, excerpt]
}

// Describe writes the panel.
func (p *Panel) Describe(s *sheet.Sheet) {
	if !s.Show("check", s.Display.Checking()) {
		return
	}
	c := &s.App.Check
	s.HTML("check-about", s.Say("check.about", s.Doc.Points.Len(), data.SourceName(s, s.Doc.Source)))
	s.EnableFor("check-python", "copy-python", "")
	p.describeText(s)
	if s.Show("check-working", c.Slot().Busy()) {
		s.Set("check-progress", sheet.Progress, strconv.FormatFloat(c.Slot().Done(), 'f', 2, 64))
	}
	// The last verdict stays, faded, until the next is known, so that the panel does not jump at each key.
	isPending := c.HasText() && c.Result == nil && c.Err == nil
	s.Flag("check-box", "aria-busy", isPending)
	s.Flag("check-comparison", "aria-busy", isPending)
	s.EnableFor("check-adopt", "check-adopt", "")
	s.ShowFor("check-undo", true, "check-undo", "")
	s.ShowFor("check-as-points", true, "check-as-points", "")
	if isPending {
		return
	}
	v := verdict{text: sheet.Each("p", s.Say("check.invitation"))}
	isStopped := errors.Is(c.Err, engine.ErrCanceled)
	switch {
	case isStopped:
		v.text = sheet.Each("p", s.Say("check.stopped"))
	case c.Err != nil:
		v = verdict{kind: "warning", text: sheet.Each("p", s.Explain(c.Err))}
	case c.Result != nil:
		v = verdictOf(s, c.Result)
	}
	s.Set("check-box", "data-kind", v.kind)
	s.HTML("check-verdict", v.text)
	s.Fill("check-adopt", v.button)
	s.Show("check-again", isStopped)
	s.HTML("check-reading", reading(s, c.Result))
	describeTable(s, c.Result)
}

var biasKeys = map[printout.Bias]string{
	printout.BiasFirst: "check.read.first",
	printout.BiasLast:  "check.read.last",
	printout.Threshold: "check.read.threshold",
	printout.NoBias:    "check.read.none",
}

// reading says how the text was read.
func reading(s *sheet.Sheet, r *diagnosis.Result) string {
	if r == nil {
		return ""
	}
	names := words.Math("w_1")
	if last := r.Reading.Width() - 1; last > 1 {
		names += sheet.If(last == 2, ", ", " … ") + words.Math("w_{1}", strconv.Itoa(last))
	}
	text := s.Say(biasKeys[r.Reading.Bias], r.Reading.Len(), words.HTML(names))
	if r.Cadence == "" || r.Unmoved {
		return text
	}
	return sheet.Prose(text, s.Say("check.prints."+string(r.Cadence)))
}
