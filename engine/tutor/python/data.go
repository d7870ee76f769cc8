package python

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/internal/formula"
)

// readsFile reports whether there are too many points, or values of their features, to write into the program.
// Fisher's irises just fit.
func (p *writer) readsFile() bool {
	const mostPoints, mostValues = 150, 600
	features := p.run.Problem().Features()
	return features.Len() > mostPoints || features.Len()*features.Dim() > mostValues
}

// writePoints makes points a list of pairs (x, y), each x as the learner sees it.
func (p *writer) writePoints() {
	p.writeNames()
	if p.readsFile() {
		p.writeReader()
		p.writeTransform()
	} else {
		p.writeList()
	}
	p.writeStandardize()
	if p.s.Bias.InFront() {
		p.line("points = [([%s] + x, y) for x, y in points]%s", literal(p.s.X0), p.remark("python.x0"))
	}
}

// writeNames says what the features and the classes are. The user's names stand nowhere else,
// and their quotes keep them from reading as orders to an editor or a notebook.
func (p *writer) writeNames() {
	var features, classes []string
	add := func(names *[]string, symbol, name string) {
		if name != "" {
			*names = append(*names, fmt.Sprintf(`%s: "%.40s"`, symbol, printable(name)))
		}
	}
	for j, name := range p.words.Features {
		add(&features, fmt.Sprint("x", j+1), name)
	}
	add(&classes, "y = 1", p.words.Positive)
	add(&classes, fmt.Sprint("y = ", p.s.Target(-1)), p.words.Negative)
	const mostNamed = 8
	for _, names := range [][]string{features, classes} {
		if 0 < len(names) && len(names) <= mostNamed {
			p.line("# %s", strings.Join(names, ", "))
		}
	}
}

// writeList writes the values of a transform in place of the points. Among few points ties are common,
// and Python would not get the last digit of every value as the engine does: 0.1² is 0.01 only by hand.
func (p *writer) writeList() {
	if len(p.s.Transform) > 0 {
		p.line("# %s (%s)", printable(p.words.Say("python.transformed")), strings.Join(each(p.formulas(), (*formula.Formula).String), ", "))
	}
	features := p.run.Problem().Features()
	var pairs []string
	for i, x := range features.All() {
		pairs = append(pairs, fmt.Sprintf("([%s], %v)", strings.Join(each(x, literal), ", "), p.s.Target(features.Y(i))))
	}
	p.list("points", pairs)
}

func (p *writer) writeReader() {
	label := "int(label)"
	if p.s.Update == engine.ByError {
		label = `1 if label == "1" else 0`
	}
	p.comment("python.file")
	// Cutting at the header's last word also passes over names with commas, quotes or line breaks.
	p.short(`with open("points.csv", encoding="utf-8") as file`, `rows = file.read().split("label\n")[-1].split()`+p.remark("python.header"))
	p.line("points = []")
	p.block("for row in rows", func() {
		p.line(`*values, label = row.split(",")`)
		p.line("points.append(([float(v) for v in values], %s))", label)
	})
	// A browser gives a second download another name, and leaves the older file under this one.
	p.line("assert len(points) == %d%s", p.run.Problem().Len(), p.remark("python.sameFile"))
}

func (p *writer) formulas() (formulas []*formula.Formula) {
	for _, text := range p.s.Transform {
		f, _ := formula.Parse(text, p.run.Problem().Points().Dim()) // the problem was made with it
		formulas = append(formulas, f)
	}
	return formulas
}

// definitions are the functions of a formula that Python has only in its module math.
// Three come from Euler's formula: v^(it) = cos(t·log v) + i·sin(t·log v).
var definitions = map[string]string{
	"sqrt": "v ** 0.5",
	"exp":  "2.718281828459045 ** min(v, 709)",
	"sin":  "(2.718281828459045 ** (v * 1j)).imag",
	"cos":  "(2.718281828459045 ** (v * 1j)).real",
	"log":  "(v ** 1e-20j).imag * 1e20",
	"tanh": "1 - 2 / (2.718281828459045 ** min(2 * v, 709) + 1)",
}

func (p *writer) writeTransform() {
	if len(p.s.Transform) == 0 {
		return
	}
	values := each(p.formulas(), (*formula.Formula).Python)
	p.line("")
	for _, name := range slices.Sorted(maps.Keys(definitions)) {
		if strings.Contains(strings.Join(values, " "), name+"(") {
			p.short("def "+name+"(v)", "return "+definitions[name]+"  # math."+name)
			p.line("")
		}
	}
	p.block("def transform(x)", func() {
		p.list("z", values)
		p.line("return z")
	})
	p.line("")
	p.line("points = [(transform(x), y) for x, y in points]")
}

func (p *writer) writeStandardize() {
	space := p.run.Problem().Space()
	if space.Mean == nil {
		return
	}
	standard := "(v - m) / d"
	if slices.Contains(space.Deviation, 0) {
		standard += " if d else 0"
	}
	p.comment("python.standardize")
	p.list("mean", each(space.Mean, literal))
	p.list("deviation", each(space.Deviation, literal))
	p.line("points = [([%s for v, m, d in zip(x, mean, deviation)], y) for x, y in points]", standard)
}
