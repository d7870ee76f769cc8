package foreign

import (
	"slices"
	"strings"
)

// A value is a number or a word, or else a list of values.
type value struct {
	line   int
	name   string // the variable, key or keyword that it is assigned to, or ""
	text   string
	items  []value  // nil unless it is a list
	header []string // the names of its columns, if pandas was given them
}

func (v value) isList() bool { return v.items != nil }

// cells returns all that a value holds, without the brackets.
func (v value) cells() []string {
	if !v.isList() {
		return []string{v.text}
	}
	var all []string
	for _, item := range v.items {
		all = append(all, item.cells()...)
	}
	return all
}

// wrappers are the calls that return their one argument, as far as a table can tell. They may have any prefix, such as "np.".
var wrappers = strings.Fields("array asarray matrix mat tensor Tensor FloatTensor constant list DataFrame Series factor float float32 float64 int int32 int64 str_")

// harmless are the keywords of a wrapper that change no value.
var harmless = strings.Fields("dtype device requires_grad")

// collectors are the calls that make a list of their arguments.
var collectors = strings.Fields("c rbind dict data.frame tibble")

// A parser reads the value of one statement:
//
//	value    = (number | string | name | list | call) {"'" | ".T"}
//	list     = "[" items "]" | "(" items ")" | "{" items "}"
//	call     = (wrapper | collector) "(" items ")"
//	items    = {[name "=" | string ":"] value ["," | ";"]}
//
// It stops at the first token that does not fit.
type parser struct {
	sink      Sink
	tokens    []token           // those still to be read
	variables map[string]*value // the lists assigned so far
	unknown   *token            // the token that did not fit
}

func (p *parser) peek(ahead int) token {
	if ahead >= len(p.tokens) {
		return token{}
	}
	return p.tokens[ahead]
}

func (p *parser) next() token {
	t := p.peek(0)
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return t
}

// fail ends the reading at a token, unless it has ended before.
func (p *parser) fail(t token) value {
	if p.unknown == nil {
		p.unknown = &t
	}
	p.tokens = nil
	return value{}
}

// value reads one that stands inside so many lists.
func (p *parser) value(depth int) value {
	t := p.next()
	v := value{line: t.line, text: t.text}
	variable := p.variables[t.text]
	switch {
	case t.is("[({"):
		v = p.list(t, depth)
		if t.is("(") && len(v.items) == 1 {
			v = v.items[0]
		}
	case t.kind == signToken:
		return p.fail(t)
	case t.kind != nameToken:
	case p.peek(0).is("(") && !p.peek(0).spaced:
		v = p.call(t, depth)
	case p.peek(0).is("[") && !p.peek(0).spaced:
		t.text += "[…]"
		return p.fail(t)
	case variable != nil && depth > 0:
		return p.fail(t) // MATLAB would join these lists.
	case variable != nil:
		// The list moves to its new name, so that it does not count twice.
		v = *variable
		v.name = ""
		*variable = value{}
	case depth == 0 && strings.Contains(t.text, ".") && !slices.Contains(wrappers, withoutPrefix(t.text)):
		return p.fail(t)
	default:
		v.text = strings.TrimSuffix(withoutPrefix(t.text), "_") // as in np.True_
	}
	for p.peek(0).is("'") {
		v = p.transposed(v, p.next())
	}
	return v
}

func withoutPrefix(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// list reads from after an opening bracket to the one that closes it. As in MATLAB, a semicolon
// in square brackets ends a row, and so does a line end after a number in the outermost ones.
func (p *parser) list(opening token, depth int) value {
	closing := map[string]string{"(": ")", "[": "]", "{": "}"}[opening.text]
	square := opening.is("[")
	inner := depth
	if square {
		inner++
	}
	var rows []value
	row := value{line: opening.line, items: []value{}}
	endRow := func() {
		if len(row.items) > 0 {
			row.line = row.items[0].line
			rows = append(rows, row)
			row.items = []value{}
		}
	}
	separated := true
	for !p.peek(0).is(closing) && p.sink.Spend(64) {
		switch t := p.peek(0); {
		case len(p.tokens) == 0:
			return p.fail(opening)
		case t.is(",\n") || t.is(";") && square:
			afterNumber := !separated && !row.items[len(row.items)-1].isList()
			if t.is(";") || t.is("\n") && square && depth == 0 && afterNumber {
				endRow()
			}
			p.next()
			separated = true
		case !separated && !t.spaced && !t.is("[("):
			return p.fail(t) // as in 2-1 or 1:5
		default:
			row.items = append(row.items, p.item(opening, inner))
			separated = false
		}
	}
	p.next()
	endRow()
	switch len(rows) {
	case 0:
		return row
	case 1:
		return rows[0]
	}
	return value{line: opening.line, items: rows}
}

// item reads a value of a list, with any key or keyword. Rows have none, as their order would be lost.
func (p *parser) item(opening token, depth int) value {
	name := ""
	if depth == 0 && (opening.is("(") && p.peek(1).is("=") || opening.is("{") && p.peek(1).is(":")) {
		name = p.next().text
		p.next()
	}
	if name == "dtype" {
		return value{name: name, text: p.next().text}
	}
	v := p.value(depth)
	v.name = name
	return v
}

func (p *parser) call(function token, depth int) value {
	collects := slices.Contains(collectors, function.text)
	if !collects && !slices.Contains(wrappers, withoutPrefix(function.text)) {
		return p.fail(function)
	}
	arguments := p.list(p.next(), depth)
	if collects {
		areLists := slices.ContainsFunc(arguments.items, value.isList)
		hasUnnamed := slices.ContainsFunc(arguments.items, func(v value) bool { return v.name == "" })
		if function.text == "rbind" && !slices.ContainsFunc(arguments.items, isMatrix) {
			return arguments
		}
		if areLists && hasUnnamed {
			return p.fail(function) // It would join them.
		}
		return arguments
	}
	var v value
	for i, argument := range arguments.items {
		switch {
		case i == 0:
			v = argument
			v.name = ""
		case argument.name == "columns":
			v.header = argument.cells()
		case !slices.Contains(harmless, argument.name) && !slices.Contains(wrappers, argument.text):
			return p.fail(function)
		}
	}
	return v
}

// transposed turns a list of equally long lists. A single row or column comes back as a plain list.
func (p *parser) transposed(v value, sign token) value {
	if !slices.ContainsFunc(v.items, value.isList) {
		return v
	}
	columns := make([]value, len(v.items[0].items))
	for _, row := range v.items {
		if !row.isList() || len(row.items) != len(columns) || v.header != nil || row.name != "" || !p.sink.Spend(64*len(columns)) {
			return p.fail(sign)
		}
		for j, item := range row.items {
			columns[j] = value{line: v.line, items: append(columns[j].items, item)}
		}
	}
	if len(columns) == 1 {
		return columns[0]
	}
	return value{line: v.line, items: columns}
}
