package document

import (
	"errors"

	"plaviz/engine"
)

// WithPicksThatHold returns the work with only the picks before the first that is no mistake at its turn.
func (d Document) WithPicksThatHold(progress engine.Progress) (Document, error) {
	err := d.CheckPicks(nil, progress)
	if errors.Is(err, engine.ErrCanceled) {
		return d, err
	}
	count, isPick := engine.PicksBefore(err)
	if isPick {
		d.Settings.Picks = d.Settings.Picks[:count]
	}
	return d, nil // the card names any other fault once the work is open
}

// CheckPicks returns an error unless each pick is a mistake at its turn. problem is the document's, or nil if that is not at hand.
func (d Document) CheckPicks(problem *engine.Problem, progress engine.Progress) (err error) {
	if len(d.Settings.Picks) == 0 {
		return nil
	}
	if problem == nil {
		problem, err = engine.NewProblem(d.Points, d.Settings, progress)
		if err != nil {
			return err
		}
	}
	_, err = engine.NewRun(problem, d.RunSettings(problem), false, progress)
	return err
}
