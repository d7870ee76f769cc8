package app

import (
	"errors"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
)

// StartPicking lets the user choose the mistakes from now on, and leaves the run as it is.
func (a *App) StartPicking() {
	if !a.Doc.Picking {
		a.History.push(a.snapshot(true), "")
	}
	a.Doc.Picking = true
	a.Display.Hint = NoHint
}

// Pick makes the next correction on point i, in place of whatever followed the step on screen.
func (a *App) Pick(i int) {
	p := &a.Player
	if p.Now == nil || !a.has(i) {
		return
	}
	p.Seek(p.Now.T) // a correction under way is finished first, so that the answer fits the picture
	t := p.Now.T
	switch {
	case !a.Doc.Settings.Zero.Wrong(p.Run.Margin(t, i), a.Doc.Points.Y(i)):
		a.Tell(Notice{Key: "pick.right", Args: []any{i + 1}, Holds: p.staysAtThisStep()})
		return
	case t >= engine.MaxPicks:
		a.Refuse(refusal.New("picks", engine.MaxPicks))
		return
	case t >= p.Run.Limit():
		a.Tell(Notice{Key: "pick.limit", Args: []any{t}, Holds: p.staysAtThisStep()})
		return
	}
	doc := a.Doc
	doc.Settings.Picks = make([]int, t, t+1)
	for earlier := range t {
		doc.Settings.Picks[earlier] = p.Run.Row(earlier + 1)
	}
	doc.Settings.Picks = append(doc.Settings.Picks, i)
	a.Opening.Cancel()
	a.History.push(a.snapshot(true), "")
	a.adopt(doc)
	p.moveTo(t+1, true)
}

// checkPicks returns an error unless each of doc's picks is a mistake at its turn.
func (a *App) checkPicks(doc Document) error {
	if len(doc.Settings.Picks) == 0 {
		return nil
	}
	problem := a.Player.Problem
	if problem == nil || !doc.sameProblem(a.Doc) {
		var err error
		problem, err = engine.NewProblem(doc.Points, doc.Settings, nil)
		if err != nil {
			return err
		}
	}
	_, err := engine.NewRun(problem, doc.runSettings(problem), false, nil)
	return err
}

// WithPicksThatHold returns the work with only the picks before the first that is no mistake at its turn.
func (d Document) WithPicksThatHold(progress engine.Progress) (Document, error) {
	if len(d.Settings.Picks) == 0 {
		return d, nil
	}
	problem, err := engine.NewProblem(d.Points, d.Settings, progress)
	if err == nil {
		_, err = engine.NewRun(problem, d.runSettings(problem), false, progress)
	}
	if errors.Is(err, engine.ErrCanceled) {
		return d, err
	}
	count, isPick := engine.PicksBefore(err)
	if isPick {
		d.Settings.Picks = d.Settings.Picks[:count]
	}
	return d, nil // the card names any other fault once the work is open
}

// mostUnpicked bounds the run that the user's own is compared with.
const mostUnpicked = 100_000

// countUnpicked finds how many corrections the run takes without the picks.
func (p *Player) countUnpicked(progress engine.Progress) {
	doc := p.doc
	doc.Settings.Picks = nil
	run, err := p.newRun(doc, progress)
	if err == nil {
		err = run.Extend(mostUnpicked, progress)
	}
	if err == nil && run.End() == engine.Halted {
		p.unpicked = run.Len()
	}
}

// Unpicked returns after how many corrections PLA halts without the user's picks, or 0 if that is not known.
func (s State) Unpicked() int {
	if len(s.Settings.Picks) == 0 && s.Run != nil && s.Run.End() == engine.Halted {
		return s.Run.Len()
	}
	return s.unpicked
}
