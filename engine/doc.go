// Package engine is the mathematics of the perceptron learning algorithm (PLA),
// in any dimension and in the notation of Machine Learning Foundations.
//
// [Train] goes from rows and settings to a finished run. [LecturePLA] is the same
// algorithm on one screen, and the place to begin reading.
//
// [Points] are labelled examples. A [Problem] is those points as the learner
// sees them, with x0 in front. A [Run] corrects mistakes on a problem, and
// [Separate] decides whether it must halt.
//
// # Words
//
// The score of a point is w·x, and its margin is y·w·x. A tie is a score of 0. [Run.Judge] gives
// both numbers, and says whether the point is a mistake. A step is the correction of one mistake,
// and w_t are the weights after t steps. A visit looks at one point, a pass visits them all,
// and a place is a point's turn in a pass. A pick is a mistake that the user chose to correct.
//
// # The files
//
//   - points, problem, space: the points, and how the learner sees them
//   - learner, order: find a mistake, and correct it
//   - run, start: the loop, how it starts and how it ends
//   - history, replay: store steps, and revisit them
//   - pocket, average: follow a run, and keep its best step and its mean weights
//   - notation, repetition: how a textbook writes a run; passes that come again
//   - route, passes, visits, alphas: work out passes, visits and α from the corrected points
//   - judge, noise, mistakes, measures: what a step says about one point, and about all
//   - verdict, witness, proof: whether a line separates the points, and the bound on the steps
//   - transform, terms: features made by formulas
//
// The inner loops and the solvers are under internal. There, arithmetic/mistake.go is the one place that
// says what a mistake is. search/tuned.go chooses among the fast ways to find one, each of which makes
// the textbook's corrections bit for bit.
//
// # Reproducible results
//
// Every result is a pure function of its arguments, with the same bits on every
// machine: sums go left to right, and each product is wrapped in float64(…),
// which forbids the compiler to fuse it with the addition.
package engine
