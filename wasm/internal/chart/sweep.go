package chart

import (
	"math"
	"slices"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/words"
)

// A Sweep is corrections and their bounds against a variable, both axes logarithmic.
type Sweep struct {
	Size
	Values []float64 // positive and ascending
	// Corrections and Bounds have an entry for each value, which is nil where there is nothing to draw.
	Corrections, Bounds []*lab.Spread
	Across, Up          string // the axes' names
}

// The margins of a sweep's plot area, and how far its first and last value keep from the ends of their axis.
const sweepTop, sweepBottom, sweepInset = 20, 28, 12

// zeroPower is where a count of 0 stands on the logarithmic axis, a little below 1.
const zeroPower = -0.5

func power(count float64) float64 { return max(math.Log10(count), zeroPower) }

// A powerAxis runs from 10^low to 10^high, upward from the height base.
type powerAxis struct{ low, high, base float64 }

func (a powerAxis) y(count float64) float64 {
	return a.base - (a.base-sweepTop)*(power(count)-a.low)/(a.high-a.low)
}

// axis holds 1, 10 and every spread.
func (s Sweep) axis() powerAxis {
	a := powerAxis{low: 0, high: 1, base: s.Height - sweepBottom}
	for _, spread := range slices.Concat(s.Corrections, s.Bounds) {
		if spread != nil {
			a.low = min(a.low, power(spread.Low))
			a.high = max(a.high, math.Ceil(power(spread.High)))
		}
	}
	if a.low < 0 {
		a.low = zeroPower
	}
	return a
}

func (s Sweep) x(i int) float64 {
	first, last := s.Values[0], s.Values[len(s.Values)-1]
	return left + sweepInset + (s.Width-left-right-2*sweepInset)*math.Log(s.Values[i]/first)/math.Log(last/first)
}

// SVG draws each median as a curve, in the band of its spread.
func (s Sweep) SVG() string {
	const mostTicks = 7
	a := s.axis()
	d := begin(s.Size)
	for p := 0.0; p <= a.high; p += math.Ceil(a.high / mostTicks) {
		count := math.Pow(10, p)
		d.add(`<path class="grid" d="M%d %.1fH%v"/>`, left, a.y(count), s.Width-right)
		d.text(left-5, a.y(count)+3, "end", powerText(int(p)))
	}
	if a.low < 0 {
		d.text(left-5, a.base+4, "end", "0")
	}
	d.add(`<path class="axis" d="M%d %dV%vH%v"/>`, left, sweepTop, a.base, s.Width-right)
	for i, value := range s.Values {
		d.text(s.x(i), a.base+13, "middle", words.Short(value))
	}
	d.text(0, sweepTop-11, "", s.Up)
	d.text((left+s.Width-right)/2, s.Height-2, "middle", s.Across)
	s.drawSeries(d, a, s.Bounds, "bound")
	s.drawSeries(d, a, s.Corrections, "curve")
	return d.end()
}

// powerText writes 10^p.
func powerText(p int) string {
	if p <= 4 {
		return words.Number(math.Pow10(p))
	}
	superscripts := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	exponent := ""
	for ; p > 0; p /= 10 {
		exponent = string(superscripts[p%10]) + exponent
	}
	return "10" + exponent
}

// drawSeries joins only neighbours, so that a value without a spread leaves a hole.
func (s Sweep) drawSeries(d *drawing, a powerAxis, spreads []*lab.Spread, class string) {
	for i, here := range spreads {
		if here == nil {
			continue
		}
		x := s.x(i)
		if i > 0 && spreads[i-1] != nil {
			before, from := spreads[i-1], s.x(i-1)
			d.add(`<path class="%s-band" d="M%.1f %.1fV%.1fL%.1f %.1fV%.1fz"/>`,
				class, from, a.y(before.Low), a.y(before.High), x, a.y(here.High), a.y(here.Low))
			d.add(`<path class="%s" d="M%.1f %.1fL%.1f %.1f"/>`, class, from, a.y(before.Median), x, a.y(here.Median))
		}
		d.add(`<circle class="%s-dot" cx="%.1f" cy="%.1f" r="2.5"/>`, class, x, a.y(here.Median))
	}
}
