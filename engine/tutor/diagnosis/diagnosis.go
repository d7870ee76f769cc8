// Package diagnosis explains the weights that a student's program printed: as the run on screen, as a right
// program with other conventions or an order of its own, or as a program with one slip.
//
// Start with [Check], and then see [search.explain], which has the order in which explanations are tried.
// trace.go compares weights to the printed digits, follow.go holds a run against the text, conventions.go
// lists the programs to try, ownorder.go finds the order of a random one, and pairs.go sets both runs side by side.
package diagnosis

import (
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/printout"
)

// A Verdict is the kind of explanation that a text has.
type Verdict string

const (
	Same        Verdict = "same"       // it is the run on screen
	Convention  Verdict = "convention" // it is right under other settings
	Valid       Verdict = "valid"      // each step corrects a mistake, in an order of its own
	Slipped     Verdict = "slip"       // one slip explains it
	Unexplained Verdict = "unexplained"
)

// A Cadence says when a program prints its weights.
type Cadence string

const (
	EachCorrection Cadence = "correction"
	EachVisit      Cadence = "visit"
	EachPass       Cadence = "pass"
	OnlyLast       Cadence = "last"      // at its end, and perhaps at its start
	Sometimes      Cadence = "sometimes" // at some steps, such as every tenth
)

// An Explanation is a program that prints the whole text.
type Explanation struct {
	tutor.Program
	// Changes name the program's settings that differ from those on screen, as scripts name them.
	Changes []string
	// Adopted are settings under which the page makes the same corrections, but for a slip. They may have picks
	// and a higher limit. Set names those of them that differ from the settings on screen.
	Adopted  engine.Settings
	Set      []string
	Cadence  Cadence
	OwnOrder bool // whether it takes the mistakes in an order that no setting gives
	Cyclic   bool // whether that order is the cycle, but from another point
	Steps    int  // corrections up to the text's last weights
	Mistakes int  // points that those weights get wrong
	// Apart is the first correction at which one of [Result.Others] differs from the explanation given, or 0 if none is known.
	Apart int

	trace *trace
	start []float64
	steps []step // the step that each row shows
}

// HasOwnStart reports whether the program starts from its first printed weights, as one with a random start does.
func (e Explanation) HasOwnStart() bool { return e.trace != nil && e.trace.ownStart }

// A Result is what a text shows about the program that printed it.
type Result struct {
	Verdict Verdict
	// Reading is how the text was read. If it does not fit the points, nothing but Line is set below.
	Reading *printout.Reading
	// Explanation has only a Cadence and Mistakes if the text is unexplained.
	Explanation
	// Others fit the text too. Beside an unexplained text they are slips of which it shows too little to be sure.
	Others []Explanation
	// Line is the first line, counted from 1, whose weights the run on screen does not reach next, or 0.
	Line int
	// Pairs are the last rows up to that line, or up to the end, each beside the run on screen.
	Pairs []Pair
	// Stray is set for an unexplained text of several rows.
	Stray Stray
	// Unmoved is whether the weights never leave the start, although that has mistakes.
	Unmoved bool
	// GoesRound is whether the last passes of a right program all end at the same weights, which have mistakes.
	GoesRound bool

	shown *trace  // the reading's rows
	x0    float64 // constant feature on screen
}

// A Stray is the first row that no right program prints after the rows before it, in any order.
type Stray struct {
	Line    int
	Point   int     // point that the row corrects although it was right or with another rate, or −1 if it corrects no one point
	Rate    float64 // multiple of y·x that the row adds, if that is not the one of the rows before, and else 0
	IsFirst bool    // whether no step before it could be followed
}

// Check explains a text, given the run on screen: its problem, its settings, and whether it is known to be separable.
// It refuses a text as [printout.Read] does, and points too many to write out.
func Check(text string, problem *engine.Problem, settings engine.Settings, separable bool, progress engine.Progress) (*Result, error) {
	readings, err := printout.Read(text, problem.Width(), progress)
	if err != nil {
		return nil, err
	}
	if !readings[0].Fits() {
		return &Result{Verdict: Unexplained, Reading: readings[0], Line: readings[0].Line(0)}, nil
	}
	if problem.Len() > engine.MaxDense/problem.Width() {
		return nil, &engine.Error{Code: "check-size", Format: "a run can be checked on at most %v values: points times weights", Args: []any{engine.MaxDense}}
	}
	s, err := newSearch(readings, problem, settings, separable, progress)
	if err != nil {
		return nil, err
	}
	result := s.result(s.explain())
	if s.meter.Stopped() {
		return nil, engine.ErrCanceled
	}
	return result, nil
}

