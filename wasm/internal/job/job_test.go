package job

import (
	"slices"
	"testing"

	"plaviz/engine"
)

// counting reports n times, and logs each slice and how it ended.
func counting(log *[]string, name string, n int) func(engine.Progress) {
	return func(progress engine.Progress) {
		for i := range n {
			*log = append(*log, name)
			if !progress(float64(i+1) / float64(n)) {
				*log = append(*log, name+" canceled")
				return
			}
		}
		*log = append(*log, name+" done")
	}
}

func TestAJobRunsOneSliceAtATime(t *testing.T) {
	var s Slot
	var log []string
	s.Start(counting(&log, "a", 2))
	if log != nil || !s.Busy() {
		t.Fatalf("after Start: %v, busy %v", log, s.Busy())
	}
	s.Resume()
	if len(log) != 1 || s.Done() != 0.5 {
		t.Fatalf("after one slice: %v, done %v", log, s.Done())
	}
	s.Resume()
	s.Resume()
	if !slices.Equal(log, []string{"a", "a", "a done"}) || s.Busy() || s.Done() != 0 {
		t.Errorf("at the end: %v, busy %v, done %v", log, s.Busy(), s.Done())
	}
}

func TestANewerJobCancelsTheOlder(t *testing.T) {
	var s Slot
	var log []string
	s.Start(counting(&log, "a", 9))
	s.Resume()
	s.Start(counting(&log, "never begun", 9))
	s.Start(counting(&log, "b", 0))
	s.Resume()
	if want := []string{"a", "a canceled", "b done"}; !slices.Equal(log, want) || s.Busy() {
		t.Errorf("got %v, want %v", log, want)
	}
}

func TestAJobMayReplaceItself(t *testing.T) {
	var s Slot
	var log []string
	s.Start(func(progress engine.Progress) {
		s.Start(counting(&log, "b", 0))
		counting(&log, "a", 9)(progress)
	})
	s.Resume()
	s.Resume()
	if want := []string{"a", "a canceled", "b done"}; !slices.Equal(log, want) || s.Busy() {
		t.Errorf("got %v, want %v", log, want)
	}
}

func TestPart(t *testing.T) {
	var seen float64
	goOn := Part(func(done float64) bool { seen = done; return false }, 0.5, 1)(0.5)
	if seen != 0.75 || goOn {
		t.Errorf("reported %v, goes on %v", seen, goOn)
	}
	if !Part(nil, 0, 1)(0) {
		t.Error("a part of no progress cancels")
	}
}
