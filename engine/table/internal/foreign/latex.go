package foreign

import (
	"regexp"
	"strings"
)

var (
	latexRow     = regexp.MustCompile(`&.*\\\\(\s|$|\\[a-z]|\[)`)
	latexComment = regexp.MustCompile(`(^|[^\\])%.*`)
	// latexLayout matches the commands that only arrange the table, with their arguments, and those that style a cell.
	latexLayout = regexp.MustCompile(`\\(begin|end|caption|label|cline|cmidrule|(row|cell|text)?color)\b(\([a-z]*\)|\[[^\]]*\])?\{[^}]*\}` +
		`(\[[^\]]*\])?(\{([^{}&\d]|\{[^{}]*\})*\}\s*$|\{[lcr| ]+\})?|^\[[\d.]+[a-z]+\]|` +
		`\\(hline|(top|mid|bottom)rule|centering|small|text[a-z]*|math[a-z]*|bf|it|emph|boldsymbol|num)\b`)
	latexSigns = strings.NewReplacer(`\%`, "%", `\$`, "$", `\_`, "_", `\times`, "×", `\circ`, "○", "--", "-",
		`\,`, "", `\(`, "", `\)`, "", "$", "", "{", "", "}", "", "~", " ")
)

// IsLaTeX reports whether a text has a row of a LaTeX table.
func IsLaTeX(text string) bool { return latexRow.MatchString(head(text)) }

// LaTeX gives the rows of a table. A command that it does not know stays in its cell, which is then no number.
func LaTeX(text string, sink Sink) error {
	if len(text) > maxTypedBytes {
		return errTypedTooLong()
	}
	for number := 1; text != ""; number++ {
		var line string
		line, text = cutLine(text)
		for _, row := range strings.Split(latexComment.ReplaceAllString(line, "$1"), `\\`) {
			row = latexLayout.ReplaceAllString(row, "")
			cells := strings.Split(latexSigns.Replace(row), "&")
			if !sink.Spend(256*len(row)) || !sink.Row(number, cells) {
				return nil
			}
		}
	}
	return nil
}
