package foreign

import (
	"regexp"
	"strings"
)

// IsARFF reports whether a text begins as Weka's files do: with a declaration, after any comments.
func IsARFF(text string) bool {
	for text != "" {
		var line string
		line, text = cutLine(text)
		if line != "" && line[0] != '%' {
			keyword, _ := cutValue(line, " \t")
			return strings.EqualFold(keyword, "@relation") || strings.EqualFold(keyword, "@attribute")
		}
	}
	return false
}

// ARFF gives the names of the attributes, and then the rows below @data.
func ARFF(text string, sink Sink) error {
	var cells []string
	inData := false
	for number := 1; text != "" && sink.Spend(64); number++ {
		var line string
		line, text = cutLine(text)
		line = withoutComment(line)
		switch {
		case line == "":
			continue
		case !inData:
			keyword, rest := cutValue(line, " \t")
			if strings.EqualFold(keyword, "@attribute") {
				name, _ := cutValue(rest, " \t{")
				cells = append(cells, name)
			}
			inData = strings.EqualFold(keyword, "@data")
			if !inData {
				continue
			}
		case line[0] == '{':
			return refuse("arff", "line %v is a sparse ARFF row; save the file as CSV or in LIBSVM's format", number)
		default:
			if strings.HasSuffix(line, "}") {
				line = rowWeight.ReplaceAllString(line, "")
			}
			cells = appendValues(cells[:0], line)
		}
		if !sink.Row(number, cells) {
			break
		}
	}
	return nil
}

var (
	// rowWeight matches the "{5}" after a row, for which the perceptron has no use.
	rowWeight = regexp.MustCompile(`[,\s]*\{[\d.eE+\s-]+\}$`)
	// beforeComment matches a line up to the first % outside quotes.
	beforeComment = regexp.MustCompile(`^('(\\.|[^'\\])*'|"(\\.|[^"\\])*"|[^%])*`)
)

func withoutComment(line string) string {
	if !strings.Contains(line, "%") {
		return line
	}
	return strings.TrimSpace(beforeComment.FindString(line))
}

func appendValues(cells []string, line string) []string {
	separators := ","
	if !strings.Contains(line, ",") {
		separators = " \t"
	}
	for line != "" {
		var value string
		value, line = cutValue(line, separators)
		cells = append(cells, value)
	}
	return cells
}

// cutValue returns the first value, without its quotes, and what follows its separator.
func cutValue(text, separators string) (value, rest string) {
	text = strings.TrimSpace(text)
	value, rest, quoted := cutQuoted(text)
	end := strings.IndexAny(rest, separators)
	if end < 0 {
		end = len(rest)
	}
	if !quoted {
		value = strings.TrimSpace(rest[:end])
	}
	return value, rest[min(end+1, len(rest)):]
}

// cutQuoted returns what stands between the quotes that a text begins with. Without them, all is the rest.
func cutQuoted(text string) (inner, rest string, quoted bool) {
	if text == "" || text[0] != '\'' && text[0] != '"' {
		return "", text, false
	}
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return strings.ReplaceAll(text[1:i], `\`+text[:1], text[:1]), text[i+1:], true
		}
	}
	return "", text, false
}

// cutLine returns the first line without the spaces around it.
func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return strings.TrimSpace(text), ""
	}
	return strings.TrimSpace(text[:end]), strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
}
