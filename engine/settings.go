package engine

import (
	"slices"

	"plaviz/engine/internal/arithmetic"
)

// Order says which mistake is corrected next.
type Order string

const (
	Cycle    Order = "cycle"    // in file order, going on after the corrected point
	Shuffled Order = "shuffled" // the same over one random permutation
	Random   Order = "random"   // any present mistake, each as likely
	First    Order = "first"    // from the first point again each time
)

func (o Order) hasPasses() bool { return o == Cycle || o == Shuffled }

// Zero says what w·x = 0 means.
type Zero string

const (
	ZeroMistake  Zero = "mistake"  // a tie is always wrong, as at Caltech and in scikit-learn
	ZeroNegative Zero = "negative" // a tie reads as −1, as at NTU
	ZeroPositive Zero = "positive" // a tie reads as +1
)

// Wrong reports whether a point with label y and margin y·w·x is a mistake. It is for
// weights that no run has, such as those between two steps. For a step, use [Run.Judge].
func (z Zero) Wrong(margin float64, y int) bool { return z.tie().Wrong(margin, y) }

// tie returns the class that a score of 0 reads as.
func (z Zero) tie() arithmetic.Tie {
	switch z {
	case ZeroNegative:
		return -1
	case ZeroPositive:
		return +1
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
	LeastSquares bool      // whether to start from the weights of linear regression
	Weights      []float64 // weights to start from otherwise, the bias first; nil for zero
}

const (
	// MaxLimit is the most corrections that a run may make.
	MaxLimit = 10_000_000
	// NoisyLimit is the default limit for a run that is not known to halt.
	NoisyLimit = 1000
	// MaxPicks is the most corrections that may be chosen in [Settings.Picks].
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
	// Limit is the most corrections. 0 means MaxLimit where the run must halt or Passes applies, and else NoisyLimit.
	Limit int
	// Patience, if not 0, makes Random draw with replacement and stop after this many right points in a row.
	Patience int
	// Pocket also keeps the weights with the fewest mistakes so far.
	Pocket bool
	// Standardize learns on features of mean 0 and deviation 1.
	Standardize bool
	// Seed decides the permutation of Shuffled and the draws of Random.
	Seed       uint64
	Arithmetic Arithmetic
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
	Update    Update
	// FixedBias keeps the bias at its starting value. The run then need not halt, even on separable points.
	FixedBias bool
	Bias      Bias
}

// DefaultSettings returns plain cyclic PLA from w = 0, in float arithmetic.
func DefaultSettings() Settings {
	return Settings{Order: Cycle, Zero: ZeroMistake, Eta: 1, X0: 1, Seed: 1, Update: ByLabel, Bias: BiasFirst}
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
	case s.Update != "" && s.Update != ByLabel && !s.Update.HasOutputs():
		return refuse("update", "update must be label, error or bipolar")
	case s.Update.HasOutputs() && s.Zero == ZeroMistake:
		return refuse("update-tie", "target − output needs an output for a score of 0, so zero must be negative or positive")
	case s.Bias != "" && s.Bias != BiasFirst && s.Bias != BiasLast && s.Bias != Threshold:
		return refuse("bias", "bias must be first, last or threshold")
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

// maxPasses returns the most passes that a run may make, or 0 if they are not limited.
func (s Settings) maxPasses() int {
	if !s.Order.hasPasses() {
		return 0
	}
	return s.Passes
}

// keepsAverage reports whether a run keeps an average, which needs passes.
func (s Settings) keepsAverage() bool { return s.Average && s.Order.hasPasses() }

// mustHalt reports whether the convergence theorem applies.
func (s Settings) mustHalt(separable bool) bool { return separable && !s.FixedBias }

// rule returns how the run judges and corrects.
func (s Settings) rule() arithmetic.Rule {
	return arithmetic.Rule{Tie: s.Zero.tie(), Eta: s.Rate(), FixedBias: s.FixedBias}
}

// limitFor returns the most corrections that a run may make.
func (s Settings) limitFor(separable bool) int {
	switch {
	case s.Limit > 0:
		return s.Limit
	case s.mustHalt(separable) || s.maxPasses() > 0:
		return MaxLimit
	}
	return NoisyLimit
}
