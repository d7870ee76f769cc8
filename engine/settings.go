package engine

// Order says which mistake is corrected next.
type Order string

const (
	Cycle    Order = "cycle"    // file order, going on after the corrected point
	Shuffled Order = "shuffled" // the same, over one random permutation
	Random   Order = "random"   // uniform among the present mistakes
	First    Order = "first"    // from the first point again each time
)

// Zero says what w·x = 0 means.
type Zero string

const (
	ZeroMistake  Zero = "mistake"  // always wrong (Caltech, scikit-learn)
	ZeroNegative Zero = "negative" // reads as −1 (NTU)
	ZeroPositive Zero = "positive" // reads as +1
)

// Wrong reports whether a point with label y and margin y·w·x is a mistake.
func (z Zero) Wrong(margin float64, y int) bool {
	if margin != 0 {
		return margin < 0
	}
	return !(z == ZeroNegative && y < 0 || z == ZeroPositive && y > 0)
}

// Start gives the weights at t = 0. The zero value starts from w = 0.
type Start struct {
	LeastSquares bool      // start from the weights of linear regression
	Weights      []float64 // else from these d+1 weights, if any
}

const (
	// MaxLimit is the most corrections that a run may make.
	MaxLimit = 10_000_000
	// NoisyLimit is the default limit for points not known to be separable.
	NoisyLimit = 1000
)

// Settings are all that a run depends on besides its points. Begin with [DefaultSettings].
type Settings struct {
	Order       Order
	Zero        Zero
	Repeat      bool    // correct the same point until it is right
	Eta         float64 // η in w ← w + η·y·x
	X0          float64 // the constant feature; 0 puts the line through the origin
	Start       Start
	Limit       int  // most corrections; 0 means MaxLimit on separable points, else NoisyLimit
	Patience    int  // with Random: draw with replacement, and stop after this many right in a row; 0 is off
	Pocket      bool // also keep the weights with the fewest mistakes so far
	Standardize bool // learn on features of mean 0 and deviation 1
	Seed        uint64
}

// DefaultSettings returns plain cyclic PLA from w = 0.
func DefaultSettings() Settings {
	return Settings{Order: Cycle, Zero: ZeroMistake, Eta: 1, X0: 1, Seed: 1}
}

// Check returns an [Error] for the first setting that is invalid for points of dim features.
func (s Settings) Check(dim int) error {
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
	case s.Start.Weights != nil && (len(s.Start.Weights) != dim+1 || !allInRange(s.Start.Weights)):
		return refuse("start", "start needs %v numbers between −1e100 and 1e100, the bias first", dim+1)
	}
	return nil
}
