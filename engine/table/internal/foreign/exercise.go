package foreign

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"plaviz/engine/table/internal/terms"
)

// beforeBracket matches the start of a line that may have a name or a class, but has no cells of a table.
const beforeBracket = `^[ \t]*[^\n,;\t"#%]*\t?`

var (
	pointLine = regexp.MustCompile(beforeBracket + `[(\[]\s*[-+]?\.?\d[\d.eE+/-]*[,;\s]\s*[-+]?\.?\d[^()\[\]]*[)\]]`)
	pointSet  = regexp.MustCompile(`(?m)` + beforeBracket + `[({]\s*\(\s*[-+]?\.?\d[\d.eE+/-]*[,\s]|[正负負][实實例样樣类類][^\n,"]*\([-+\d. ]+,`)
)

// IsExercise reports whether a text has numbers in brackets on most lines, or a set of such points.
func IsExercise(text string) bool {
	text = plain(head(text))
	with, total := countLines(text, pointLine)
	return 2*with > total || pointSet.MatchString(text)
}

// countLines counts the lines that have a digit and are no comment, and those of them that match a pattern.
func countLines(text string, pattern *regexp.Regexp) (matching, total int) {
	for line := range strings.Lines(text) {
		if strings.ContainsFunc(line, unicode.IsDigit) && line[0] != '#' && line[0] != '%' {
			total++
			if pattern.MatchString(line) {
				matching++
			}
		}
	}
	return matching, total
}

// A Point is what an exercise says about one point.
type Point struct {
	Line  int
	Cells []string // its features, and its label if that follows them
	Front string   // the class or the name that stands in front of it, if no label follows
}

// Exercise gives the points of a text such as "x1 = (3, 3), y1 = +1" or "positive: (3, 3), (4, 3)".
func Exercise(text string, sink Sink) error {
	var points []Point
	for i, line := range Lines(text) {
		found, err := PointsOn(line, i+1)
		if err != nil || !sink.Spend(256*len(line)) {
			return err
		}
		points = append(points, found...)
	}
	fronts := map[string]bool{}
	withFront := 0
	for _, p := range points {
		if p.Front != "" {
			fronts[p.Front] = true
			withFront++
		}
	}
	// What is the same for all points, or another for each, is a name and no class.
	areNames := len(fronts) == 1 || len(fronts) == withFront && withFront > 2
	for _, p := range points {
		if p.Front != "" && (!areNames || len(fronts) == 1 && terms.Sign(p.Front) != 0) {
			p.Cells = append(p.Cells, p.Front)
		}
		if !sink.Row(p.Line, p.Cells) {
			break
		}
	}
	return nil
}

// Lines splits a text for [PointsOn].
func Lines(text string) []string { return strings.Split(plain(text), "\n") }

const latinName = `[A-Za-z\p{Greek}][\w\p{Greek}\pN]*(_\{\w+\})?(\^?\{?\(\d+\)\}?)?`

var (
	// These match the parts of a line that hold no value.
	decoration   = regexp.MustCompile(`#.*|\$|\\(left|right)\b|->|→|\b(and|are|is)\b|[和与與]`)
	startWeights = regexp.MustCompile(`(\bw_?0?\s*=|((?i:weights?( vector)?)|[权權][值重])\s*[=:为為]?)\s*[(\[][-+\d.,; ]*[)\]]`)
	numbering    = regexp.MustCompile(`^\s*(?:\(?\d+\)|\d+\.)\s*([(\[{\pL])`)
	transpose    = regexp.MustCompile(`([)\]])(\^\{?(T|\\top)\}?|T\b|ᵀ)`)
	assignment   = regexp.MustCompile(`(` + latinName + `|\pL+)\s*=\s*\{?`)
	caption      = regexp.MustCompile(`\pL[\pL\pN_]*\s*:\s*([^\s(\[{])`)

	// chineseClass matches a phrase such as "其正实例点是", which no space parts from the name after it.
	chineseClass = regexp.MustCompile(`\p{Han}*([正负負])[实實例样樣类類]\p{Han}*\s*=?`)
	innerBracket = regexp.MustCompile(`[(\[{][^()\[\]{}]*[)\]}]`)
	looseSign    = regexp.MustCompile(`([-+]) +1\b`)

	// The comma of "0,5 1,5", "0,5; 1" or "0,5, 1,5" may be a decimal mark.
	tightComma  = regexp.MustCompile(`\d,\d`)
	otherGap    = regexp.MustCompile(`\d(\s+|\s*;\s*)[-+]?\d|\d,\d+,\s+[-+]?\d+,\d`)
	mixedNumber = regexp.MustCompile(`\d+ +\d+/\d+`)
	numberStart = regexp.MustCompile(`^[-+]?\.?\d`)
)

