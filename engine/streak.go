package engine

import "plaviz/engine/internal/rows"

// roomForStreaks returns space for the points of a streak. There are streaks only
// among many points of the plane, in a plain cycle whose steps need no other figures.
func roomForStreaks(p *Problem, s Settings) []int32 {
	const longest, fewestPoints = 256, 1000
	plainCycle := (s.Order == Cycle || s.Order == Shuffled) && !s.Repeat && !s.Pocket && !s.Average
	if !plainCycle || p.Width() != rows.PlaneWidth || p.Len() < fewestPoints {
		return nil
	}
	return make([]int32, longest)
}

// streak lets the finder make the next corrections of the pass, up to step t. The
// learner must be one step ahead of the record, and is so afterwards too.
func (r *Run) streak(t int) {
	l := r.learner
	step := r.Len() + 1
	// The last step of a streak is left to record, so only it may be a special one.
	most := min(len(r.streaked), min(t, r.limit, r.checkpoints.due, r.route.nextMark())-step)
	largestStep := float64(l.settings.Eta * r.problem.rows.Largest())
	if step <= len(l.settings.Picks) || r.ceiling+float64(float64(most)*largestStep) >= MaxValue/2 {
		return
	}
	count, place := l.finder.Streak(r.streaked[:most])
	if count == 0 {
		return
	}
	r.recordPoint(step, r.next)
	between := r.streaked[:count-1]
	for k, point := range between {
		r.rows.push(int(point))
		r.tally.record(step+1+k, int(point))
	}
	r.route.recordInPass(between)
	r.next = int(r.streaked[count-1])
	r.ceiling += float64(float64(count) * largestStep)
	l.place = place + 1
	l.meter.Owe(count * stepCost)
}
