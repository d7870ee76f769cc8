// Package save writes and reads work as a file, as a link, or for the browser to keep.
// web/docs/format.md describes the text. Only the browser's copy says how a file was read.
//
// Start with [Write] and [Read]. [Fragment] and [ReadFragment] pack the same text into a link.
package save

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
)

const (
	version       = 3
	magic         = "plaviz "
	ending        = "end"
	byteOrderMark = "\ufeff"
)

// MaxBytes is more than the longest text: points and a test set of the most values, each with all its digits.
const MaxBytes = 2 * (dataset.MaxValues + dataset.MaxRows) * len(" -1.2345678901234567e-100")

var errDamaged = refusal.New("saved-damaged")

// Is reports whether text is saved work rather than a table.
func Is(text string) bool {
	const longestFirstLine = 40
	start := text[:min(len(text), longestFirstLine)]
	first, _ := cutLine(strings.TrimPrefix(start, byteOrderMark))
	number, found := strings.CutPrefix(first, magic)
	return found && strings.Trim(number, "0123456789") == ""
}

// Write writes doc for others to see. It leaves out how the file was read,
// which quotes lines, columns and classes that the user did not choose.
func Write(w io.Writer, doc document.Document, progress engine.Progress) error {
	doc.Reading = nil
	if _, err := io.WriteString(w, Head(doc)); err != nil {
		return err
	}
	return WriteRows(w, doc, progress)
}

// Private returns all of doc, for the user's own browser to keep.
func Private(doc document.Document) string {
	var text strings.Builder
	text.WriteString(Head(doc))
	WriteRows(&text, doc, nil) // neither a Builder nor a nil Progress fails
	return text.String()
}

// Head returns the first two lines of doc's [Private] text, which hold all but the points and the test set.
func Head(doc document.Document) string {
	line, _ := json.Marshal(newHeader(doc)) // every number in a document is finite
	return magic + strconv.Itoa(version) + "\n" + string(line) + "\n"
}

// WriteRows writes the rest of doc's text after its [Head].
func WriteRows(w io.Writer, doc document.Document, progress engine.Progress) error {
	out := bufio.NewWriter(w)
	for _, points := range []engine.Points{doc.Points, doc.Test} {
		if err := writePoints(out, points, progress); err != nil {
			return err
		}
	}
	out.WriteString(ending + "\n")
	return out.Flush()
}

// Read reads what Write wrote, in this release or an earlier one.
func Read(text string, progress engine.Progress) (document.Document, error) {
	h, rows, err := readHead(text)
	if err != nil {
		return document.Document{}, err
	}
	return readRows(h, rows, progress)
}

// Reader returns a function that reads text later, in a job.
func Reader(text string) func(engine.Progress) (document.Document, error) {
	return func(progress engine.Progress) (document.Document, error) { return Read(text, progress) }
}

// ReadParts is [Read] for a [Head] and its rows, which may be too long to be worth joining.
func ReadParts(head, rows string, progress engine.Progress) (document.Document, error) {
	h, _, err := readHead(head)
	if err != nil {
		return document.Document{}, err
	}
	return readRows(h, rows, progress)
}

// readHead returns the valid header of a text in any format, and the rest of the text.
func readHead(text string) (h header, rows string, err error) {
	first, rest := cutLine(strings.TrimPrefix(text, byteOrderMark))
	format, err := parseVersion(strings.TrimPrefix(first, magic))
	if err != nil {
		return header{}, "", err
	}
	second, rows := cutLine(rest)
	if format == 1 {
		h, err = parseFormat1(second)
	} else {
		h, err = parseHeader(second)
	}
	if err != nil || !h.valid() {
		return header{}, "", errDamaged
	}
	h.format = format
	return h, rows, nil
}

// readRows returns the work that a valid header and the text after it describe.
func readRows(h header, text string, progress engine.Progress) (document.Document, error) {
	doc, err := h.document()
	if err != nil {
		return document.Document{}, errDamaged
	}
	doc.Points, text, err = readPoints(text, h.N, h.Dim, progress)
	if err != nil {
		return document.Document{}, err
	}
	doc.Test, text, err = readPoints(text, h.TestN, h.Dim, progress)
	if err != nil {
		return document.Document{}, err
	}
	if strings.TrimSpace(text) != ending {
		return document.Document{}, errDamaged
	}
	if h.format < 3 {
		// Those releases rounded η in another way, so a pick on a tie may be no mistake any more.
		return doc.WithPicksThatHold(progress)
	}
	return doc, nil
}

// parseVersion returns the number of a format that this release can read.
func parseVersion(text string) (int, error) {
	format, err := strconv.Atoi(text)
	if err != nil || format < 1 {
		return 0, errDamaged
	}
	if format > version {
		return 0, refusal.New("saved-newer", format)
	}
	return format, nil
}

func cutLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	return strings.TrimSuffix(line, "\r"), rest
}
