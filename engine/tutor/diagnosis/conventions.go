package diagnosis

import (
	"math"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// A candidate is a program to try, with the names of the settings in which it differs from those on screen.
type candidate struct {
	tutor.Program
	changes []string
}

// usualRates are tried besides the rates that the text suggests.
var usualRates = []float64{1, 0.1, 0.5, 0.01, 0.2, 0.05, 2, 0.02, 0.25, 0.001}

// usualX0 are the constant features of textbooks: a bias, none, and a threshold.
var usualX0 = []float64{1, 0, -1}

// mostChangesFromOnes keeps the programs that start from ones few, since each may fit by chance. The start is one change.
const mostChangesFromOnes = 3

// conventions returns the right programs that are worth trying on some traces, those with the fewest changes first.
func (s *search) conventions(traces []*trace) []candidate {
	base := s.settings
	base.Picks = nil
	programs := []tutor.Program{{Settings: base}}
	rates, x0s := s.suggested(traces)
	programs = vary(programs, []engine.Zero{engine.ZeroMistake, engine.ZeroNegative, engine.ZeroPositive},
		func(p *tutor.Program, zero engine.Zero) { p.Settings.Zero = zero })
	programs = vary(programs, []engine.Order{engine.Cycle, engine.First},
		func(p *tutor.Program, order engine.Order) { p.Settings.Order = order })
	programs = vary(programs, slices.Concat([]float64{base.Rate(), base.Eta, 2 * base.Eta}, rates, usualRates), setRate)
	programs = vary(programs, slices.Concat([]float64{base.X0}, usualX0, x0s),
		func(p *tutor.Program, x0 float64) { p.Settings.X0 = x0 })
	programs = vary(programs, []bool{false, true}, func(p *tutor.Program, on bool) { p.Settings.FixedBias = on })
	programs = vary(programs, []bool{false, true}, func(p *tutor.Program, on bool) { p.Settings.Repeat = on })
	programs = vary(programs, []engine.Arithmetic{engine.Exact, engine.Float, biasAddedLast}, setArithmetic)
	if !traces[0].ownStart {
		programs = vary(programs, s.starts(), func(p *tutor.Program, start *engine.Start) { p.Settings.Start = *start })
	}
	var byCost [16][]candidate
	for _, p := range programs {
		if isPointless(p, base) {
			continue
		}
		c := candidate{p, changesTo(p, s.settings)}
		if c.startsFromOnes() && (c.cost() > mostChangesFromOnes || c.hasChange("x0") || c.hasChange("fixedBias")) {
			continue
		}
		byCost[c.cost()] = append(byCost[c.cost()], c)
	}
	return slices.Concat(byCost[:]...)
}

// starts returns the start on screen, and then the usual ones that differ from it: all zeros and all ones.
func (s *search) starts() []*engine.Start {
	starts, onScreen := []*engine.Start{&s.settings.Start}, s.start()
	if slices.ContainsFunc(onScreen, func(v float64) bool { return v != 0 }) {
		starts = append(starts, &engine.Start{})
	}
	if ones := slices.Repeat([]float64{1}, len(onScreen)); !slices.Equal(onScreen, ones) {
		starts = append(starts, &engine.Start{Weights: ones})
	}
	return starts
}

// cost counts the changes, without those that the others bring about.
func (c candidate) cost() int {
	cost := len(c.changes)
	if c.hasChange("picks") {
		cost--
	}
	if c.BiasLast {
		cost++
	}
	return cost
}

func (c candidate) hasChange(name string) bool { return slices.Contains(c.changes, name) }

// startsFromOnes reports whether the start is a guess, which only a right program in a set order can bear out.
func (c candidate) startsFromOnes() bool {
	return c.hasChange("start") && c.Settings.Start.Weights != nil
}

// isPointless reports whether a program only does what a simpler one does.
func isPointless(p tutor.Program, base engine.Settings) bool {
	s := p.Settings
	// A bias that moves without η looks like this x0 for a while, which no course uses.
	isMissingRate := s.X0 != base.X0 && !slices.Contains(usualX0, s.X0) && math.Abs(math.Abs(s.X0)*s.Eta-1) < noise
	return s.FixedBias != base.FixedBias && s.X0 != base.X0 && s.X0 != -1 || isMissingRate
}

// vary returns each program with each of the values, of which it drops the duplicates.
func vary[T comparable](programs []tutor.Program, values []T, set func(*tutor.Program, T)) (varied []tutor.Program) {
	for i, v := range values {
		if slices.Index(values, v) < i {
			continue
		}
		for _, p := range programs {
			set(&p, v)
			varied = append(varied, p)
		}
	}
	return varied
}

// biasAddedLast stands for float arithmetic in which the bias is added last.
const biasAddedLast engine.Arithmetic = "last"

func setArithmetic(p *tutor.Program, arithmetic engine.Arithmetic) {
	p.BiasLast = arithmetic == biasAddedLast
	if (arithmetic == engine.Exact) != (p.Settings.Arithmetic == engine.Exact) {
		p.Settings.Arithmetic = arithmetic
		if p.BiasLast {
			p.Settings.Arithmetic = engine.Float
		}
	}
}

// setRate makes a correction add a multiple of y·x. It keeps η where another way to write the update gives that multiple.
func setRate(p *tutor.Program, rate float64) {
	s := &p.Settings
	hasOutputs := s.Zero != engine.ZeroMistake
	switch {
	case hasOutputs && rate == 2*s.Eta:
		s.Update = engine.Bipolar
	case !hasOutputs && s.Update.HasOutputs() || s.Update == engine.Bipolar && rate == s.Eta:
		s.Update = engine.ByLabel
	}
	if s.Rate() != rate {
		s.Eta = rate / (s.Rate() / s.Eta)
	}
}

// changesTo names the settings in which a program differs from those on screen.
func changesTo(p tutor.Program, screen engine.Settings) (changes []string) {
	s := p.Settings
	note := func(name string, differs bool) {
		if differs {
			changes = append(changes, name)
		}
	}
	note("zero", s.Zero != screen.Zero)
	note("order", s.Order != screen.Order)
	note("repeat", s.Repeat != screen.Repeat)
	note("update", s.Update != screen.Update)
	note("eta", s.Eta != screen.Eta)
	note("x0", s.X0 != screen.X0)
	note("fixedBias", s.FixedBias != screen.FixedBias)
	note("start", s.Start.LeastSquares != screen.Start.LeastSquares || !slices.Equal(s.Start.Weights, screen.Start.Weights))
	note("arithmetic", s.Arithmetic != screen.Arithmetic)
	note("limit", s.Limit != screen.Limit)
	note("passes", s.Passes != screen.Passes)
	note("picks", !slices.Equal(s.Picks, screen.Picks))
	return changes
}

// suggested returns the rates and the x0 with which the first change in a trace would be the correction of one point.
// It adds the rates that would make that change the first pass, or the whole, of the run on screen.
func (s *search) suggested(traces []*trace) (rates, x0s []float64) {
	const mostRates, mostX0 = 4, 1
	for _, t := range traces {
		from, k := s.startOf(t, s.settings), 0
		for t.shows(k, from) {
			k++
		}
		if k == t.Len() {
			continue
		}
		for _, direction := range s.screenDirections() {
			if rate, found := t.multiple(k, from, direction); found && rate > 0 {
				rates = append(rates, rate)
			}
		}
		for i := 0; i < len(s.x) && s.spend(s.visitCost()); i++ {
			rate, found := t.multiple(k, from, s.x[i])
			rate *= float64(s.y[i])
			if !found || rate <= 0 || slices.Contains(rates, rate) && len(x0s) > 0 {
				continue
			}
			rates = append(rates, rate)
			x0 := shortest((t.rows[k][0]-from[0])/rate*float64(s.y[i]), t.tolerance[k][0]/rate)
			// Some x0 suits any one change of the bias, so another change must bear it out.
			if t.moves(from) > 1 && !slices.Contains(usualX0, x0) && math.Abs(x0) <= engine.MaxValue {
				x0s = append(x0s, x0)
			}
		}
	}
	rates = slices.DeleteFunc(slices.Compact(rates), func(rate float64) bool {
		return slices.Contains(usualRates, rate) || !(2/engine.MaxValue <= rate && rate <= engine.MaxValue)
	})
	return rates[:min(len(rates), mostRates)], x0s[:min(len(x0s), mostX0)]
}

// screenDirections returns how far the run on screen has moved, for a rate of 1, after its first pass and after all that is known of it.
func (s *search) screenDirections() (directions [][]float64) {
	run, firstPass := s.screen, 0
	for run.HasPasses() && firstPass < run.Len() && run.Pass(firstPass+1) == 1 {
		firstPass++
	}
	for _, t := range []int{firstPass, run.Len()} {
		direction := run.Weights(t)
		for j, v := range s.start() {
			direction[j] = (direction[j] - v) / s.settings.Rate()
		}
		directions = append(directions, direction)
	}
	return directions
}

// multiple returns the shortest number m for which from + m·direction prints as row k, the bias aside.
func (t *trace) multiple(k int, from, direction []float64) (m float64, found bool) {
	low, high := math.Inf(-1), math.Inf(1)
	for j := 1; j < len(from) && low <= high; j++ {
		change, tolerance := t.rows[k][j]-from[j], t.tolerance[k][j]
		if direction[j] == 0 {
			if !(math.Abs(change) <= tolerance) {
				return 0, false
			}
			continue
		}
		a, b := (change-tolerance)/direction[j], (change+tolerance)/direction[j]
		low, high = max(low, min(a, b)), min(high, max(a, b))
	}
	if !(low <= high) || math.IsInf(high-low, 0) {
		return 0, false
	}
	return shortest((low+high)/2, (high-low)/2), true
}

// shortest returns the number with the fewest digits that is within a tolerance of v.
func shortest(v, tolerance float64) float64 {
	if math.Abs(v) <= tolerance {
		return 0
	}
	for decimals := range 16 {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', decimals, 64), 64)
		if math.Abs(rounded-v) <= tolerance {
			return rounded
		}
	}
	return v
}
