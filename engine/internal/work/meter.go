// Package work lets long computations report their progress and be canceled.
//
// Work means arithmetic, counted in multiplications or their like. A cost is the work of one
// thing, and a budget is the most work that a search may do. Loops call [Meter.Spend] with their costs.
package work

import "iter"

// ReportEvery is the work between two reports, in multiplications or their like.
const ReportEvery = 1 << 17

// A Meter counts work, and reports after every [ReportEvery] of it. Once a report
// cancels, the meter stays stopped: loops then return early, and their results are void.
type Meter struct {
	// Done is the share of the whole that the next report gives.
	Done float64

	progress   func(done float64) bool
	unreported int  // work since the last report
	stopped    bool // whether a report has canceled the work
}

// NewMeter returns a meter that stops when progress returns false. A nil progress never does.
func NewMeter(progress func(done float64) bool) *Meter { return &Meter{progress: progress} }

// Resume lets a meter go on, reporting to another function.
func (m *Meter) Resume(progress func(done float64) bool) {
	m.progress = progress
	m.stopped = false
}

// Spend counts work and reports whether to go on.
func (m *Meter) Spend(work int) bool {
	m.unreported += work
	if m.unreported >= ReportEvery {
		m.report()
	}
	return !m.stopped
}

// Blocks cuts n items, each of some cost, into ranges from … to, and counts the work of each. It ends early if the meter stops.
//
// A loop over a million items should be a function that is not inlined, and is called for each block. A browser
// first runs WebAssembly unoptimized, and switches to the quick code only at the next call.
func (m *Meter) Blocks(n, cost int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		size := max(ReportEvery/4/cost, 1)
		for from := 0; from < n && !m.stopped; from += size {
			to := min(from+size, n)
			if !yield(from, to) {
				return
			}
			m.Spend((to - from) * cost)
		}
	}
}

// Stopped reports whether the work was canceled.
func (m *Meter) Stopped() bool { return m.stopped }

// report stays a call, so that Spend is small enough to be inlined into the loops.
//
//go:noinline
func (m *Meter) report() {
	m.unreported = 0
	if m.progress != nil && !m.stopped {
		m.stopped = !m.progress(m.Done)
	}
}
