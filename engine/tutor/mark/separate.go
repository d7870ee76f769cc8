package mark

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// The slips in separating points. The others are [tutor.Tie] and [tutor.BiasSign].
const (
	Swapped  tutor.Slip = "swapped"   // finds a right line, with ○ on its negative side
	NoLine   tutor.Slip = "no-line"   // gives 0 for every weight but the bias
	BiasLast tutor.Slip = "bias-last" // types a right bias last, where it is written first
	Shifted  tutor.Slip = "shifted"   // finds right weights but for the bias
	OneClass tutor.Slip = "one-class" // picks points of one class only
	TooMany  tutor.Slip = "too-many"  // picks points that forbid a line, but more than it takes
)

// MarkSeparator marks weights that are to get every point right, with none
// on their line. The result's Points are those that they get wrong.
func (p Points) MarkSeparator(w []float64) Result {
	p.Settings.Zero = engine.ZeroMistake // a tie that reads as a class could let weights pass where no line separates
	wrong := p.Mistakes(w)
	if wrong == nil {
		return Result{Right: true}
	}
	opposite := make([]float64, len(w))
	for j := range w {
		opposite[j] = -w[j]
	}
	isOffLine := func(i int) bool { return p.Score(w, i) != 0 }
	hasLine := slices.ContainsFunc(w[1:], func(weight float64) bool { return weight != 0 })
	result := Result{Points: wrong}
	switch {
	case !hasLine:
		result.Slip = NoLine
	case !slices.ContainsFunc(wrong, isOffLine):
		result.Slip = tutor.Tie
	case p.Mistakes(opposite) == nil:
		result.Slip = Swapped
	case p.Mistakes(slices.Concat(opposite[:1], w[1:])) == nil:
		result.Slip = tutor.BiasSign
	case p.Settings.X0 == 0: // the other slips are about the bias
	case p.Settings.Bias.InFront() && p.Mistakes(slices.Concat(w[len(w)-1:], w[:len(w)-1])) == nil:
		result.Slip = BiasLast
	case p.someBiasSeparates(w):
		result.Slip = Shifted
	}
	return result
}

// someBiasSeparates reports whether w scores every ○ above every ×, so that sliding its line would separate them.
func (p Points) someBiasSeparates(w []float64) bool {
	scores := map[int][]float64{}
	for i, y := range p.Y {
		scores[y] = append(scores[y], p.Score(w, i))
	}
	return len(scores) == 2 && slices.Min(scores[+1]) > slices.Max(scores[-1])
}

// MostForbidding returns how many points it takes at most to forbid every line.
// By Carathéodory's theorem that is one more than there are weights to choose.
func (p Points) MostForbidding() int {
	if p.Settings.X0 == 0 {
		return len(p.X[0])
	}
	return len(p.X[0]) + 1
}

// MarkForbidding marks a few points that no line is to separate. If one does, the result's W is its weights.
func (p Points) MarkForbidding(picked []int) (Result, error) {
	var rows [][]float64
	classes := map[int]bool{}
	for _, i := range picked {
		rows = append(rows, append(slices.Clone(p.X[i][1:]), float64(p.Y[i])))
		classes[p.Y[i]] = true
	}
	verdict, err := separate(rows, p.Settings.X0)
	switch {
	case err != nil:
		return Result{}, err
	case verdict.Answer == engine.Inseparable && len(picked) > p.MostForbidding():
		return Result{Slip: TooMany}, nil
	case verdict.Answer == engine.Inseparable:
		return Result{Right: true}, nil
	case len(classes) == 1 && p.Settings.X0 != 0: // through the origin, one class can forbid every line
		return Result{Slip: OneClass}, nil
	}
	return Result{W: verdict.WF}, nil
}

func separate(rows [][]float64, x0 float64) (engine.Verdict, error) {
	points, err := engine.FromRows(rows)
	if err != nil {
		return engine.Verdict{}, err
	}
	s := engine.DefaultSettings()
	s.X0 = x0
	problem, err := engine.NewProblem(points, s, nil)
	if err != nil {
		return engine.Verdict{}, err
	}
	return engine.Separate(problem, nil, nil)
}
