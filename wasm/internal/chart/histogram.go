package chart

import (
	"math"

	"plaviz/engine/lab"
	"plaviz/wasm/internal/words"
)

// A Histogram is the bins of one measure. A click on a bar plays one of its runs.
type Histogram struct {
	Size
	Bins, Previous []lab.Bin
	Folded         bool                 // the last bin also holds all larger values
	Fractional     bool                 // some values are no whole numbers
	Title          func(lab.Bin) string // returns a bar's tooltip
	Across, Up     string               // the axes' names
	Bound          float64              // the theorem's bound, which is marked unless it is NaN
	BoundName      string
}

// SVG draws the bars, over the previous result's outline scaled to the same area.
func (h Histogram) SVG() string {
	base := h.Height - 28
	low, high := h.Bins[0].Low, h.Bins[len(h.Bins)-1].High
	if n := len(h.Previous); n > 0 {
		low, high = min(low, h.Previous[0].Low), max(high, h.Previous[n-1].High)
	}
	// A bin of one whole number stands centred on it, with a few empty ones around.
	centred := !h.Fractional && h.Bins[0].High-h.Bins[0].Low == 1
	if centred && high-low < 7 {
		high += 3
		if low >= 0 { // counts and rates are never negative
			low = max(0, low-3)
		} else {
			low -= 3
		}
	}
	// A bound far beyond the bars would crush them, so it is named at the edge instead.
	boundInView := h.Bound <= low+2*(high-low)
	if boundInView {
		high = max(high, h.Bound+1)
	}
	previousScale := area(h.Bins) / area(h.Previous)
	tallest := 0.0
	for _, bin := range h.Bins {
		tallest = max(tallest, float64(bin.Count))
	}
	x := func(v float64) float64 { return left + (h.Width-left-right)*(v-low)/(high-low) }
	y := func(count float64) float64 { return base - (base-2*top-4)*min(count/tallest, 1.1) }

	d := begin(h.Size)
	for _, bin := range h.Bins {
		from, span := x(bin.Low), x(bin.High)-x(bin.Low)
		if bin.Count > 0 {
			peak := min(y(float64(bin.Count)), base-1)
			d.add(`<g class="bar" data-do="trial" data-arg="%d"><title>%s</title>`, bin.Example, words.Escape(h.Title(bin)))
			d.add(`<rect class="reach" x="%.1f" y="%d" width="%.1f" height="%v"/>`, from, top, span, base-top)
			d.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f"/></g>`, from, peak, max(span-1, 0.5), base-peak)
		}
	}
	if len(h.Previous) > 0 {
		d.add(`<path class="previous" d="M%.1f %v`, x(h.Previous[0].Low), base)
		for _, bin := range h.Previous {
			d.add("V%.1fH%.1f", y(float64(bin.Count)*previousScale), x(bin.High))
		}
		d.add(`V%v"/>`, base)
	}
	d.add(`<path class="axis" d="M%d %dV%vH%v"/>`, left, top, base, h.Width-right)
	d.text(left-5, y(tallest)+3, "end", words.Count(int(tallest)))
	d.text(left-5, base/2+12, "end", h.Up)
	d.text(left-5, base+3, "end", "0")
	middle, end := (low+high)/2, words.Number(high)
	if centred {
		end = words.Number(high - 1)
		d.text(x(low+0.5), base+13, "middle", words.Number(low))
		d.text(x(math.Floor(middle)+0.5), base+13, "middle", words.Number(math.Floor(middle)))
	} else {
		d.text(left, base+13, "", words.Number(low))
		d.text(x(middle), base+13, "middle", words.Number(middle))
	}
	last := h.Bins[len(h.Bins)-1]
	if h.Folded && high == last.High {
		end = "≥ " + words.Number(last.Low)
	}
	d.text(h.Width-right, base+13, "end", end)
	d.text((left+h.Width-right)/2, h.Height-2, "middle", h.Across)
	if boundInView {
		d.add(`<path class="bound" d="M%.1f %dV%v"/>`, x(h.Bound), top, base)
		d.text(max(x(h.Bound)-4, 130), top+4, "end limit", h.BoundName)
	} else if h.Bound > 0 {
		d.text(h.Width-right, top+4, "end limit", h.BoundName+" →")
	}
	return d.end()
}

func area(bins []lab.Bin) (sum float64) {
	for _, bin := range bins {
		sum += float64(bin.Count) * (bin.High - bin.Low)
	}
	return sum
}
