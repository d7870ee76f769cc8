package diagnosis

import (
	"iter"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// none stands for no point.
const none = -1

// A step is a run after t corrections.
type step struct {
	t, pass int
	point   int // point of correction t, or none
	visits  int // visits up to that of correction t, or 0 if they are not known
	w       []float64
	isEnd   bool // whether this only repeats the step before, to say that the run has ended
}

// A follower holds the steps of a run against a trace, under one cadence. Any weights may be printed
// several times, so a program that prints at each visit is followed as one that prints each correction.
type follower struct {
	trace   *trace
	cadence Cadence
	// counts are how many rows the steps so far may have printed, in rising order. Steps that print alike leave several.
	counts []int
	steps  []step // the step that each row shows, as far as any has been reached
	before step   // the last step, which may turn out to have ended a pass
}

func newFollower(t *trace, cadence Cadence, start step) *follower {
	f := &follower{trace: t, cadence: cadence, counts: []int{0}, before: start}
	f.print(start)
	f.counts = slices.Insert(f.counts, 0, 0) // the start need not be printed
	if cadence == OnlyLast && t.moves(start.w) > 1 {
		f.counts = nil
	}
	return f
}

func (f *follower) isComplete() bool { return len(f.steps) == f.trace.Len() }

func (f *follower) isFollowing() bool { return len(f.counts) > 0 && !f.isComplete() }

// take is given each step of the run in turn.
func (f *follower) take(s step) {
	switch f.cadence {
	case EachPass:
		if f.before.t > 0 && (s.isEnd || s.pass > f.before.pass) {
			f.print(f.before)
		}
		f.before = s
	case OnlyLast:
		if s.isEnd {
			f.print(s)
		}
	case Sometimes:
		f.print(s)
		f.counts = append(f.counts[:0], len(f.steps))
	default:
		if !s.isEnd {
			f.print(s)
		}
	}
}

// print goes on by the rows that show a step, of which there must be one or more.
func (f *follower) print(s step) {
	var counts []int
	for _, k := range f.counts {
		if len(counts) > 0 && k < counts[len(counts)-1] {
			continue
		}
		for ; f.trace.shows(k, s.w); k++ {
			counts = append(counts, k+1)
			if k == len(f.steps) {
				f.steps = append(f.steps, s)
			}
		}
	}
	f.counts = counts
}

// follow holds a run against a trace, and returns the follower that gets furthest: the first of them, if several do.
// It gives up once so many steps in a row have reached no new row.
func follow(run iter.Seq[step], t *trace, cadences []Cadence, patience int) *follower {
	var followers []*follower
	reached, idle := 0, 0
	for s := range run {
		if followers == nil {
			for _, cadence := range cadences {
				followers = append(followers, newFollower(t, cadence, s))
			}
			continue
		}
		idle++
		for _, f := range followers {
			if f.isFollowing() {
				f.take(s)
			}
			if len(f.steps) > reached {
				reached, idle = len(f.steps), 0
			}
		}
		if idle > patience || !slices.ContainsFunc(followers, (*follower).isFollowing) {
			break
		}
	}
	return slices.MaxFunc(followers, func(a, b *follower) int { return len(a.steps) - len(b.steps) })
}

// screenSteps yields the run on screen from its start, and works it out as far as it is read.
func (s *search) screenSteps(yield func(step) bool) {
	run := s.screen
	now := step{point: none, w: run.Weights(0)}
	if !yield(now) {
		return
	}
	for {
		// An overflow leaves the run as long as it was, and so ends it.
		_ = run.Extend(2*now.t+16, func(float64) bool { return s.spend(reportCost) })
		if now.t == run.Len() {
			break
		}
		for next := range run.Steps(now.t+1, run.Len()) {
			now = step{t: next.T, point: run.Row(next.T), w: slices.Clone(next.W), visits: run.VisitCount(next.T)}
			if run.HasPasses() {
				now.pass = run.Pass(next.T)
			}
			if !s.spend(s.visitCost()) || !yield(now) {
				return
			}
		}
	}
	now.isEnd = true
	yield(now)
}

// visits yields the visits of a program until the search is stopped.
func (s *search) visits(p tutor.Program, start []float64) iter.Seq[tutor.Visit] {
	return func(yield func(tutor.Visit) bool) {
		s.useX0(p.Settings.X0)
		for v := range p.Run(start, s.x, s.y) {
			if !s.spend(s.visitCost()) || !yield(v) {
				return
			}
		}
	}
}

// programSteps yields a program's start, and each correction that changes its weights.
// If it is limited, it ends at the corrections or the passes that its settings allow.
func (s *search) programSteps(p tutor.Program, start []float64, isLimited bool) iter.Seq[step] {
	return func(yield func(step) bool) {
		now := step{point: none, w: start}
		if !yield(now) {
			return
		}
		limit, passes := p.Settings.Limit, p.Settings.Passes
		if p.Settings.Order == engine.First {
			passes = 0
		}
		visits := 0
		for v := range s.visits(p, start) {
			visits++
			isStuck := visits-now.visits > 2*len(s.x)
			if isStuck || isLimited && (limit > 0 && now.t == limit || passes > 0 && v.Pass > passes) {
				break
			}
			if v.Wrong && !slices.Equal(v.W, now.w) {
				now = step{t: now.t + 1, pass: v.Pass, point: v.Point, visits: visits, w: v.W}
				if !yield(now) {
					return
				}
			}
		}
		now.isEnd = true
		yield(now)
	}
}

// printsEachRow reports whether a program prints the trace row for row: once at each correction, each visit or
// each pass, and perhaps at its start and its end. This tells a program that is stuck from one that was cut short.
func (s *search) printsEachRow(e Explanation) bool {
	t := e.trace
	for _, cadence := range []Cadence{EachCorrection, EachVisit, EachPass} {
		for first := range 2 {
			if first == 1 && !t.shows(0, e.start) {
				continue
			}
			k, before := first, tutor.Visit{Pass: 1}
			for v := range s.visits(e.Program, e.start) {
				w, prints := v.W, cadence == EachVisit || v.Wrong
				if cadence == EachPass {
					w, prints = before.W, v.Pass > before.Pass
				}
				before = v
				if prints && !t.shows(k, w) || v.Wrong && s.isEndless(e.Program, cadence) {
					break
				}
				if prints {
					k++
				}
			}
			if k == t.Len() || k == t.Len()-1 && e.Slip != "" {
				return true
			}
		}
	}
	return false
}

// isEndless reports whether a program may never print again, since it repeats a point that it cannot put right.
func (s *search) isEndless(p tutor.Program, cadence Cadence) bool {
	return cadence == EachPass && p.Settings.Repeat
}
