package engine

import "slices"

// Without returns what the verdict on p becomes once point i is erased, if that takes no new search.
// ok is false if the point is part of the evidence, and for standardized features, which all move with it.
//
// The erased point may have been the only one against a target. WF is then not that target, as it would be from [Separate].
func (v Verdict) Without(p *Problem, i int) (rest Verdict, ok bool) {
	// The points that hold up the widest separator all have the margin ρ, but for rounding.
	const beyond = 1 + 1e-6
	switch {
	case p.space.Mean != nil, v.Answer == Undecided, i == v.Farthest, slices.Contains(v.Witness, i):
		return Verdict{}, false
	case v.Answer == Separable && p.rows.Dot(i, v.WF) <= beyond*v.Rho:
		return Verdict{}, false
	}
	renumbered := func(point int) int {
		if point > i {
			return point - 1
		}
		return point
	}
	v.Farthest, v.Nearest = renumbered(v.Farthest), renumbered(v.Nearest)
	v.Witness = slices.Clone(v.Witness)
	for k, point := range v.Witness {
		v.Witness[k] = renumbered(point)
	}
	return v, true
}
