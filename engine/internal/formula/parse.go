package formula

import (
	"strconv"
	"strings"
)

// A Fault says why a text is no formula.
type Fault struct {
	Kind     FaultKind
	Position int    // character at which the fault lies, counted from 1
	Text     string // text at that position
}

// A FaultKind is one way in which a formula can be wrong.
type FaultKind int

const (
	Unexpected    FaultKind = iota // something stands where it cannot
	Unfinished                     // the text ends where a value must follow
	Unclosed                       // a bracket or bar has no partner
	UnknownName                    // a word is no function, constant or feature
	NoFeature                      // the points have no such feature
	NeedsBrackets                  // books differ on what belongs together, as in 1/2x1, e^2x1 or sin x1
)

// A parser descends this grammar, where a product's sign may be left out:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ("+" | "-") signed | operand ["^" signed]
//	operand = number | constant | feature | function "(" sum ")" | "(" sum ")" | "|" sum "|"
type parser struct {
	tokens []token // tokens not read yet; the last is always the end
	dim    int     // number of features
	inBars bool    // whether a bar after a value closes an absolute value, and does not open another
	fault  *Fault  // first fault found
}

// Parse reads a formula in dim features. The caller limits the text's length, and so the depth of the tree.
func Parse(text string, dim int) (*Formula, *Fault) {
	tokens, fault := scan(text)
	if fault != nil {
		return nil, fault
	}
	p := parser{tokens: tokens, dim: dim}
	f := p.sum()
	if p.next().kind != end {
		p.fail(Unexpected, p.next())
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return f, nil
}

func (p *parser) next() token { return p.tokens[0] }

// accept passes over the next token if it is the given sign.
func (p *parser) accept(sign string) bool {
	found := p.next().kind == signToken && p.next().text == sign
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

// fail skips to the end of the text, which ends every loop.
func (p *parser) fail(kind FaultKind, at token) *Formula {
	if p.fault == nil {
		p.fault = &Fault{Kind: kind, Position: at.position, Text: at.text}
	}
	p.tokens = p.tokens[len(p.tokens)-1:]
	return nil
}

func (p *parser) sum() *Formula {
	f := p.product()
	for {
		switch {
		case p.accept("+"):
			f = &Formula{operation: add, left: f, right: p.product()}
		case p.accept("-"):
			f = &Formula{operation: subtract, left: f, right: p.product()}
		default:
			return f
		}
	}
}

func (p *parser) product() *Formula {
	f := p.signed()
	for {
		switch {
		case p.accept("/"):
			f = &Formula{operation: divide, left: f, right: p.signed()}
			if p.factorFollows() {
				return p.fail(NeedsBrackets, p.next())
			}
		case p.accept("*") || p.factorFollows():
			f = &Formula{operation: multiply, left: f, right: p.signed()}
		default:
			return f
		}
	}
}

// factorFollows reports whether a product goes on without its sign. A number cannot, as "x 1" would then be misread.
func (p *parser) factorFollows() bool {
	next := p.next()
	return next.kind == nameToken || next.text == "(" || next.text == "|" && !p.inBars
}

func (p *parser) signed() *Formula {
	switch {
	case p.accept("+"):
		return p.signed()
	case p.accept("-"):
		return &Formula{operation: negate, left: p.signed()}
	}
	base := p.operand()
	if !p.accept("^") {
		return base
	}
	f := &Formula{operation: power, left: base, right: p.signed()}
	if base.isE() && p.factorFollows() {
		return p.fail(NeedsBrackets, p.next())
	}
	return f
}

func (p *parser) operand() *Formula {
	first := p.next()
	switch {
	case p.accept("("):
		return p.enclosed(first, ")")
	case p.accept("|"):
		return newCall("abs", p.enclosed(first, "|"))
	case first.kind == end:
		return p.fail(Unfinished, first)
	case first.kind == signToken:
		return p.fail(Unexpected, first)
	}
	p.tokens = p.tokens[1:]
	if first.kind == numberToken {
		return &Formula{operation: constant, number: first.number}
	}
	return p.named(first)
}

// enclosed reads what follows an opening bracket or bar, and the closing one.
func (p *parser) enclosed(opening token, closing string) *Formula {
	outer := p.inBars
	p.inBars = closing == "|"
	f := p.sum()
	p.inBars = outer
	switch {
	case p.accept(closing):
		return f
	case p.next().kind == end:
		return p.fail(Unclosed, opening)
	}
	return p.fail(Unexpected, p.next())
}

// named reads the call, the constant or the feature that begins with a name.
func (p *parser) named(name token) *Formula {
	switch {
	case name.text == "ln":
		name.text = "log"
	case name.text == "x" && p.dim == 1:
		name.text = "x1"
	}
	if functions[name.text] != nil {
		opening := p.next()
		if !p.accept("(") {
			return p.fail(NeedsBrackets, opening)
		}
		return newCall(name.text, p.enclosed(opening, ")"))
	}
	if value, isConstant := constants[name.text]; isConstant {
		return &Formula{operation: constant, number: value, name: name.text}
	}
	digits, isFeature := strings.CutPrefix(name.text, "x")
	j, err := strconv.Atoi(digits)
	switch {
	case !isFeature || err != nil:
		return p.fail(UnknownName, name)
	case j < 1 || j > p.dim:
		return p.fail(NoFeature, name)
	}
	return &Formula{operation: feature, index: j - 1}
}

// isE reports whether f, which is nil after a fault, is the constant e.
func (f *Formula) isE() bool { return f != nil && f.name == "e" }

func newCall(name string, argument *Formula) *Formula {
	return &Formula{operation: call, name: name, function: functions[name], left: argument}
}
