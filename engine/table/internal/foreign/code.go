package foreign

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"plaviz/engine/table/internal/terms"
)

var (
	// listInCode matches the ways in which a program begins a list of data.
	listInCode = regexp.MustCompile(`(?m)` + beforeBracket + `(` + strings.Join([]string{
		`\[\s*[\[(]\s*([-+.\d'"\[(]|np\.|True|False)`, // [[3, 3], …
		`\w\(\s*[\[{]|\bc\(\s*[-+.\d]+L?\s*,`,         // array([… or c(3, …
		`\{\s*['"][^\n'"]*['"]\s*:\s*\[`,              // {'x1': [ …
		`=\s*(\{\{|\(\([^()]*\),\s*\()`,               // X = ((3, 3), (…
	}, "|") + `)`)
	// listStatement matches a flat list with no label after it: "x1 = [3, 4, 1]" or "[3 3; 4 3]".
	listStatement = regexp.MustCompile(`(?m)^[> \t]*([\w.]+\s*(=|<-)\s*\[|\[[^\]]*[;\n])[^\]]*\d[^\]]*(\z|\][.'T;, \t]*($|[#%*/]|\w+\s*=\s*\[))`)
	jsonObject    = regexp.MustCompile(`^[\s\[]*\{\s*"`)
	// commonFactor matches the line that MATLAB prints above a matrix of large or small numbers.
	commonFactor = regexp.MustCompile(`(?m)^\s*1\.0+e[-+]\d+ \*\s*$`)

	bracketed = regexp.MustCompile(`[(\[{][^()\[\]{}]*([)\]}]|\z)`)
	tableRow  = regexp.MustCompile(`^[^=]*\d[^=]*[,;\s|][-+]?\.?\d[^=]*$`)
)

// IsCode reports whether a text is lists in Python, MATLAB or R, or what those print of them.
func IsCode(text string) bool {
	text = plain(head(text))
	if commonFactor.MatchString(text) {
		return true
	}
	if jsonObject.MatchString(text) || !listInCode.MatchString(text) && !listStatement.MatchString(text) {
		return false
	}
	// A table may have a list in its title.
	for bracketed.MatchString(text) {
		text = bracketed.ReplaceAllString(text, "")
	}
	rows, _ := countLines(text, tableRow)
	return rows < 2
}

var (
	// printedWeight matches "w = [1. 2. 1.]" or "bias: -0.2". Zeros may be the start that an exercise gives.
	printedWeight = regexp.MustCompile(`^([^#"]*[^#"\pL\d])?` + terms.WeightPattern + `\s*([=:]|\[)(\s*array)?[-+\s(\[0.,]*[1-9]`)
	// twoPoints matches a list of points, whose class an exercise may call w1.
	twoPoints = regexp.MustCompile(`\d\)T?[, ]*\(`)
)

// IsWeights reports whether a text is what a program printed while it learned.
func IsWeights(text string) bool {
	text = plain(head(text))
	with, total := countLines(text, printedWeight)
	switch {
	case with == 0 || twoPoints.MatchString(text):
		return false
	case 2*with > total:
		return true
	}
	// A program may print counters between the weights. Beside data, a line or two give the start.
	return with > 2 && 4*with >= total || 2*with == total && !IsCode(text)
}

