// Package chart draws the page's small charts as SVG, which the style sheet colours by class.
//
// Start with [Chart], for curves over the steps of a run. [Squeeze] is the proof in one picture,
// [Histogram] and [Sweep] are the lab's results, and [Thumbnail] is a glimpse of some points.
package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/trace"
	"plaviz/wasm/internal/words"
)

// The width of a drawing on the page, and the margins of any drawing's plot area.
const (
	pageWidth                = 350
	left, right, top, bottom = 42, 10, 7, 15
)

// A Size is a drawing's width and height in its own units, which are whole numbers. Its texts are some 11 units high.
type Size struct {
	Width, Height float64
	// OnPaper numbers a [Chart]'s axes throughout, as nobody can point at a step to learn its value.
	OnPaper bool
}

// OnPage returns the size of a chart that the page stretches to its column.
func OnPage(height float64) Size { return Size{Width: pageWidth, Height: height} }

// A Series is one curve. Its class gives its look.
type Series struct {
	Class   string
	Samples []trace.Sample
}

// Formula samples f from 0 to last, most finely at the start, where √t bends.
func Formula(class string, last int, f func(t int) float64) Series {
	const steps = 60
	s := Series{Class: class}
	for i := range steps + 1 {
		t := max(min(i, last), int(float64(last)*float64(i*i)/(steps*steps)))
		n := len(s.Samples)
		if n == 0 || t > s.Samples[n-1].T {
			s.Samples = append(s.Samples, trace.Sample{T: t, V: f(t)})
		}
	}
	return s
}

// Traced returns the series of a curve that was traced along a run.
func Traced(class string, curve *trace.Curve) Series { return Series{class, curve.Samples()} }

// Level returns a series that is v from 0 to last.
func Level(class string, last int, v float64) Series {
	return Formula(class, max(last, 1), func(int) float64 { return v })
}

// A Chart is curves over the steps of a run, on an axis that holds them all and zero.
type Chart struct {
	Curves    string // the SVG of the axes and the series: all that stays put while the playhead moves
	size      Size
	last      int     // the step at the right edge
	low, high float64 // the ends of the upright axis
}

// New draws some series over the steps 0 … last. Across names the steps; if it is "", they are t.
func New(size Size, last int, across string, series ...Series) Chart {
	c := Chart{size: size, last: max(last, 1)}
	for _, s := range series {
		for _, sample := range s.Samples {
			c.low, c.high = min(c.low, sample.V), max(c.high, sample.V)
		}
	}
	if c.high == c.low {
		c.high = 1
	}
	c.Curves = c.draw(across, series)
	return c
}

func (c Chart) x(t int) float64 { return left + (c.size.Width-left-right)*float64(t)/float64(c.last) }

func (c Chart) y(v float64) float64 {
	floor := c.size.Height - bottom
	if c.size.OnPaper {
		floor -= bottom // the axis's name has a row of its own
	}
	return floor - (floor-top)*(v-c.low)/(c.high-c.low)
}

// StepAt returns the step at the given share of a chart's width, among 0 … last.
func StepAt(share float64, last int) int {
	t := math.Round((share*pageWidth - left) / (pageWidth - left - right) * float64(max(last, 1)))
	return int(max(0, min(t, float64(last))))
}

// A drawing is an SVG element in the making.
type drawing struct{ svg strings.Builder }

func begin(size Size) *drawing {
	d := &drawing{}
	d.add(`<svg viewBox="0 0 %v %v" aria-hidden="true">`, size.Width, size.Height)
	return d
}

func (d *drawing) add(format string, args ...any) { fmt.Fprintf(&d.svg, format, args...) }

func (d *drawing) text(x, y float64, class, text string) {
	d.add(`<text x="%.1f" y="%.1f" class="%s">%s</text>`, x, y, class, words.Escape(text))
}

func (d *drawing) end() string { return d.svg.String() + "</svg>" }

// short writes a figure in the few characters that fit beside an axis.
func short(v float64) string {
	size := math.Abs(v)
	if size >= 1e5 || size != 0 && size < 1e-2 {
		return strings.NewReplacer("e0", "e", "e−0", "e−").Replace(words.Scientific(v, 2))
	}
	return words.Number(v)
}

func (c Chart) draw(across string, series []Series) string {
	d := begin(c.size)
	d.add(`<path class="axis" d="M%d %dV%.1fM%d %.1fH%v"/>`, left, top, c.y(c.low), left, c.y(0), c.size.Width-right)
	if c.size.OnPaper {
		c.numberAxes(d, across, series)
	} else {
		c.numberEnds(d, across)
	}
	for _, s := range series {
		var points outline
		for _, sample := range s.Samples {
			points.add(c.x(sample.T), c.y(sample.V))
		}
		d.add(`<polyline class="%s" points="%s"/>`, s.Class, points)
		if c.size.OnPaper && s.Class == "curve" && c.last <= mostDotted {
			for _, sample := range s.Samples {
				d.add(`<circle class="curve-dot" cx="%.1f" cy="%.1f" r="2.2"/>`, c.x(sample.T), c.y(sample.V))
			}
		}
	}
	return d.end()
}

