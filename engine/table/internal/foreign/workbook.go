package foreign

import (
	"archive/zip"
	"path"
	"strings"
)

// A Workbook is an .xlsx file: an archive of XML parts, laid out as ECMA-376 says.
type Workbook struct {
	// Sheets names those that are not hidden or empty.
	Sheets []string

	archive *zip.Reader
	sink    Sink
	parts   []string // Each of Sheets is in its part.
	// The parts with the shared texts and the styles, which may be absent.
	textsPart, stylesPart string
}

const mainPart = "xl/workbook.xml"

// IsArchive reports whether a file begins as a workbook does, and any other zip archive.
func IsArchive(file string) bool { return strings.HasPrefix(file, "PK\x03\x04") }

// OpenWorkbook lists the sheets of a file, or returns nil if it is no workbook. It refuses one that unpacks to
// more than mostBytes by the sizes that the archive declares, since package zip reads no further than those.
func OpenWorkbook(file string, mostBytes uint64, sink Sink) (*Workbook, error) {
	if !IsArchive(file) {
		return nil, nil
	}
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil && strings.Contains(file, mainPart) {
		return nil, errDamaged()
	}
	if err != nil {
		return nil, nil
	}
	isWorkbook, size := false, uint64(0)
	for _, f := range archive.File {
		isWorkbook = isWorkbook || f.Name == mainPart
		size += min(f.UncompressedSize64, mostBytes+1)
	}
	if !isWorkbook {
		return nil, nil
	}
	if size > mostBytes {
		return nil, refuse("workbook-big", "this workbook unpacks to more than %v MB; save the sheet as CSV", int(mostBytes/1_000_000))
	}
	w := &Workbook{archive: archive, sink: sink}
	return w, w.listSheets()
}

func (w *Workbook) listSheets() error {
	partsByID := map[string]string{}
	err := w.walk("xl/_rels/workbook.xml.rels", func(t *tag) bool {
		part, absolute := strings.CutPrefix(t.attribute("Target"), "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		switch path.Base(t.attribute("Type")) {
		case "worksheet":
			partsByID[t.attribute("Id")] = part
		case "sharedStrings":
			w.textsPart = part
		case "styles":
			w.stylesPart = part
		}
		return true
	})
	if err != nil {
		return err
	}
	var sheetErr error
	err = w.walk(mainPart, func(t *tag) bool {
		state := t.attribute("state")
		if t.name != "sheet" || state == "hidden" || state == "veryHidden" {
			return true
		}
		part, filled := partsByID[t.attribute("id")], false
		sheetErr = w.walk(part, func(inner *tag) bool {
			filled = inner.name == "v" || inner.name == "is"
			return !filled
		})
		if filled {
			w.Sheets = append(w.Sheets, t.attribute("name"))
			w.parts = append(w.parts, part)
		}
		return sheetErr == nil
	})
	if err != nil {
		return err
	}
	return sheetErr
}

// walk passes visit the tags of a part of the workbook, until it returns false. An absent part has none.
func (w *Workbook) walk(part string, visit func(*tag) bool) error {
	for _, file := range w.archive.File {
		if !w.sink.Spend(1) || !strings.EqualFold(file.Name, part) {
			continue
		}
		content, err := file.Open()
		if err == nil {
			defer content.Close()
			err = scanTags(content, func(t *tag) bool { return w.sink.Spend(32+len(t.text)) && visit(t) })
		}
		if err != nil {
			return errDamaged()
		}
		break
	}
	return nil
}

func errDamaged() error {
	return refuse("workbook-damaged", "this workbook is cut short or damaged; save it again, or save the sheet as CSV")
}
