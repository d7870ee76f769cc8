// Package words says things in the user's language.
//
// A text is a sentence from web/site/assets/texts with this notation:
//
//	{1}                   the first argument
//	{1|point|points}      a word that agrees with it
//	$w_f·x$  $w_{1}$      mathematics: single letters slant, _ lowers what follows
//	*strong*              emphasis
//	○ ×                   the classes, in their colours
package words

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode"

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

func missing(name string, rich bool) string {
	return Missing + either(rich, Escape(name), name) + "⟧"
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

func fill(text string, args []any, rich bool) string {
	var out strings.Builder
	out.Grow(2 * len(text))
	tag := func(markup string) {
		if rich {
			out.WriteString(markup)
		}
	}
	runes := []rune(text)
	letter := func(i int) bool { return 0 <= i && i < len(runes) && unicode.IsLetter(runes[i]) && runes[i] < 0x3b0 }
	var inMath, strong, lowered bool
	for i := 0; i < len(runes); i++ {
		switch r := runes[i]; {
		case r == '$':
			inMath = !inMath
			tag(either(inMath, `<span class="math">`, "</span>"))
		case r == '*':
			strong = !strong
			tag(either(strong, "<b>", "</b>"))
		case r == '_' && inMath:
			lowered = true
			out.WriteString(either(rich, "<sub>", "_"))
			continue
		case r == '{':
			end := i
			for end < len(runes) && runes[end] != '}' {
				end++
			}
			out.WriteString(argument(string(runes[i+1:end]), args, rich))
			i = end
		case rich && (r == '○' || r == '×'):
			out.WriteString(Symbol(either(r == '○', 1, -1)))
		case rich && inMath && (letter(i) && !letter(i-1) && !letter(i+1) || 'α' <= r && r <= 'ω'):
			out.WriteString("<i>" + string(r) + "</i>")
		case rich && (r == '&' || r == '<' || r == '>' || r == '"'):
			out.WriteString(Escape(string(r)))
		default:
			out.WriteRune(r)
		}
		if lowered {
			lowered = false
			tag("</sub>")
		}
	}
	return out.String()
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// Symbol returns ○ or × as HTML, for the class y.
func Symbol(y int) string {
	return either(y > 0, `<span class="positive">○</span>`, `<span class="negative">×</span>`)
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
	if len(parts) == 3 {
		text = either(text == "1", parts[1], parts[2])
	}
	return either(rich, Escape(text), text)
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
		return r >= 0x590 && unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Bidi_Control)
	}
	if !strings.ContainsFunc(text, reorders) {
		return text
	}
	withoutControls := strings.Map(func(r rune) rune { return either(unicode.Is(unicode.Bidi_Control, r), -1, r) }, text)
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	return firstStrongIsolate + withoutControls + popIsolate
}
