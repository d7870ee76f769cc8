package printout

import (
	"math"
	"regexp"
	"strings"

	"plaviz/engine/internal/work"
)

// A field is numbers that stand together: in one pair of brackets, or in a row with no word between them.
type field struct {
	from, to int32 // its numbers, as indices into printout.numbers
	label    label
	depth    int8 // brackets around it
}

func (f field) size() int { return int(f.to - f.from) }

// A label is what the words before a field say about it.
type label struct {
	name           // of the last word that says anything
	ofWeights bool // whether a word named the weights, as in "w, b = …"
	isDerived bool // whether a word such as "best" came before the name
	word      string
}

// mayNameClass reports whether the name is like ω1, which is a class in books on pattern recognition.
func (l label) mayNameClass() bool { return l.role == component && strings.HasPrefix(l.word, "ω") }

// A printout is a text with its numbers and their fields.
type printout struct {
	text     string
	numbers  []Number
	fields   []field
	headings []int // where the lines begin that name single weights and have no number
	tags     int   // how often a name of the weights stands right before a colon or a bracket
}

func (p *printout) numbersOf(f field) []Number { return p.numbers[f.from:f.to] }

// A parser groups tokens into fields.
type parser struct {
	printout
	label        label // for the next field
	waiting      label // of weights whose numbers come after another field, as in "weights after pass 3: …"
	carried      bool  // whether the label ended its line, and so holds for the lines below
	depth        int8
	isOpen       bool    // whether the next number joins the last field
	joins        bool    // whether nothing but brackets and line ends has come since the last field
	column       bool    // whether the last field is made of single numbers, so that another may join it
	filled       bool    // whether a carried label has had a field
	continuesRow bool    // whether the next field is the rest of the last
	factor       *Number // what MATLAB took out of the numbers that follow, or nil
	line         line
	last         tokenKind
}

// A line is what the parser has met since the last line ended.
type line struct {
	start            int
	numbers, words   int
	namesComponent   bool
	isColumnsCaption bool // whether it is MATLAB's "Columns 8 through 14", after which a row goes on
}

func parse(text string, meter *work.Meter) *printout {
	const tokenCost = 40
	p, s := &parser{printout: printout{text: text}}, newScanner(text)
	for t := s.next(); t.kind != endOfText && meter.Spend(tokenCost); t = s.next() {
		meter.Done = float64(s.at) / float64(len(text))
		p.take(t, s.at)
	}
	p.endLine(len(text))
	return &p.printout
}

// take handles a token that ends at the given byte.
func (p *parser) take(t token, end int) {
	if p.line.isColumnsCaption && t.kind != endOfLine {
		return
	}
	if p.last == word && (t.kind == colon || t.kind == opening) && p.label.role.namesWeights() && !p.label.mayNameClass() {
		p.tags++
	}
	switch t.kind {
	case number:
		p.takeNumber(t.number)
	case word:
		p.takeWord(t.word)
	case opening:
		p.endField()
		p.depth = min(p.depth+1, math.MaxInt8-1)
	case closing:
		p.takeClosing()
	case colon:
		p.endField()
		p.joins = false
	case times:
		p.takeFactor()
	case endOfLine:
		p.endLine(end)
	}
	p.last = t.kind
}

func (p *parser) takeNumber(n Number) {
	if p.factor != nil {
		n.Value *= p.factor.Value
		n.place += p.factor.place + p.factor.digits - 1
	}
	if !p.isOpen {
		at := int32(len(p.numbers))
		p.fields = append(p.fields, field{from: at, to: at, label: p.label, depth: p.depth})
		p.isOpen = true
	}
	p.numbers = append(p.numbers, n)
	p.fields[len(p.fields)-1].to++
	p.line.numbers++
}

