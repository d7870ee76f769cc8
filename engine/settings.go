package engine

import (
	"slices"

	"plaviz/engine/internal/arithmetic"
)

// Order says which mistake is corrected next.
type Order string

const (
	Cycle    Order = "cycle"    // Cycle takes the points in file order, going on after the corrected one.
	Shuffled Order = "shuffled" // Shuffled does the same over one random permutation.
	Random   Order = "random"   // Random picks uniformly among the present mistakes.
	First    Order = "first"    // First begins at the first point again each time.
)

func (o Order) hasPasses() bool { return o == Cycle || o == Shuffled }

// Zero says what w·x = 0 means.
type Zero string

const (
	ZeroMistake  Zero = "mistake"  // A tie is always wrong, as at Caltech and in scikit-learn.
	ZeroNegative Zero = "negative" // A tie reads as −1, as at NTU.
	ZeroPositive Zero = "positive" // A tie reads as +1.
)

// Wrong reports whether a point with label y and margin y·w·x is a mistake.
func (z Zero) Wrong(margin float64, y int) bool {
	if margin != 0 {
		return margin < 0
	}
	return !(z == ZeroNegative && y < 0 || z == ZeroPositive && y > 0)
}

func (z Zero) ties() arithmetic.Ties {
	return arithmetic.Ties{NegativeWrong: z.Wrong(0, -1), PositiveWrong: z.Wrong(0, +1)}
}

// label returns the class that a score stands for, or 0 if it stands for neither.
func (z Zero) label(score float64) int {
	switch {
	case !z.Wrong(score, +1):
		return +1
	case !z.Wrong(-score, -1):
		return -1
	}
	return 0
}

// Arithmetic says how a run adds and multiplies. The zero value means [Float].
type Arithmetic string

const (
	// Float is float64, summed left to right, as a student's program has it.
	Float Arithmetic = "float"
	// Exact makes the corrections that decimal arithmetic by hand makes, so that 0.06 − 0.06
	// is 0. Where the numbers do not allow that, the run is Float, and [Run.Exact] says so.
	Exact Arithmetic = "exact"
)

// Start gives the weights at t = 0. The zero value starts from w = 0.
type Start struct {
	LeastSquares bool      // LeastSquares starts from the weights of linear regression.
	Weights      []float64 // Otherwise the run starts from these, the bias first, if they are set.
}

const (
	// MaxLimit is the most corrections that a run may make.
	MaxLimit = 10_000_000
	// NoisyLimit is the default limit for points not known to be separable.
	NoisyLimit = 1000
	// MaxPicks is the most corrections that may be chosen by hand.
	MaxPicks = 10_000
)

// Settings are all that a run depends on besides its points. Begin with [DefaultSettings].
type Settings struct {
	Order Order
	Zero  Zero
	// Repeat corrects the same point until it is right.
	Repeat bool
	// Eta is η in w ← w + η·y·x.
	Eta float64
	// X0 is the constant feature. With 0 the line passes through the origin.
	X0    float64
	Start Start
	// Limit is the most corrections. 0 means MaxLimit on separable points or where Passes applies, and else NoisyLimit.
	Limit int
	// Patience, if not 0, makes Random draw with replacement and stop after this many right points in a row.
	Patience int
	// Pocket also keeps the weights with the fewest mistakes so far.
	Pocket bool
	// Standardize learns on features of mean 0 and deviation 1.
	Standardize bool
	Seed        uint64
	Arithmetic  Arithmetic
	// Picks are the points of the first corrections, counted from 0. Each must be a mistake
	// at its turn. Then Order takes over, and a cycle goes on after the last of them.
	Picks []int
	// Passes, if not 0, stops Cycle and Shuffled after this many passes over the points.
	Passes int
	// Average makes Cycle and Shuffled also keep the mean of the weights after every visit.
	Average bool
	// Transform, if not empty, is formulas for [ParseTransform]. The learner sees x0 and then
	// their values, which are what Standardize applies to.
	Transform []string
}

// DefaultSettings returns plain cyclic PLA from w = 0, in float arithmetic.
func DefaultSettings() Settings {
	return Settings{Order: Cycle, Zero: ZeroMistake, Eta: 1, X0: 1, Seed: 1}
}

// Width returns the number of weights for points of dim features, the bias included.
func (s Settings) Width(dim int) int {
	if len(s.Transform) > 0 {
		return len(s.Transform) + 1
	}
	return dim + 1
}

// Check returns an [Error] for the first setting that is invalid for points of dim features.
func (s Settings) Check(dim int) error {
	if _, err := ParseTransform(s.Transform, dim); err != nil {
		return err
	}
	switch {
	case s.Order != Cycle && s.Order != Shuffled && s.Order != Random && s.Order != First:
		return refuse("order", "order must be cycle, shuffled, random or first")
	case s.Zero != ZeroMistake && s.Zero != ZeroNegative && s.Zero != ZeroPositive:
		return refuse("zero", "zero must be mistake, negative or positive")
	case !(1/MaxValue <= s.Eta && s.Eta <= MaxValue):
		return refuse("eta", "η must be a positive number between 1e-100 and 1e100")
	case !allInRange([]float64{s.X0}):
		return refuse("x0", "x0 must be a number between −1e100 and 1e100")
	case s.Limit < 0 || s.Limit > MaxLimit:
		return refuse("limit", "limit must be a whole number from 0 to %v", MaxLimit)
	case s.Patience < 0 || s.Patience > MaxLimit:
		return refuse("patience", "patience must be a whole number from 0 to %v", MaxLimit)
	case s.Passes < 0 || s.Passes > MaxLimit:
		return refuse("passes", "passes must be a whole number from 0 to %v", MaxLimit)
	case s.Start.Weights != nil && (len(s.Start.Weights) != s.Width(dim) || !allInRange(s.Start.Weights)):
		return refuse("start", "start needs %v numbers between −1e100 and 1e100, the bias first", s.Width(dim))
	case s.Arithmetic != "" && s.Arithmetic != Float && s.Arithmetic != Exact:
		return refuse("arithmetic", "arithmetic must be exact or float")
	case len(s.Picks) > MaxPicks || len(s.Picks) > 0 && slices.Min(s.Picks) < 0:
		return refuse("picks", "picks must be a list of at most %v rows", MaxPicks)
	}
	return nil
}

// mostPasses returns the most passes that a run may make, or 0 if they are not limited.
func (s Settings) mostPasses() int {
	if !s.Order.hasPasses() {
		return 0
	}
	return s.Passes
}

// limitFor returns the most corrections that a run may make.
func (s Settings) limitFor(separable bool) int {
	switch {
	case s.Limit > 0:
		return s.Limit
	case separable || s.mostPasses() > 0:
		return MaxLimit
	}
	return NoisyLimit
}