// Code gives the points in a program's lists. It works nothing out: a statement that
// has to do with the lists, and that the grammar of [parser] does not know, is refused.
func Code(text string, sink Sink) error {
	text = plain(text)
	all, err := statements(text, sink)
	if err != nil {
		return err
	}
	var lists []*value
	variables := map[string]*value{}
	for _, tokens := range all {
		if !concernsData(tokens, variables) {
			continue
		}
		p := &parser{sink: sink, tokens: tokens, variables: variables}
		name := ""
		if tokens[0].kind == nameToken && p.peek(1).is("=") {
			name = p.next().text
			p.next()
		}
		if isStart(name) {
			// "w = np.zeros(3)" does not matter, but "weight = [61, 70]" may be a column.
			p.variables = nil
			if v := p.value(0); v.isList() && p.unknown == nil && len(p.tokens) == 0 {
				v.name = name
				lists = append(lists, &v)
			}
			continue
		}
		v := p.value(0)
		if len(p.tokens) > 0 && (v.isList() || p.peek(0).kind == signToken) {
			p.fail(p.next())
		} else if !v.isList() {
			p.fail(tokens[0])
		}
		if p.unknown != nil {
			return refuseToken(*p.unknown, tokens[0].line, text)
		}
		v.name = name
		variables[name] = &v
		lists = append(lists, &v)
	}
	return writeLists(lists, sink)
}

// isStart reports whether a variable may hold the starting weights.
func isStart(name string) bool {
	return terms.IsWeight(name) && !strings.ContainsAny(name, "123456789")
}

// withoutStart drops the starting weights from a program's lists, unless they look like one more column.
func withoutStart(lists []value) []value {
	data := slices.DeleteFunc(slices.Clone(lists), func(v value) bool { return isStart(v.name) })
	if len(data) == 0 || slices.ContainsFunc(data, isMatrix) {
		return data
	}
	return slices.DeleteFunc(lists, func(v value) bool {
		areZeros := strings.Trim(strings.Join(v.cells(), ""), "0.") == ""
		return isStart(v.name) && (areZeros || len(v.items) != len(data[0].items))
	})
}

// concernsData reports whether a statement has numbers in a row, or may change a list. Others, such as "eta = 0.5", are passed over.
func concernsData(tokens []token, variables map[string]*value) bool {
	first := tokens[0]
	if first.kind == nameToken && (len(tokens) == 1 || slices.Contains([]string{"print", "disp", "import", "from"}, first.text)) {
		return false
	}
	if onlyMeasures(tokens, variables) {
		return false
	}
	numbers := 0
	for _, t := range tokens {
		variable, _, _ := strings.Cut(t.text, ".")
		if t.kind == nameToken && variable != "" && variables[variable] != nil || t.is("[") {
			return true
		}
		if t.kind == numberToken || t.kind == stringToken {
			numbers++
		}
	}
	return numbers > 1 || first.kind == numberToken
}

// measure matches the ways in which a statement asks for the size of a list, with a space between its tokens.
var measure = regexp.MustCompile(`\b(len|size|length|nrow|ncol) \( \w+ (\[ 0 \] |, \d )?\)|\b\w+\.shape( \[ \d \])?|^\[[\pL ,]+\] =`)

// onlyMeasures reports whether a statement, such as "n = len(X)", asks for the size of a list, and neither names nor makes one otherwise.
func onlyMeasures(tokens []token, variables map[string]*value) bool {
	const longest = 40
	var texts []string
	for _, t := range tokens[:min(len(tokens), longest)] {
		texts = append(texts, t.text)
	}
	statement := strings.Join(texts, " ")
	rest := strings.Fields(measure.ReplaceAllString(statement, " "))
	return len(tokens) <= longest && len(rest) < len(tokens) && !slices.ContainsFunc(rest, func(text string) bool {
		variable, _, _ := strings.Cut(text, ".")
		return text == "[" || variable != "" && variables[variable] != nil
	})
}

var (
	looksLikeR      = regexp.MustCompile(`<-|\bc\(`)
	looksLikeMATLAB = regexp.MustCompile(`\[[^\]]*\d *[;\n]|\]'?;`)
)

