package printout

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A role is what a word says about the numbers after it.
type role int8

const (
	unknown   role = iota
	weights        // "w", "coef_"
	component      // "w1"
	bias
	threshold
	theta   // the weights in some courses, and the threshold in others
	other   // "x", "epoch": the next numbers are no weights
	derived // "delta", "best": the weights named next are not the run's own
	wrapper // "array": it changes nothing
)

var roles = tabulate(map[role]string{
	weights:   "w ws wt wts weight weights coef coefs coefficients params parameters beta omega ω",
	bias:      "b bias biases intercept offset",
	threshold: "threshold thresh",
	theta:     "theta θ",
	other: "x xi xn y yi yn input inputs point points sample samples example row index data features label labels output " +
		"prediction predictions score error errors mistakes loss accuracy epoch epochs iteration iter step pass round t n shape",
	derived: "delta δ d change grad gradient best pocket average averaged avg mean true norm normalized",
	wrapper: "array tensor matrix np numpy torch tf float float32 float64 int32 int64 list c parameter containing " +
		"device requires_grad grad_fn",
})

func tabulate(lists map[role]string) map[string]role {
	table := map[string]role{}
	for role, list := range lists {
		for name := range strings.FieldsSeq(list) {
			table[name] = role
		}
	}
	return table
}

// chineseRoles are looked for within a word, since Chinese has no spaces. The first that is found counts.
var chineseRoles = []struct {
	role  role
	parts []string
}{
	{derived, []string{"最佳", "最好", "口袋", "平均", "梯度", "增量", "变化量", "變化量"}},
	{weights, []string{"权", "權", "系数", "係數", "参数", "參數"}},
	{bias, []string{"偏置", "偏差", "偏移", "截距"}},
	{threshold, []string{"阈值", "閾值", "門檻", "阀值", "閥值"}},
	{other, []string{"点", "點", "样本", "樣本", "输入", "輸入", "第", "次数", "次數"}},
}

// A name is a word's role and, for a component, its number.
type name struct {
	role  role
	index int
}

var subscripts = strings.NewReplacer("₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9")

// nameOf returns what a word means. It also knows words with a number or of several parts, as w1 and best_w.
func nameOf(word string) name {
	if first, _ := utf8.DecodeRuneInString(word); first >= '⺀' {
		return name{role: chineseRole(word)}
	}
	word = strings.ToLower(subscripts.Replace(word))
	if role, known := roles[word]; known {
		return name{role: role}
	}
	if rest, found := strings.CutPrefix(word, "δ"); found && rest != "" || word == "dw" || word == "db" {
		return name{role: other}
	}
	stem := strings.TrimRight(word, "0123456789")
	found := roleOfParts(stem)
	if index, err := strconv.Atoi(word[len(stem):]); err == nil && (found == weights || found == theta) {
		return name{role: component, index: index}
	}
	return name{role: found}
}

// roleOfParts returns the role of a word such as new_weights or w_best.
func roleOfParts(word string) role {
	found := unknown
	for part := range strings.SplitSeq(word, "_") {
		switch role := roles[part]; {
		case role == derived:
			return other
		case role != unknown && role != wrapper && (found == unknown || found == other || role == bias):
			found = role
		}
	}
	return found
}

func chineseRole(word string) role {
	if strings.Contains(word, "偏權") || strings.Contains(word, "偏权") {
		return bias // although it has the word for a weight in it
	}
	for _, entry := range chineseRoles {
		for _, part := range entry.parts {
			if strings.Contains(word, part) {
				return entry.role
			}
		}
	}
	return unknown
}

// namesWeights reports whether a role stands for some or all of the weights other than the bias.
func (r role) namesWeights() bool { return r == weights || r == component || r == theta }

func (r role) namesBias() bool { return r == bias || r == threshold }
