package foreign

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"
)

// A tag is the start or the end of an element of XML. The parts of a workbook are plain
// XML that programs write, and encoding/xml is slower and makes the page larger.
type tag struct {
	name       string // It has no prefix, and begins with "/" at the element's end.
	attributes string // They stand as they are written.
	text       string // This stood between the tag before and this one.
}

// attribute returns the value of an attribute with any prefix, or "".
func (t *tag) attribute(name string) string {
	for rest := t.attributes; ; {
		key, after, _ := strings.Cut(rest, "=")
		after = strings.TrimLeft(after, xmlSpace)
		if after == "" {
			return ""
		}
		var value string
		value, rest, _ = strings.Cut(after[1:], after[:1])
		if localName(strings.Trim(key, xmlSpace)) == name {
			return unescape(value)
		}
	}
}

const xmlSpace = " \t\r\n"

func localName(name string) string { return name[strings.IndexByte(name, ':')+1:] }

// scanTags passes visit the tags of a document until it returns false. An empty element gives its start and its end.
func scanTags(document io.Reader, visit func(*tag) bool) error {
	pieces := bufio.NewScanner(document)
	pieces.Buffer(nil, maxTypedBytes)
	pieces.Split(splitAfterTag)
	var t tag
	var between strings.Builder
	for pieces.Scan() {
		text, markup, _ := strings.Cut(pieces.Text(), "<")
		between.WriteString(unescape(text))
		verbatim, isVerbatim := strings.CutPrefix(markup, "![CDATA[")
		if isVerbatim {
			between.WriteString(strings.TrimSuffix(verbatim, "]]>"))
		}
		if markup[0] == '!' || markup[0] == '?' {
			continue
		}
		markup, empty := strings.CutSuffix(strings.TrimSuffix(markup, ">"), "/")
		end := strings.IndexAny(markup+" ", xmlSpace)
		t = tag{name: localName(markup[:end]), attributes: markup[end:], text: between.String()}
		between.Reset()
		if strings.HasPrefix(markup, "/") && !strings.HasPrefix(t.name, "/") {
			t.name = "/" + t.name
		}
		if !visit(&t) || empty && !visit(&tag{name: "/" + t.name}) {
			return nil
		}
	}
	return pieces.Err()
}

// splitAfterTag is a [bufio.SplitFunc] whose pieces are any text and the tag, comment or CDATA after it.
func splitAfterTag(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	start := bytes.IndexByte(data, '<')
	if start < 0 {
		return 0, nil, nil
	}
	length := tagLength(data[start:])
	if length == 0 && atEOF {
		return 0, nil, io.ErrUnexpectedEOF
	}
	if length == 0 {
		return 0, nil, nil
	}
	return start + length, data[:start+length], nil
}

// tagLength returns that of the markup at the start of data, or 0 if its end is still to come.
func tagLength(data []byte) int {
	for _, marks := range [...][2]string{{"<![CDATA[", "]]>"}, {"<!--", "-->"}} {
		if bytes.HasPrefix(data, []byte(marks[0])) {
			before, _, found := bytes.Cut(data, []byte(marks[1]))
			if !found {
				return 0
			}
			return len(before) + len(marks[1])
		}
	}
	quote := byte(0)
	for i, b := range data {
		switch {
		case b == quote:
			quote = 0
		case quote != 0:
		case b == '"' || b == '\'':
			quote = b
		case b == '>':
			return i + 1
		}
	}
	return 0
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

// unescape replaces references such as "&amp;" and "&#x662F;" with their characters.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		plain.WriteString(before)
		if !found {
			return plain.String()
		}
		var name string
		name, text, _ = strings.Cut(after, ";")
		r, known := entities[name]
		if !known {
			digits, base := strings.TrimPrefix(name, "#"), 10
			if strings.HasPrefix(digits, "x") {
				digits, base = digits[1:], 16
			}
			code, _ := strconv.ParseInt(digits, base, 32)
			r = rune(code)
		}
		plain.WriteRune(r)
	}
}
