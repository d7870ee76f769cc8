package problem

import (
	"slices"

	"plaviz/engine"
)

const (
	// Reach is the largest size of a coordinate.
	Reach = 5

	dim        = 2
	mostPoints = 6
)

// A source gives random numbers by SplitMix64. Those of math/rand may change with Go's version.
type source struct{ state uint64 }

// newSource returns the numbers of a seed, which differ from kind to kind.
func newSource(kind Kind, seed uint64) *source {
	s := &source{state: seed}
	for _, letter := range kind {
		s.state = s.next() + uint64(letter)
	}
	return s
}

func (s *source) next() uint64 {
	s.state += 0x9e3779b97f4a7c15
	x := s.state
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// between returns a whole number from least to most.
func (s *source) between(least, most int) int {
	return least + int(s.next()%uint64(most-least+1))
}

// A place is where a point may stand.
type place [dim]float64

// with returns the place as the learner sees it.
func (p place) with(x0 float64) []float64 { return []float64{x0, p[0], p[1]} }

// grid returns the places that pass a test.
func grid(suits func(place) bool) []place {
	var places []place
	for x1 := -Reach; x1 <= Reach; x1++ {
		for x2 := -Reach; x2 <= Reach; x2++ {
			if p := (place{float64(x1), float64(x2)}); suits(p) {
				places = append(places, p)
			}
		}
	}
	return places
}

// choose returns so many different places in random order. It reorders those that it is given.
func (s *source) choose(count int, places []place) []place {
	for i := range count {
		j := s.between(i, len(places)-1)
		places[i], places[j] = places[j], places[i]
	}
	return places[:count]
}

// rule returns whole weights of at most the given size. Through the origin their bias is 0.
func (s *source) rule(size int, x0 float64) []float64 {
	w := make([]float64, dim+1)
	for j := range w {
		w[j] = float64(s.between(-size, size))
	}
	if x0 == 0 {
		w[0] = 0
	}
	return w
}

// separablePoints returns points with a rule that separates them, or false if a class is missing.
func (s *source) separablePoints(count int, x0 float64) (points engine.Points, rule []float64, ok bool) {
	const ruleSize = 3
	rule = s.rule(ruleSize, x0)
	if rule[1] == 0 && rule[2] == 0 {
		return engine.Points{}, nil, false
	}
	offLine := grid(func(p place) bool { return engine.Dot(rule, p.with(x0)) != 0 })
	points, ok = labelled(s.choose(count, offLine), func(p place) bool { return engine.Dot(rule, p.with(x0)) > 0 })
	return points, rule, ok
}

// inseparablePoints returns points with random labels and the verdict on them, or false if a line separates them.
func (s *source) inseparablePoints(count int, settings engine.Settings) (engine.Points, engine.Verdict, bool) {
	// Without a bias, a point at the origin would forbid every line by itself.
	places := grid(func(p place) bool { return settings.X0 != 0 || p != place{} })
	points, ok := labelled(s.choose(count, places), func(place) bool { return s.between(0, 1) == 0 })
	if !ok {
		return points, engine.Verdict{}, false
	}
	problem, err := engine.NewProblem(points, settings, nil)
	if err != nil {
		return points, engine.Verdict{}, false
	}
	verdict, err := engine.Separate(problem, nil, nil)
	return points, verdict, err == nil && verdict.Answer == engine.Inseparable
}

// labelled returns the points at some places, or false if a class is missing.
func labelled(places []place, isPositive func(place) bool) (engine.Points, bool) {
	var x []float64
	var y []int8
	for _, p := range places {
		x = append(x, p[:]...)
		if isPositive(p) {
			y = append(y, +1)
		} else {
			y = append(y, -1)
		}
	}
	points, err := engine.NewPoints(dim, x, y)
	return points, err == nil && slices.Contains(y, +1) && slices.Contains(y, -1)
}
