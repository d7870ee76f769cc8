package engine

// A meter counts work, in multiplications or their like, and calls a Progress
// after every reportEvery of them. Once that cancels, the meter stays stopped:
// loops then return early, and their results are void.
type meter struct {
	progress Progress
	done     float64 // the share to report
	work     int
	stopped  bool
}

// spend counts work and reports whether to go on.
func (m *meter) spend(work int) bool {
	if m.work += work; m.work >= reportEvery {
		m.report()
	}
	return !m.stopped
}

func (m *meter) report() {
	m.work = 0
	m.stopped = m.stopped || m.progress.Report(m.done) != nil
}
