package engine

// Train runs PLA to its end on the points given as rows (x1 … xd, y). It is
// [FromRows], [NewProblem], [Separate], [NewRun] and [Run.Extend] in one call.
func Train(rows [][]float64, s Settings) (*Run, error) {
	points, err := FromRows(rows)
	if err != nil {
		return nil, err
	}
	problem, err := NewProblem(points, s, nil)
	if err != nil {
		return nil, err
	}
	// Only a limit of 0 without a number of passes depends on the verdict.
	var verdict Verdict
	if s.Limit == 0 && s.maxPasses() == 0 {
		verdict, err = Separate(problem, nil, nil)
		if err != nil {
			return nil, err
		}
	}
	run, err := NewRun(problem, s, verdict.Answer == Separable, nil)
	if err != nil {
		return nil, err
	}
	if err := run.Extend(run.Limit(), nil); err != nil {
		return nil, err
	}
	return run, nil
}
