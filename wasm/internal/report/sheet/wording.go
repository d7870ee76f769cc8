package sheet

import (
	"slices"
	"strconv"

	"plaviz/engine/table"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/words"
)

// Say returns a text as HTML, in the variant that is true of the document.
// On a touch screen it takes the variant for fingers, if there is one.
func (s *Sheet) Say(key string, args ...any) string {
	key = s.Words.KeyFor(s.Doc, key)
	if s.Display.Touch && s.Words.Has(key+".touch") {
		key += ".touch"
	}
	return s.Words.Rich(key, args...)
}

// Attribute returns a text for an attribute within markup.
func (s *Sheet) Attribute(key string, args ...any) string {
	return words.Escape(s.Words.Plain(key, args...))
}

// Explain returns an error as HTML, or "" for nil.
func (s *Sheet) Explain(err error) string {
	if err == nil {
		return ""
	}
	return words.Escape(s.Words.Error(err))
}

// Button returns a small button to stand within a sentence.
func (s *Sheet) Button(command, key string, args ...any) string {
	return `<button id="do-` + command + `" class="inline" data-do="` + command + `" data-once>` + s.Say(key, args...) + "</button>"
}

// Notes returns a sentence for each note.
func (s *Sheet) Notes(notes []table.Note) (sentences []string) {
	for _, note := range notes {
		sentences = append(sentences, s.Say("note."+note.Code, s.NameSettings(note.Args)...))
	}
	return sentences
}

// NameSettings returns a text's arguments with each list of settings written out.
func (s *Sheet) NameSettings(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		keys, isList := arg.(notice.SettingNames)
		if !isList {
			continue
		}
		var names []string
		for _, key := range keys {
			names = append(names, s.Say("set.quoted", words.HTML(s.Say("set."+key))))
		}
		args[i] = words.HTML(Join(s.Say("set.separator"), names...))
	}
	return args
}

// BoundaryName returns the usual word for w·x = 0 with this many features, as plain text.
func (s *Sheet) BoundaryName() string {
	switch dim := s.Doc.Points.Dim(); {
	case s.Doc.Transformed():
		return s.Words.Plain("boundary.lifted")
	case dim == 1:
		return s.Words.Plain("boundary.threshold")
	case dim == 2:
		return s.Words.Plain("boundary.line")
	case dim == 3:
		return s.Words.Plain("boundary.plane")
	}
	return s.Words.Plain("boundary.hyperplane")
}

// FeatureHeading returns the column heading of the data's feature j, counted from 1.
func (s *Sheet) FeatureHeading(j int) string {
	name := words.Escape(s.Words.Feature(s.Doc, j-1))
	if name == "" {
		return words.Math("x_{1}", strconv.Itoa(j))
	}
	return `<bdi class="name" title="` + name + `">` + name + "</bdi>"
}

// ClassName returns what the data calls the class y, as HTML, or "" if it only says 1 and −1.
func (s *Sheet) ClassName(y int) string {
	if s.Doc.Positive == "1" && s.Doc.Negative == "-1" {
		return ""
	}
	return words.Escape(s.Words.ClassName(s.Doc, y, 20))
}

// Class returns the symbol of the class y, with its name if it has one.
func (s *Sheet) Class(y int) words.HTML {
	name := s.ClassName(y)
	return words.HTML(words.Symbol(y) + When(name != "", " ("+name+")"))
}

// ShortName cuts a feature's name or formula to the length that fits in a sentence.
func ShortName(text string) string { return words.Name(text, 24) }
