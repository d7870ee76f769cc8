// Package trace keeps a curve of any length in a few hundred samples, with its extremes,
// so that a chart of a million steps is quick to draw and still shows every peak. Start with [Curve].
package trace

import "math"

// mostBuckets is about the width of a chart in pixels.
const mostBuckets = 512

// A Sample is the value of a curve at step T.
type Sample struct {
	T int
	V float64
}

// A bucket is the lowest and the highest sample of one stretch of steps.
type bucket struct{ low, high Sample }

func (b *bucket) include(s Sample) {
	if s.V < b.low.V {
		b.low = s
	}
	if s.V > b.high.V {
		b.high = s
	}
}

// A Curve remembers its ends, and the lowest and highest sample of each stretch
// of steps. The zero value is empty.
type Curve struct {
	shift       int // a stretch is 1<<shift steps
	buckets     []bucket
	first, last Sample
}

// Add appends the value at t, which is later than all before. NaN is left out.
func (c *Curve) Add(t int, v float64) {
	if math.IsNaN(v) {
		return
	}
	s := Sample{t, v}
	n := len(c.buckets)
	switch {
	case n == 0:
		c.first = s
		c.buckets = append(c.buckets, bucket{s, s})
	case t>>c.shift == c.last.T>>c.shift:
		c.buckets[n-1].include(s)
	default:
		c.buckets = append(c.buckets, bucket{s, s})
		for len(c.buckets) > mostBuckets {
			c.coarsen()
		}
	}
	c.last = s
}

// coarsen doubles the length of a stretch, and merges the buckets that now share one.
func (c *Curve) coarsen() {
	c.shift++
	merged := c.buckets[:1]
	for _, b := range c.buckets[1:] {
		top := &merged[len(merged)-1]
		if top.low.T>>c.shift == b.low.T>>c.shift {
			top.include(b.low)
			top.include(b.high)
		} else {
			merged = append(merged, b)
		}
	}
	c.buckets = merged
}

// Samples returns what is kept, in order of T.
func (c *Curve) Samples() []Sample {
	if len(c.buckets) == 0 {
		return nil
	}
	samples := []Sample{c.first}
	add := func(s Sample) {
		if s.T > samples[len(samples)-1].T {
			samples = append(samples, s)
		}
	}
	for _, b := range c.buckets {
		if b.low.T < b.high.T {
			add(b.low)
		}
		add(b.high)
		add(b.low)
	}
	add(c.last)
	return samples
}