func (p *parser) takeWord(word string) {
	name := nameOf(word)
	if name.role == wrapper {
		return
	}
	if p.carried && strings.HasPrefix(word, "Column") {
		p.line.isColumnsCaption = true
		return
	}
	p.endField()
	if p.line.words+p.line.numbers == 0 {
		p.depth = 0 // a bracket that was left open must not swallow the rest
	}
	if p.carried || p.joins {
		p.label = p.waiting
	}
	p.carried = false
	p.joins = false
	p.factor = nil
	p.line.words++
	p.line.namesComponent = p.line.namesComponent || name.role == component
	p.label.word = word
	switch {
	case name.role == derived:
		p.label.isDerived = true
	case name.role == other && (p.label.ofWeights || p.label.isDerived && p.last == colon):
		p.waiting = p.label
		p.label = label{name: name, word: word}
	case name.role != unknown:
		p.label.name = name
		p.label.ofWeights = p.label.ofWeights || name.role.namesWeights()
		p.waiting = label{}
	}
}

func (p *parser) takeClosing() {
	if p.isOpen && p.depth == 1 && p.line.numbers == 1 && p.line.words == 0 && p.isRIndex() {
		p.continuesRow = p.numbers[len(p.numbers)-1].Value > 1
		p.dropLastNumber()
	}
	p.endField()
	p.depth = max(p.depth-1, 0)
	if p.depth == 0 && p.joins {
		p.joins = false
		p.useUpLabel()
	}
}

// rIndex is how R begins each line of a vector: with the place of the line's first number.
var rIndex = regexp.MustCompile(`^ *\[\d+\] +[-\d"]`)

// isRIndex reports whether the last number is such a place: 1, or the one after the line before.
func (p *parser) isRIndex() bool {
	const longest = 24
	last, place := len(p.fields)-1, p.numbers[len(p.numbers)-1].Value
	goesOn := last > 0 && place == float64(p.fields[last-1].size()+1)
	return (place == 1 || goesOn) && p.fields[last].size() == 1 && rIndex.MatchString(p.text[p.line.start:min(p.line.start+longest, len(p.text))])
}

// takeFactor handles the "1.0e+03 *" with which MATLAB begins a vector of large or small numbers.
func (p *parser) takeFactor() {
	if p.carried && p.last == number && p.line.numbers == 1 && p.line.words == 0 && p.fields[len(p.fields)-1].size() == 1 {
		p.factor = new(p.numbers[len(p.numbers)-1])
		p.dropLastNumber()
	}
}

// dropLastNumber takes back a number that is alone in its field.
func (p *parser) dropLastNumber() {
	p.numbers = p.numbers[:len(p.numbers)-1]
	p.fields = p.fields[:len(p.fields)-1]
	p.isOpen = false
	p.line.numbers--
}

// endField closes the last field. Single numbers that follow each other are one vector: a column, or a
// list such as [float64(1), float64(2)].
func (p *parser) endField() {
	if !p.isOpen {
		return
	}
	p.isOpen = false
	last := len(p.fields) - 1
	f := p.fields[last]
	isAlone := f.depth > 0 || p.line.numbers == 1 && p.line.words == 0
	if p.joins && p.column && f.size() == 1 && isAlone || p.continuesRow {
		p.fields[last-1].to = f.to
		p.fields = p.fields[:last]
	}
	p.column = f.size() == 1 && isAlone
	p.continuesRow = false
	p.joins = true
	if p.depth == 0 {
		p.useUpLabel()
	}
}

// useUpLabel is for when the field or the brackets that a label names have ended.
func (p *parser) useUpLabel() {
	if !p.carried {
		p.label = p.waiting
	}
}

// endLine handles the end of a line. The next begins at the given byte.
func (p *parser) endLine(next int) {
	if p.line.namesComponent && p.line.numbers == 0 {
		p.headings = append(p.headings, p.line.start)
	}
	if p.line.isColumnsCaption {
		p.continuesRow = len(p.fields) > 0 && p.filled
	} else if p.depth == 0 {
		p.filled = p.carried && (p.filled || p.isOpen)
		p.endField()
		p.endLabel()
	}
	p.line = line{start: next}
}

// endLabel decides at the end of a line whether its label holds for the lines below.
func (p *parser) endLabel() {
	isBlank := p.line.numbers+p.line.words == 0
	if isBlank || p.line.words > 0 {
		p.column = false
	}
	if p.line.words > 0 && !p.carried {
		p.carried = p.label.role != unknown && !p.line.namesComponent || p.last == colon
	}
	if !p.carried {
		p.label = label{}
	}
	p.waiting = label{}
}