// Recognizes reports, in a few milliseconds, whether a text is sure to be weights rather than points: it calls
// them so, or several of its rows in turn correct mistakes under the settings on screen.
func Recognizes(text string, problem *engine.Problem, settings engine.Settings) bool {
	const mostBytes, mostValues, mostReports = 20_000, 50_000, 10
	if len(text) > mostBytes {
		text = text[:strings.LastIndexByte(text[:mostBytes], '\n')+1]
	}
	if printout.NamesWeights(text, problem.Width()) {
		return true
	}
	readings, err := printout.Read(text, problem.Width(), nil)
	if err != nil || !readings[0].Fits() || problem.Len() > mostValues/problem.Width() {
		return false
	}
	reports := 0
	s, err := newSearch(readings, problem, settings, false, func(float64) bool {
		reports++
		return reports < mostReports
	})
	if err != nil {
		return false
	}
	long := s.long(s.traces)
	settings.Order, settings.Picks = engine.Cycle, nil
	asOnScreen := []candidate{{Program: tutor.Program{Settings: settings}}}
	return s.onScreen(long, wholeCadences) != nil || len(s.ownOrders(long, asOnScreen, s.walkCorrections)) > 0
}

// result makes the first of the explanations the verdict.
func (s *search) result(fits []Explanation) *Result {
	if len(fits) == 0 {
		return s.unexplained()
	}
	best := fits[0]
	r := &Result{Reading: best.trace.Reading, Explanation: s.adoptable(best)}
	r.GoesRound = best.Slip == "" && best.Cadence == EachPass && best.Mistakes > 0 && best.trace.lastRepeats() > 1 && s.comesBack(best)
	switch {
	case best.Slip != "":
		r.Verdict = Slipped
	case best.OwnOrder:
		r.Verdict = Valid
	case len(r.Set) > 0:
		r.Verdict = Convention
	default:
		r.Verdict = Same
	}
	for _, other := range fits[1:] {
		other.Apart = s.apart(best, other)
		// What changes nothing on these points is no explanation of its own.
		isAlike := other.Apart == 0 && !best.OwnOrder && !other.OwnOrder && other.trace == best.trace
		isIdle := isAlike && (r.Verdict == Same || other.Slip != "" && best.Slip == "")
		isNeedless := other.Slip != "" && other.addsTo(best) || slices.ContainsFunc(r.Others, other.addsTo)
		if !isIdle && !isNeedless && len(r.Others) < mostOthers {
			r.Others = append(r.Others, s.adoptable(other))
		}
	}
	s.compare(r, best.trace)
	return r
}

// addsTo reports whether e is a simpler explanation with something more, for which the text gives no reason.
func (e Explanation) addsTo(simpler Explanation) bool {
	lacks := func(change string) bool { return !slices.Contains(e.Changes, change) }
	isAlike := e.trace == simpler.trace && e.OwnOrder == simpler.OwnOrder && (simpler.Slip == "" || simpler.Slip == e.Slip)
	return isAlike && !slices.ContainsFunc(simpler.Changes, lacks)
}

// mostOthers bounds [Result.Others].
const mostOthers = 4

// unexplained says what can be said of a text that nothing explains, in the reading that makes most sense.
func (s *search) unexplained() *Result {
	best := s.traces[0]
	mistakes := func(t *trace) int { return s.mistakes(tutor.Program{Settings: s.settings}, t.last()) }
	// Weights that get every point wrong part the classes too, with their names swapped.
	parts := func(t *trace) bool { return slices.Contains([]int{0, len(s.x)}, mistakes(t)) }
	for _, t := range s.traces[1:] {
		if t.stray.row > best.stray.row || t.stray.row == best.stray.row && parts(t) && !parts(best) {
			best = t
		}
	}
	r := &Result{Verdict: Unexplained, Reading: best.Reading, Unmoved: s.isUnmoved(best)}
	r.Mistakes = mistakes(best)
	if best.moves(s.start()) <= 1 {
		r.Cadence = OnlyLast
	} else {
		k := min(best.stray.row, best.Len()-1)
		r.Stray = Stray{Line: best.Line(k), Point: best.stray.point, Rate: best.stray.rate}
		r.Stray.IsFirst = k == 0 || best.shows(k-1, s.start())
	}
	r.Others = s.suspects[:min(len(s.suspects), mostOthers)]
	s.compare(r, best)
	return r
}
