package checkpanel

import (
	"sort"
	"strconv"
	"strings"

	"plaviz/engine/tutor/diagnosis"
	"plaviz/engine/tutor/printout"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// A text field cannot mark its words, so a copy with the marks lies behind it. A browser takes seconds
// to lay out a long text. Such a text therefore gets no field, and the copy has only a part of it.
const (
	MostBytes = 30_000 // of a text in the field, or of the part that is shown
	mostLines = 400
	// linesBefore is how many lines a part has before the one at which the runs part.
	linesBefore = 20
)

// markedText is all that the copy depends on. Its result may be nil.
type markedText struct {
	text   string
	result *diagnosis.Result
}

// An excerpt is the markup of the lines first … last of a text.
type excerpt struct {
	html               string
	first, last, lines int
	isWhole            bool
}

func (p *Panel) describeText(s *sheet.Sheet) {
	c := &s.App.Check
	text := markedText{c.Text, c.Result}
	e := p.lines.Get(text, text.excerpt)
	s.HTML("check-lines", e.html)
	s.Flag("check-lines", "aria-hidden", e.isWhole)
	s.Set("check-frame", "tabindex", sheet.When(!e.isWhole, "0"))
	s.Set("check-frame", sheet.Reveal, strconv.Itoa(c.Reveals))
	s.Show("check-text", e.isWhole)
	s.Value("check-text", sheet.When(e.isWhole, c.Text))
	s.HTML("check-part", sheet.When(!e.isWhole, s.Say("check.part", e.first, e.last, e.lines)))
	s.Show("check-clear", c.Text != "")
}

func (t markedText) excerpt() excerpt {
	e := excerpt{first: 1, lines: strings.Count(t.text, "\n") + 1}
	e.isWhole = e.lines <= mostLines && len(t.text) <= MostBytes
	current := t.currentLine()
	if !e.isWhole {
		e.lines -= len(t.text) - len(strings.TrimSuffix(t.text, "\n"))
		perLine := len(t.text)/e.lines + 1
		e.first = max(current-min(linesBefore, MostBytes/2/perLine), 1)
	}
	var html sheet.Markup
	var marks []printout.Number
	start, end := 0, len(t.text)
	for line := range strings.SplitSeq(t.text, "\n") {
		if e.last == min(e.first+mostLines-1, e.lines) || start > end {
			break
		}
		e.last++
		if e.last == e.first {
			end = min(start+MostBytes, end)
			marks = t.weightsBetween(start, end)
		}
		if e.last >= e.first {
			html.Add(`<div data-line="%d"%s>`, e.last, sheet.When(e.last == current && t.result.Line > 0, ` aria-current="true"`))
			marks = t.writeLine(&html, start, min(start+len(line), end), marks)
			html.Write("</div>")
		}
		start += len(line) + 1
	}
	e.html = html.String()
	return e
}

// currentLine returns the line at which the runs part, else that of the first weights, or else 0.
func (t markedText) currentLine() int {
	if t.result == nil {
		return 0
	}
	return max(t.result.Line, t.result.Reading.Line(0))
}

// weightsBetween returns the numbers that were taken for weights, from one byte of the text up to another.
func (t markedText) weightsBetween(start, end int) (marks []printout.Number) {
	if t.result == nil {
		return nil
	}
	r := t.result.Reading
	first := sort.Search(r.Len(), func(k int) bool { return int(r.Numbers(k)[0].Start) >= start })
	for k := max(first-1, 0); k < r.Len() && int(r.Numbers(k)[0].Start) < end; k++ {
		marks = append(marks, r.Numbers(k)...)
	}
	return marks
}

// writeLine writes some bytes of the text with their marks, and returns the marks that come after them.
func (t markedText) writeLine(html *sheet.Markup, start, end int, marks []printout.Number) []printout.Number {
	for ; len(marks) > 0 && int(marks[0].End) <= end; marks = marks[1:] {
		if n := marks[0]; int(n.Start) >= start {
			html.Add("%s<mark>%s</mark>", words.Escape(t.text[start:n.Start]), words.Escape(t.text[n.Start:n.End]))
			start = int(n.End)
		}
	}
	html.Write(words.Escape(t.text[start:end]))
	return marks
}
