// Package words says things in the user's language.
//
// A text is a sentence from web/site/assets/texts with this notation:
//
//	{1}                   the first argument
//	{1|point|points}      a word that agrees with it
//	$w_f·x$  $w_{1}$      mathematics: single letters slant, _ lowers what follows
//	*strong*              emphasis
//	○ ×                   the classes, in their colours
//
// Start with [Catalog.Rich] and [Catalog.Plain]. numbers.go writes the numbers in them.
package words

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
)

// A Catalog is the texts of one language.
type Catalog struct{ texts map[string]string }

// Parse reads a catalog from its JSON.
func Parse(source string) (*Catalog, error) {
	c := &Catalog{}
	return c, json.Unmarshal([]byte(source), &c.texts)
}

// Has reports whether there is a text for key.
func (c *Catalog) Has(key string) bool { return c.texts[key] != "" }

// KeyFor returns the key of the variant of a text that is true of some work. Through the origin, a variant ".origin"
// speaks of no bias and of no other lines. With a transform, a variant ".lifted" speaks of no line.
func (c *Catalog) KeyFor(doc document.Document, key string) string {
	if doc.Settings.X0 == 0 && c.Has(key+".origin") {
		key += ".origin"
	}
	if doc.Transformed() && c.Has(key+".lifted") {
		key += ".lifted"
	}
	return key
}

// HTML is markup that is safe as it is. As an argument it is not escaped again.
type HTML string

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// Escape makes any text safe in an element or a double-quoted attribute.
func Escape(text string) string { return escaper.Replace(text) }

// Rich returns a text as HTML. Arguments are strings, which stay text, numbers or [HTML].
func (c *Catalog) Rich(key string, args ...any) string { return c.say(key, args, true) }

// Plain returns a text without markup.
func (c *Catalog) Plain(key string, args ...any) string { return c.say(key, args, false) }

// Math returns a formula in the notation of the texts, without its dollar signs, as HTML.
func Math(formula string, args ...any) string { return fill("$"+formula+"$", args, true) }

// Missing begins what stands in for a text that the catalog lacks.
const Missing = "⟦"

func (c *Catalog) say(key string, args []any, rich bool) string {
	text, found := c.texts[key]
	if found {
		return fill(text, args, rich)
	}
	return missing(key, rich)
}

func missing(name string, rich bool) string { return escapeIf(rich, Missing+name+"⟧") }

func escapeIf(rich bool, text string) string {
	if rich {
		return Escape(text)
	}
	return text
}

// Error returns err as plain text.
func (c *Catalog) Error(err error) string {
	refusal, ok := errors.AsType[*engine.Error](err)
	if ok && c.Has("error."+refusal.Code) {
		return c.Plain("error."+refusal.Code, refusal.Args...)
	}
	if errors.Is(err, engine.ErrCanceled) {
		return c.Plain("error.canceled")
	}
	return err.Error()
}

// Feature returns the name of feature j, counted from 0, or "".
func (c *Catalog) Feature(doc document.Document, j int) string {
	if j >= len(doc.Features) {
		return ""
	}
	return c.name(doc, doc.Features[j])
}

// Class returns the name of the class y, or "".
func (c *Catalog) Class(doc document.Document, y int) string {
	if y > 0 {
		return c.name(doc, doc.Positive)
	}
	return c.name(doc, doc.Negative)
}

// name translates the names of examples, and leaves those of files alone.
func (c *Catalog) name(doc document.Document, name string) string {
	if doc.Source.Example != "" && c.Has("name."+name) {
		return c.Plain("name." + name)
	}
	return name
}

// fill puts the arguments into a text, and turns its notation into HTML or, unless rich, drops it.
func fill(text string, args []any, rich bool) string {
	var out strings.Builder
	toggle := func(inside *bool, opening, closing string) {
		*inside = !*inside
		if rich && *inside {
			out.WriteString(opening)
		} else if rich {
			out.WriteString(closing)
		}
	}
	runes := []rune(text)
	var inMath, strong, lowered bool
	for i := 0; i < len(runes); i++ {
		switch r := runes[i]; {
		case r == '$':
			toggle(&inMath, `<span class="math">`, "</span>")
		case r == '*':
			toggle(&strong, "<b>", "</b>")
		case r == '{':
			placeholder, _, _ := strings.Cut(string(runes[i+1:]), "}")
			out.WriteString(argument(placeholder, args, rich))
			i += utf8.RuneCountInString(placeholder) + 1
		case !rich:
			out.WriteRune(r)
		case r == '_' && inMath:
			lowered = true
			out.WriteString("<sub>")
			continue
		case r == '○':
			out.WriteString(Symbol(+1))
		case r == '×':
			out.WriteString(Symbol(-1))
		case inMath && isVariable(runes, i):
			out.WriteString("<i>" + string(r) + "</i>")
		default:
			escaper.WriteString(&out, string(r))
		}
		if lowered {
			lowered = false
			out.WriteString("</sub>")
		}
	}
	return out.String()
}

// isVariable reports whether rune i of a formula slants: a small Greek letter, or another letter that stands alone.
func isVariable(runes []rune, i int) bool {
	letter := func(i int) bool { return 0 <= i && i < len(runes) && unicode.IsLetter(runes[i]) && runes[i] < 'ΰ' }
	alone := letter(i) && !letter(i-1) && !letter(i+1)
	return alone || 'α' <= runes[i] && runes[i] <= 'ω'
}

// Symbol returns ○ or × as HTML, for the class y.
func Symbol(y int) string {
	if y > 0 {
		return `<span class="positive">○</span>`
	}
	return `<span class="negative">×</span>`
}

func argument(placeholder string, args []any, rich bool) string {
	parts := strings.Split(placeholder, "|")
	n, _ := strconv.Atoi(parts[0])
	if n < 1 || n > len(args) {
		return missing(placeholder, rich)
	}
	var text string
	switch arg := args[n-1].(type) {
	case HTML:
		return string(arg)
	case string:
		text = isolate(arg)
	case int:
		text = Count(arg)
	case float64:
		text = Number(arg)
	default:
		return missing(placeholder, rich)
	}
	if len(parts) == 3 && text == "1" {
		text = parts[1]
	} else if len(parts) == 3 {
		text = parts[2]
	}
	return escapeIf(rich, text)
}

// Name prepares a user's text for a sentence: it is shortened to at most the given number of characters, and isolated.
func Name(text string, most int) string {
	runes := []rune(text)
	if len(runes) > most {
		text = string(runes[:most-1]) + "…"
	}
	return isolate(text)
}

// isolate keeps a text that runs from right to left from reordering the words and numbers around it.
func isolate(text string) string {
	reorders := func(r rune) bool {
		return unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Bidi_Control)
	}
	if !strings.ContainsFunc(text, reorders) {
		return text
	}
	isControl := func(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }
	withoutControls := string(slices.DeleteFunc([]rune(text), isControl))
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	return firstStrongIsolate + withoutControls + popIsolate
}
