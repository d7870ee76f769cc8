package table

import "plaviz/engine"

// reportEvery is about a millisecond in wasm. One unit of work is reading a byte.
const reportEvery = 1 << 15

// A meter counts work and reports it. Once canceled, it stays so.
type meter struct {
	progress engine.Progress
	work     int
	done     float64
	told     float64 // This is the most that was reported. A second sheet or file starts anew, but the bar must not go back.
	err      error
}

// spend counts work, and reports whether to go on.
func (m *meter) spend(work int) bool {
	m.work += work
	if m.work >= reportEvery {
		m.report()
	}
	return m.err == nil
}

// report is rare, and a copy of it in every loop would make the page larger.
//
//go:noinline
func (m *meter) report() {
	m.work = 0
	if m.err == nil {
		m.told = max(m.told, m.done)
		m.err = m.progress.Report(m.told)
	}
}

// part returns the progress of a stage that goes from one share of the whole to another.
func part(whole engine.Progress, from, to float64) engine.Progress {
	return func(done float64) bool { return whole.Report(from+done*(to-from)) == nil }
}