// refuseToken names what is not understood, and how the program's language saves a plain table.
func refuseToken(t token, statementLine int, program string) error {
	line, name := cmp.Or(t.line, statementLine), Clip(cmp.Or(t.text, "="))
	switch program = head(program); {
	case t.text == "...":
		return ErrCut(line)
	case looksLikeR.MatchString(program):
		return refuse("code-r", `line %v has “%v”, which is not worked out; save a plain table with write.csv(data.frame(X, y), "data.csv")`, line, name)
	case looksLikeMATLAB.MatchString(program) || commonFactor.MatchString(program):
		return refuse("code-matlab", "line %v has “%v”, which is not worked out; save a plain table with writematrix([X y], 'data.csv')", line, name)
	}
	return refuse("code-python", `line %v has “%v”, which is not worked out; save a plain table with np.savetxt("data.csv", np.column_stack([X, y]), delimiter=",")`, line, name)
}

// writeLists makes one table of a program's lists: a matrix, a matrix and its labels, or a list for each column or each row.
func writeLists(assigned []*value, sink Sink) error {
	var lists []value
	inFrame := false
	for _, v := range assigned {
		switch {
		case len(v.items) == 0:
		case v.items[0].name != "" && v.items[0].isList():
			inFrame = true
			lists = append(lists, slices.DeleteFunc(v.items, func(option value) bool { return option.name == "stringsAsFactors" })...)
		default:
			lists = append(lists, *v)
		}
	}
	if !inFrame {
		lists = withoutStart(lists)
	}
	switch {
	case len(lists) == 0:
		return nil
	case slices.ContainsFunc(lists, isMatrix) || len(lists) == 1 && lists[0].items[0].isList():
		return writeMatrix(lists, sink)
	case len(lists) > 1 && (inFrame || areColumns(lists)):
		return writeColumns(lists, sink)
	}
	for _, list := range lists {
		cells := list.cells()
		if list.name != "" {
			cells = append([]string{list.name}, cells...)
		}
		if !sink.Row(list.line, cells) {
			break
		}
	}
	return nil
}

func isMatrix(v value) bool { return v.isList() && len(v.cells()) > len(v.items) }

// areColumns tells lists named "age, pay, y" from those named "p1, p2, p3" or "a, b, c", which are points.
func areColumns(lists []value) bool {
	stem := func(v value) string { return strings.TrimRight(v.name, "_0123456789") }
	return slices.ContainsFunc(lists, func(v value) bool {
		return terms.IsLabel(v.name) || stem(v) != stem(lists[0]) && len(v.name)+len(lists[0].name) > 2
	})
}

func writeColumns(lists []value, sink Sink) error {
	header := make([]string, len(lists))
	rows := make([][]string, len(lists[0].items))
	for j, list := range lists {
		if len(list.items) != len(rows) {
			return errLists(list, len(rows))
		}
		header[j] = list.name
		for i, item := range list.items {
			rows[i] = append(rows[i], item.cells()...)
		}
	}
	goOn := sink.Row(lists[0].line, header)
	for i := 0; goOn && i < len(rows); i++ {
		goOn = sink.Row(lists[0].items[i].line, rows[i])
	}
	return nil
}

func writeMatrix(lists []value, sink Sink) error {
	last := lists[len(lists)-1]
	if len(lists) == 2 && (!isMatrix(lists[0]) || terms.IsLabel(lists[0].name)) {
		slices.Reverse(lists)
	}
	matrix := lists[0]
	var labels []string
	if len(lists) > 1 {
		labels = lists[1].cells()
		if len(lists) > 2 || len(labels) != len(matrix.items) {
			return errLists(last, len(matrix.items))
		}
	}
	if matrix.header != nil && labels != nil {
		matrix.header = append(matrix.header, "label")
	}
	goOn := matrix.header == nil || sink.Row(matrix.line, matrix.header)
	for i := 0; goOn && i < len(matrix.items); i++ {
		cells := matrix.items[i].cells()
		if labels != nil {
			cells = append(cells, labels[i])
		}
		goOn = sink.Row(matrix.items[i].line, cells)
	}
	return nil
}

func errLists(list value, points int) error {
	return refuse("lists", "the list on line %v is not one label for each of the %v points; paste one list of points, with or without one list of labels", list.line, points)
}
