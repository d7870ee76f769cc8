package typed

import (
	"math"
	"strconv"
	"strings"
)

// handwriting turns the ways to write a sign, a point, a root or a fraction into one each.
var handwriting = strings.NewReplacer("–", "-", "—", "-", "‐", "-", "。", ".", "sqrt", "√", "÷", "/", "⁄", "/", "½", " 1/2", "¼", " 1/4", "¾", " 3/4")

// Answer reads a number as a student writes it: −2, 0.5, 0,5, 1/2 or 3/√2.
// It refuses what has two readings, such as 1,000 and 1 1/2.
func Answer(text string) (float64, bool) {
	sign, rest := cutSign(withoutBrackets(handwriting.Replace(ASCII(text))))
	above, below, isFraction := strings.Cut(rest, "/")
	value, ok := factor(above)
	if isFraction {
		divisorSign, unsigned := cutSign(withoutBrackets(below))
		divisor, readable := factor(unsigned)
		value /= divisorSign * divisor
		ok = ok && readable
	}
	return sign*value + 0, ok && !math.IsNaN(value) && !math.IsInf(value, 0) // adding 0 turns −0 into 0
}

// withoutBrackets drops the spaces around a text, and a pair of brackets that holds all of it.
func withoutBrackets(text string) string {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "(") && strings.Index(text, ")") == len(text)-1 {
		return strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}

func cutSign(text string) (sign float64, rest string) {
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		return -1, rest
	}
	return +1, strings.TrimPrefix(text, "+")
}

// factor reads 2, √2 or 2√2.
func factor(text string) (float64, bool) {
	multiple, radicand, hasRoot := strings.Cut(strings.TrimSpace(text), "√")
	if !hasRoot {
		return decimal(multiple)
	}
	square, ok := decimal(radicand)
	if multiple == "" {
		return math.Sqrt(square), ok
	}
	times, readable := decimal(multiple)
	return times * math.Sqrt(square), ok && readable
}

// decimal reads a number without a sign, whose decimal mark may be a comma.
func decimal(text string) (float64, bool) {
	text = withoutBrackets(text)
	whole, decimals, hasComma := strings.Cut(text, ",")
	mayBeThousands := hasComma && len(decimals) == 3 && strings.TrimLeft(whole, "0") != ""
	isPlain := strings.Trim(text, "0123456789.,e-") == "" && !strings.HasPrefix(text, "-")
	v, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return v, err == nil && isPlain && !mayBeThousands
}

// Negated returns a typed number with the other sign, for a number pad that has no minus.
func Negated(text string) string {
	sign, rest := cutSign(strings.TrimSpace(handwriting.Replace(ASCII(text))))
	if sign < 0 {
		return rest
	}
	return "−" + rest
}