// PointsOn returns the points on a line, each in brackets. A line without such brackets is one point, or a title.
func PointsOn(line string, number int) ([]Point, error) {
	line = withoutNames(line)
	var points []Point
	var gaps [][]string // the words before each point, and after the last
	from := 0
	for _, at := range innerBracket.FindAllStringIndex(line, -1) {
		bracket := line[at[0]:at[1]]
		cells := words(bracket)
		if len(cells) < 2 || !slices.ContainsFunc(cells, isValue) {
			continue
		}
		if err := checkValues(bracket, number); err != nil {
			return nil, err
		}
		points = append(points, Point{Line: number, Cells: cells})
		gaps = append(gaps, words(looseSign.ReplaceAllString(line[from:at[0]], "${1}1")))
		from = at[1]
	}
	if points == nil {
		cells := words(line)
		if len(cells) == 0 {
			return nil, nil
		}
		features := line[:strings.LastIndex(line, cells[len(cells)-1])]
		return []Point{{Line: number, Cells: cells}}, checkValues(features, number)
	}
	if strings.Contains(line, "...") {
		return nil, ErrCut(number)
	}
	gaps = append(gaps, words(looseSign.ReplaceAllString(line[from:], "${1}1")))
	if labelsFollow(gaps) {
		addLabels(points, gaps)
	} else {
		addFronts(points, gaps)
	}
	return points, nil
}

// withoutNames drops comments, the line's number, transposes, starting weights, "x1 =" and "label:".
func withoutNames(line string) string {
	line = decoration.ReplaceAllString(line, " ")
	line = startWeights.ReplaceAllString(line, " ")
	line = numbering.ReplaceAllString(line, "$1")
	line = transpose.ReplaceAllString(line, "$1")
	line = chineseClass.ReplaceAllString(line, " $1 ")
	line = assignment.ReplaceAllStringFunc(line, func(match string) string {
		name := strings.TrimRight(match, "={ \t")
		if strings.HasSuffix(match, "{") || len(name) > 1 && terms.Sign(name) != 0 {
			return name + " {" // The name of a set may be a class.
		}
		return " "
	})
	return strings.TrimRight(caption.ReplaceAllString(line, " $1"), ". \t")
}

func words(text string) []string {
	all := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;:()[]{}'"`, r) })
	for i, word := range all {
		all[i] = strings.TrimSuffix(word, ".")
	}
	return slices.DeleteFunc(all, func(word string) bool { return word == "" })
}

// isValue reports whether a word is meant as a number, or is a usual class.
func isValue(word string) bool { return numberStart.MatchString(word) || terms.Sign(word) != 0 }

func checkValues(features string, line int) error {
	if mixed := mixedNumber.FindString(features); mixed != "" && strings.Contains(features, ",") {
		return refuse("typed-value", "on line %v, “%v” is not a number", line, mixed)
	}
	if tightComma.MatchString(features) && otherGap.MatchString(features) {
		return refuse("typed-comma", "on line %v, a comma could be a decimal mark or stand between two numbers; write decimals with a point", line)
	}
	return nil
}

// labelsFollow tells "(3, 3) +1, (1, 1) −1" from "+1: (3, 3), (4, 3)", which may end with the rest of a sentence.
func labelsFollow(gaps [][]string) bool {
	first, last := gaps[0], gaps[len(gaps)-1]
	listed := slices.ContainsFunc(gaps[1:], func(gap []string) bool { return len(gap) == 0 })
	if len(last) == 0 || len(first) > 0 && listed {
		return false
	}
	return slices.ContainsFunc(last, isValue) || !slices.ContainsFunc(first, func(word string) bool { return terms.Sign(word) != 0 })
}

// addLabels gives each point the values that follow it, or else the next word. Points in a row share what follows the last.
// A lone number in front stays too, since it may be a feature.
func addLabels(points []Point, gaps [][]string) {
	if len(gaps[0]) == 1 && numberStart.MatchString(gaps[0][0]) {
		points[0].Cells = append(gaps[0], points[0].Cells...)
	}
	var label []string
	for i, gap := range slices.Backward(gaps[1:]) {
		if slices.ContainsFunc(gap, isValue) {
			label = slices.DeleteFunc(gap, func(word string) bool { return !isValue(word) })
		} else if len(gap) > 0 {
			label = gap[:1]
		}
		points[i].Cells = append(points[i].Cells, label...)
	}
}

// addFronts gives each point the last value in front of it, or else all those words. They hold for the next points too.
func addFronts(points []Point, gaps [][]string) {
	front := ""
	for i := range points {
		if len(gaps[i]) > 0 {
			front = strings.Join(gaps[i], " ")
		}
		for _, word := range gaps[i] {
			if isValue(word) {
				front = word
			}
		}
		points[i].Front = front
	}
}
