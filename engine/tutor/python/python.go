// Package python writes a run as a short Python program without imports, which prints the weights after each
// correction. The program is a teaching text, so it has only the lines that its settings need. Whatever may
// make it part from the engine's run is named in a comment at its top.
//
// Start with [Write]. data.go writes the points and loop.go the algorithm; numbers.go says how floats follow an exact run.
package python

import (
	"fmt"
	"strings"
	"unicode"

	"plaviz/engine"
	"plaviz/engine/table"
)

// A Program is Python source, and what its reader must be told.
type Program struct {
	Source    string
	ReadsFile bool     // whether it reads the points from points.csv, as [table.WriteCSV] writes them
	Caveats   []string // keys of the comments that say how it may differ from the engine's run
}

// Words are the texts of a program's comments.
type Words struct {
	Say                func(key string) string // returns the text for a key such as "python.title"
	Features           []string                // names of the features, "" for none
	Positive, Negative string                  // names of the classes, or ""
}

// Write returns the program of a run that was made with the settings s. No step of the run need be worked out.
//
// For each correction the program prints a line such as "t=3 point=2 w=[-1, 0, 1]", with "b=…" or "threshold=…" at
// the end in those notations. A start other than zero comes first, as t=0, and the pocket last.
func Write(run *engine.Run, s engine.Settings, words Words, progress engine.Progress) (Program, error) {
	if !table.FitsCSV(run.Problem().Points()) {
		return Program{}, &engine.Error{Code: "python-sparse", Format: "the program needs points that fit a CSV"}
	}
	p := &writer{run: run, s: s, words: words}
	var err error
	if p.rounding, err = chooseRounding(run, s, progress); err != nil {
		return Program{}, err
	}
	caveats := p.caveats()

	// Python takes "coding: …" in a comment of the first two lines as an order, so no user's name may stand there.
	p.comment("python.title")
	for _, key := range caveats {
		p.comment(key)
	}
	p.line("")
	p.writePoints()
	p.writeStart()
	p.writeFunctions()
	p.writeLoop()
	return Program{Source: p.text.String(), ReadsFile: p.readsFile(), Caveats: caveats}, nil
}

// caveats returns the keys of all that the program does not do just as the engine does.
func (p *writer) caveats() (keys []string) {
	if p.isRandom() {
		keys = append(keys, "python.random")
	}
	if p.rounding.tooFine {
		keys = append(keys, "python.digits")
	}
	if p.readsFile() && len(p.s.Transform) > 0 {
		keys = append(keys, "python.transformDigits")
	}
	if p.s.Bias == engine.Threshold && p.s.X0 != 0 && p.s.X0 != 1 && !p.run.Exact() {
		keys = append(keys, "python.thresholdDigits")
	}
	if p.s.Average && p.run.HasPasses() {
		keys = append(keys, "python.average")
	}
	return keys
}

// A writer puts a program together, line by line.
type writer struct {
	run      *engine.Run
	s        engine.Settings
	words    Words
	rounding rounding

	text  strings.Builder
	depth int // levels of indentation
}

const (
	indentation = "    "
	lineWidth   = 88
)

// line writes a line at the present depth.
func (p *writer) line(format string, args ...any) {
	if format != "" {
		p.text.WriteString(strings.Repeat(indentation, p.depth))
		fmt.Fprintf(&p.text, format, args...)
	}
	p.text.WriteByte('\n')
}

// block writes a line that ends in a colon, and the body under it.
func (p *writer) block(head string, body func()) {
	p.line("%s:", head)
	p.depth++
	body()
	p.depth--
}

// short writes a block of one statement.
func (p *writer) short(head, statement string) {
	p.block(head, func() { p.line("%s", statement) })
}

// list assigns a list of items to a name, over several lines if it is long.
func (p *writer) list(name string, items []string) {
	if whole := name + " = [" + strings.Join(items, ", ") + "]"; len(whole) <= lineWidth {
		p.line("%s", whole)
		return
	}
	p.line("%s = [", name)
	row := ""
	for _, item := range items {
		if row != "" && len(indentation+row+item) >= lineWidth {
			p.line(indentation+"%s", strings.TrimSpace(row))
			row = ""
		}
		row += item + ", "
	}
	p.line(indentation+"%s", strings.TrimSpace(row))
	p.line("]")
}

// comment writes the text of a key on a line of its own.
func (p *writer) comment(key string) { p.line("# %s", printable(p.words.Say(key))) }

// remark returns the text of a key as a comment for the end of a line.
func (p *writer) remark(key string) string { return "  # " + printable(p.words.Say(key)) }

// printable returns a text as one line of visible characters, which cannot end the comment that it stands in.
func printable(text string) string {
	isGap := func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), isGap), " ")
}
