package foreign

import (
	"regexp"
	"strings"
)

var (
	latexRow     = regexp.MustCompile(`&.*\\\\(\s|$|\\[a-z]|\[)`)
	latexComment = regexp.MustCompile(`(^|[^\\])%.*`)
	// latexLayout matches the commands that only arrange the table, with their arguments, and those that style a cell.
	latexLayout = regexp.MustCompile(`\\(begin|end|caption|label|cline|cmidrule|(row|cell|text)?color|phantom)\b(\([a-z]*\)|\[[^\]]*\])?\{[^}]*\}` +
		`(\[[^\]]*\])?(\{([^{}&\d]|\{[^{}]*\})*\}\s*$|\{[lcr| ]+\})?|^\[[\d.]+[a-z]+\]|` +
		`\\(hline|(top|mid|bottom)rule|centering|small|(text|math)(bf|it|rm|sf|tt|sc)|text|bf|it|emph|boldsymbol|num)\b`)
	latexMinus    = regexp.MustCompile(`(\\text(minus|endash)|-)(\{\})? *`)
	latexFraction = regexp.MustCompile(`\\[dt]?frac(?:\{(\d+)\}\{(\d+)\}|(\d)(\d))`)
	latexSigns    = strings.NewReplacer(`\%`, "%", `\$`, "$", `\_`, "_", `\times`, "×", `\circ`, "○", "--", "-",
		`\,`, "", `\(`, "", `\)`, "", "$", "", "{", "", "}", "", "~", " ")
)

// IsLaTeX reports whether a text has a row of a LaTeX table.
func IsLaTeX(text string) bool { return latexRow.MatchString(head(text)) }

// LaTeX gives the rows of a table. A command that it does not know stays in its cell, which is then no number.
func LaTeX(text string, sink Sink) error {
	for number := 1; text != ""; number++ {
		var line string
		line, text = cutLine(text)
		for _, row := range strings.Split(latexComment.ReplaceAllString(line, "$1"), `\\`) {
			row = latexLayout.ReplaceAllString(row, "")
			row = latexFraction.ReplaceAllString(row, " $1$3/$2$4")
			row = latexMinus.ReplaceAllString(row, "-")
			cells := strings.Split(latexSigns.Replace(row), "&")
			if !sink.Spend(256*len(row)) || !sink.Row(number, cells) {
				return nil
			}
		}
	}
	return nil
}
