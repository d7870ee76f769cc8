package words

import (
	"regexp"
	"strings"
)

// formula matches mathematics in a user's text. No space stands just inside its dollar signs, so "$5 or $6" has none.
var formula = regexp.MustCompile(`\$[^\s$](?:[^$\n]*[^\s$])?\$`)

// command matches the name of a symbol, as LaTeX writes it.
var command = regexp.MustCompile(`\\([a-zA-Z]+|\|)`)

// symbols has those that a lecture on the perceptron needs, and a keyboard lacks.
var symbols = map[string]string{
	`\alpha`: "α", `\gamma`: "γ", `\eta`: "η", `\theta`: "θ", `\rho`: "ρ", `\Delta`: "Δ", `\Phi`: "Φ", `\sum`: "Σ",
	`\cdot`: "·", `\times`: "×", `\pm`: "±", `\le`: "≤", `\leq`: "≤", `\ge`: "≥", `\geq`: "≥", `\ne`: "≠", `\neq`: "≠",
	`\to`: "→", `\gets`: "←", `\leftarrow`: "←", `\sqrt`: "√", `\|`: "‖", `\cos`: "cos",
	`\rightarrow`: "→", `\in`: "∈", `\approx`: "≈", `\infty`: "∞", `\top`: "T", `\langle`: "⟨", `\rangle`: "⟩",
	`\min`: "min", `\max`: "max",
}

// Caption returns a user's text as HTML. Only $…$ has a meaning in it: mathematics, as in the page's own texts.
// There ^ raises what follows, braces hold a longer index, and a few symbols have their names from LaTeX.
func Caption(text string) string {
	var out strings.Builder
	done := 0
	for _, span := range formula.FindAllStringIndex(text, -1) {
		math := command.ReplaceAllStringFunc(text[span[0]+1:span[1]-1], func(name string) string {
			if symbol, known := symbols[name]; known {
				return symbol
			}
			return name
		})
		out.WriteString(Escape(text[done:span[0]]) + `<span class="math">` + typeset([]rune(math)) + "</span>")
		done = span[1]
	}
	return out.String() + Escape(text[done:])
}

// indexTags names the element for what follows each of the two signs.
var indexTags = map[rune]string{'_': "sub", '^': "sup"}

func typeset(math []rune) string {
	var out strings.Builder
	for i := 0; i < len(math); i++ {
		if html, length := constructAt(math[i:]); length > 0 {
			out.WriteString(html)
			i += length - 1
			continue
		}
		switch tag := indexTags[math[i]]; {
		case tag != "" && i+1 < len(math):
			index, length := indexAt(math[i+1:])
			out.WriteString("<" + tag + ">" + typeset(index) + "</" + tag + ">")
			i += length
		case math[i] == '-':
			out.WriteString("−")
		case isVariable(math, i):
			out.WriteString("<i>" + string(math[i]) + "</i>")
		default:
			escaper.WriteString(&out, string(math[i]))
		}
	}
	return out.String()
}

// A construct is a command that takes groups in braces.
type construct struct {
	groups int
	html   func(groups [][]rune) string
}

func constructNamed(name string) (c construct, known bool) {
	switch name {
	case `\mathrm`, `\text`, `\operatorname`:
		return construct{1, func(g [][]rune) string { return Escape(string(g[0])) }}, true
	case `\mathbf`:
		return construct{1, func(g [][]rune) string { return "<b>" + typeset(g[0]) + "</b>" }}, true
	case `\frac`:
		return construct{2, func(g [][]rune) string { return operand(g[0]) + "/" + operand(g[1]) }}, true
	}
	return construct{}, false
}

// constructAt returns the HTML of the construct that math begins with, and how much of math it takes: 0 if there is none.
func constructAt(math []rune) (html string, length int) {
	if math[0] != '\\' {
		return "", 0
	}
	name := command.FindString(string(math))
	c, known := constructNamed(name)
	if !known || !strings.HasPrefix(string(math), name) {
		return "", 0
	}
	length = len(name)
	groups := make([][]rune, c.groups)
	for i := range groups {
		if length == len(math) {
			return "", 0
		}
		group, taken := indexAt(math[length:])
		if taken == 1 { // no braces, or none that closes
			return "", 0
		}
		groups[i] = group
		length += taken
	}
	return c.html(groups), length
}

// oneFactor matches a number, a letter or a norm, with its indices.
var oneFactor = regexp.MustCompile(`^([\d.]+|\pL|‖[^‖]*‖)([_^](\{[^{}]*\}|[^{]))*$`)

// operand typesets one side of a fraction that is written on one line.
func operand(math []rune) string {
	if oneFactor.MatchString(string(math)) {
		return typeset(math)
	}
	return "(" + typeset(math) + ")"
}

// indexAt returns the index that math begins with, which is one character or a group in braces, and how much of math it takes.
func indexAt(math []rune) (index []rune, length int) {
	depth := 0
	for i, r := range math {
		switch r {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth <= 0 && i > 0 {
			return math[1:i], i + 1
		} else if depth <= 0 {
			break
		}
	}
	return math[:1], 1
}
