package formula

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A token is a number, a name or a sign.
type token struct {
	text     string // text with plain signs and digits, in lower case
	position int    // its first character, counted from 1
	kind     tokenKind
	number   float64 // value of a numberToken
}

type tokenKind int

const (
	end tokenKind = iota
	numberToken
	nameToken
	signToken
)

const (
	subscripts   = "₀₁₂₃₄₅₆₇₈₉"
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
)

// signs gives the plain form of those that people paste from a book or a slide.
var signs = map[rune]rune{'−': '-', '–': '-', '×': '*', '·': '*', '⋅': '*', '÷': '/', '[': '(', ']': ')'}

// plain returns the usual form of a character. A Chinese keyboard types the full-width ones.
func plain(r rune) rune {
	if '！' <= r && r <= '～' {
		r += '!' - '！'
	}
	if signs[r] != 0 {
		return signs[r]
	}
	return unicode.ToLower(r)
}

// smallDigits holds the subscripts from 0 to 9, and then the superscripts.
var smallDigits = []rune(subscripts + superscripts)

func isDigit(r rune) bool       { return '0' <= r && r <= '9' }
func isSubscript(r rune) bool   { return strings.ContainsRune(subscripts, r) }
func isSuperscript(r rune) bool { return strings.ContainsRune(superscripts, r) }

// A scanner cuts a text into tokens.
type scanner struct {
	text   []rune
	at     int // index of the next character to read
	tokens []token
}

func (s *scanner) peek(ahead int) rune {
	if s.at+ahead >= len(s.text) {
		return 0
	}
	return s.text[s.at+ahead]
}

// take passes over the characters of one kind, and returns them with their digits made plain.
func (s *scanner) take(kind func(rune) bool) string {
	var taken []rune
	for ; s.at < len(s.text) && kind(s.peek(0)); s.at++ {
		r := s.peek(0)
		if i := slices.Index(smallDigits, r); i >= 0 {
			r = '0' + rune(i%10)
		}
		taken = append(taken, r)
	}
	return string(taken)
}

func (s *scanner) emit(kind tokenKind, text string, position int) {
	s.tokens = append(s.tokens, token{kind: kind, text: text, position: position})
}

// scan cuts a text into tokens, the last of which is its end.
func scan(text string) ([]token, *Fault) {
	s := scanner{text: []rune(strings.Map(plain, text)), tokens: make([]token, 0, len(text)+1)}
	for s.at < len(s.text) {
		r, position := s.peek(0), s.at+1
		var fault *Fault
		switch {
		case unicode.IsSpace(r):
			s.at++
		case isDigit(r) || r == '.':
			fault = s.emitNumber(s.numeral(), position)
		case isSuperscript(r) || r == '⁻':
			s.emit(signToken, "^", position)
			if r == '⁻' {
				s.emit(signToken, "-", position)
				s.at++
			}
			fault = s.emitNumber(s.take(isSuperscript), position)
		case r == 'π': // a name by itself, so that 2πx1 needs no signs
			s.emit(nameToken, "π", position)
			s.at++
		case unicode.IsLetter(r):
			s.emit(nameToken, s.name(), position)
		case r == '*' && s.peek(1) == '*':
			s.emit(signToken, "^", position)
			s.at += 2
		default:
			s.emit(signToken, string(r), position)
			s.at++
		}
		if fault != nil {
			return nil, fault
		}
	}
	s.emit(end, "", s.at+1)
	return s.tokens, nil
}

// numeral reads the digits of a number, and its exponent if it has one. An e without digits after it is the constant.
func (s *scanner) numeral() string {
	text := s.take(func(r rune) bool { return isDigit(r) || r == '.' })
	signed := s.peek(1) == '-' || s.peek(1) == '+'
	if s.peek(0) == 'e' && (isDigit(s.peek(1)) || signed && isDigit(s.peek(2))) {
		text += string(s.text[s.at : s.at+2])
		s.at += 2
		text += s.take(isDigit)
	}
	return text
}

func (s *scanner) emitNumber(text string, position int) *Fault {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return &Fault{Kind: Unexpected, Position: position, Text: text}
	}
	s.tokens = append(s.tokens, token{kind: numberToken, text: text, position: position, number: v})
	return nil
}

// name reads a word with the digits after it, so that x1x2 is two names.
func (s *scanner) name() string {
	word := s.take(func(r rune) bool { return unicode.IsLetter(r) && r != 'π' })
	if s.peek(0) == '_' && isDigit(s.peek(1)) {
		s.at++
	}
	if isSubscript(s.peek(0)) {
		return word + s.take(isSubscript)
	}
	return word + s.take(isDigit)
}