// mostDotted is how many steps of a curve on paper get a dot each.
const mostDotted = 30

// numberAxes writes round numbers along both axes. Counts get only whole ones.
func (c Chart) numberAxes(d *drawing, across string, series []Series) {
	const apartUp, apartAcross = 22, 36 // the least distances between numbers
	const mostCharacters = 6            // of a number in the left margin
	floor, end := c.y(c.low), c.x(c.last)
	spacing := (c.high - c.low) * apartUp / (floor - top)
	if !slices.ContainsFunc(series, Series.hasFractions) {
		spacing = max(spacing, 1)
	}
	values, step := geom.Ticks(c.low, c.high, spacing)
	for _, v := range values {
		d.add(`<path class="grid" d="M%d %.1fH%.1f"/>`, left, c.y(v), end)
		text := words.Tick(v, step)
		if utf8.RuneCountInString(text) > mostCharacters {
			text = short(v)
		}
		d.text(left-5, c.y(v)+3.5, "end", text)
	}
	apart := max(apartAcross, 8*float64(len(words.Count(c.last))))
	steps, _ := geom.Ticks(0, float64(c.last), max(1, float64(c.last)*apart/(end-left)))
	for _, t := range steps {
		x, text := c.x(int(t)), words.Count(int(t))
		d.add(`<path class="axis" d="M%.1f %.1fv3"/>`, x, floor)
		d.text(min(x, c.size.Width-3*float64(len(text))), floor+14, "middle", text)
	}
	if across == "" {
		d.add(`<text x="%.1f" y="%v" class="middle"><tspan class="variable">t</tspan></text>`, (left+end)/2, c.size.Height-2)
	} else {
		d.text((left+end)/2, c.size.Height-2, "middle", across)
	}
}

func (s Series) hasFractions() bool {
	return slices.ContainsFunc(s.Samples, func(sample trace.Sample) bool { return sample.V != math.Trunc(sample.V) })
}

// numberEnds writes only the ends of both axes, and zero.
func (c Chart) numberEnds(d *drawing, across string) {
	d.text(left-5, top+4, "end", short(c.high))
	d.text(left-5, c.y(c.low)+3, "end", short(c.low))
	zero := c.y(0)
	if zero > top+12 && zero < c.y(c.low)-12 {
		d.text(left-5, zero+3, "end", "0")
	}
	d.text(left, c.size.Height-2, "", "0")
	if across == "" {
		d.add(`<text x="%v" y="%.0f" class="end"><tspan class="variable">t</tspan> = %s</text>`,
			c.size.Width-right, c.size.Height-2, words.Count(c.last))
	} else {
		d.text((left+c.size.Width-right)/2, c.size.Height-2, "middle", across)
		d.text(c.size.Width-right, c.size.Height-2, "end", words.Count(c.last))
	}
}

// Playhead pales the steps after t, and marks the values at the step shown, which is t or a hovered one.
func (c Chart) Playhead(t, shown int, values ...float64) string {
	d := begin(c.size)
	x := c.x(min(t, c.last))
	d.add(`<rect class="future" x="%.1f" y="0" width="%.1f" height="%.1f"/>`, x+1, c.size.Width-x-1, c.size.Height-bottom+2)
	d.add(`<path class="axis" d="M%.1f %.1fH%v"/>`, x, c.y(0), c.size.Width-right)
	x = c.x(min(shown, c.last))
	if shown != t {
		d.add(`<path class="hairline" d="M%.1f %dV%.1f"/>`, x, top, c.size.Height-bottom)
		label := "t = " + words.Count(shown)
		if x < c.size.Width/2 {
			d.text(x+6, c.size.Height-bottom-4, "hovered", label)
		} else {
			d.text(x-6, c.size.Height-bottom-4, "hovered end", label)
		}
	}
	for _, v := range values {
		// The axis need not hold a value whose step is not traced yet, and a dot at its end would read as another value.
		y := c.y(v)
		if 0 <= y && y <= c.size.Height {
			d.add(`<circle cx="%.1f" cy="%.1f" r="3.5"/>`, x, y)
		}
	}
	return d.end()
}

// An outline is the points of a polyline or a polygon, as SVG lists them.
type outline []byte

func (o *outline) add(x, y float64) {
	*o = append(appendTenths(*o, x), ',')
	*o = append(appendTenths(*o, y), ' ')
}

// appendTenths writes v with one decimal. A frame has thousands of these, and whole numbers are written much faster than floats.
func appendTenths(text []byte, v float64) []byte {
	if !(0 <= v && v < 1e6) {
		return strconv.AppendFloat(text, v, 'f', 1, 64)
	}
	tenths := int64(10*v + 0.5)
	return append(strconv.AppendInt(text, tenths/10, 10), '.', byte('0'+tenths%10))
}
