package foreign

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"io"
	"path"
	"regexp"
	"strings"
)

// A Workbook is an .xlsx file: an archive of XML parts, laid out as ECMA-376 says.
type Workbook struct {
	Sheets []string // names of those that are not hidden or empty

	archive    *zip.Reader
	sink       Sink
	sheetParts []string // the part that holds each of Sheets
	textsPart  string   // the part with the texts that cells share, or ""
	stylesPart string   // the part with the cells' styles, or ""
	from1904   bool     // dates count from 1904, as on old Macs
	stale      bool     // the file asks for all its formulas to be calculated when it is opened
}

// IsArchive reports whether a file begins as a workbook does, and any other zip archive.
func IsArchive(file string) bool { return strings.HasPrefix(file, "PK\x03\x04") }

// OpenWorkbook lists the sheets of a file, or returns nil if it is no workbook. It refuses one that unpacks to
// more than mostBytes by the sizes that the archive declares, since package zip reads no further than those.
func OpenWorkbook(file string, mostBytes uint64, sink Sink) (*Workbook, error) {
	if !IsArchive(file) {
		return nil, nil
	}
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil && officePart.MatchString(head(file)) {
		return nil, errDamaged()
	}
	if err != nil {
		return nil, nil
	}
	w := &Workbook{archive: archive, sink: sink}
	links, err := w.linksOf("")
	if err != nil {
		return nil, err
	}
	mainPart := cmp.Or(links.byType["officeDocument"], "xl/workbook.xml")
	if w.find(mainPart) == nil || path.Ext(mainPart) != ".xml" {
		return nil, nil
	}
	size := uint64(0)
	for _, f := range archive.File {
		size += min(f.UncompressedSize64, mostBytes+1)
	}
	if size > mostBytes {
		return nil, refuse("workbook-big", "this workbook unpacks to more than %v MB; save the sheet as CSV", int(mostBytes/1_000_000))
	}
	isWorkbook, err := w.listSheets(mainPart)
	if !isWorkbook {
		return nil, err
	}
	return w, err
}

// officePart matches the names of the parts with which a workbook may begin.
var officePart = regexp.MustCompile(`\[Content_Types\]|_rels/|docProps/|xl/`)

// listSheets reads the main part, which may turn out to be that of a letter or of slides.
func (w *Workbook) listSheets(mainPart string) (isWorkbook bool, err error) {
	links, err := w.linksOf(mainPart)
	if err != nil {
		return false, err
	}
	w.textsPart = links.byType["sharedStrings"]
	w.stylesPart = links.byType["styles"]
	var sheets []xml.StartElement
	err = w.walk(mainPart, func(token xml.Token) bool {
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "workbook":
			isWorkbook = true
		case "workbookPr":
			w.from1904 = w.from1904 || isTrue(attribute(start, "date1904"))
		case "calcPr":
			w.stale = isTrue(attribute(start, "fullCalcOnLoad"))
		case "sheet":
			if state := attribute(start, "state"); state != "hidden" && state != "veryHidden" {
				sheets = append(sheets, start)
			}
		}
		return true
	})
	for i := 0; i < len(sheets) && err == nil; i++ {
		part := links.byID[attribute(sheets[i], "id")]
		filled := false
		err = w.walk(part, func(token xml.Token) bool {
			start, _ := token.(xml.StartElement)
			filled = start.Name.Local == "v" || start.Name.Local == "is"
			return !filled
		})
		if filled {
			w.Sheets = append(w.Sheets, attribute(sheets[i], "name"))
			w.sheetParts = append(w.sheetParts, part)
		}
	}
	return isWorkbook, err
}

// links are the names of the parts that another part refers to.
type links struct{ byID, byType map[string]string }

// linksOf reads the relationships of a part, or of the whole archive for "".
func (w *Workbook) linksOf(part string) (links, error) {
	found := links{byID: map[string]string{}, byType: map[string]string{}}
	folder, name := path.Split(part)
	err := w.walk(folder+"_rels/"+name+".rels", func(token xml.Token) bool {
		if start, ok := token.(xml.StartElement); ok {
			target, absolute := strings.CutPrefix(attribute(start, "Target"), "/")
			if !absolute {
				target = path.Join(folder, target)
			}
			found.byID[attribute(start, "Id")] = target
			found.byType[path.Base(attribute(start, "Type"))] = target
		}
		return true
	})
	return found, err
}

func (w *Workbook) find(part string) *zip.File {
	for _, file := range w.archive.File {
		if w.sink.Spend(4) && strings.EqualFold(file.Name, part) {
			return file
		}
	}
	return nil
}

// walk passes visit the tokens of a part, until it returns false. An absent part has none.
func (w *Workbook) walk(part string, visit func(xml.Token) bool) error {
	file := w.find(part)
	if file == nil {
		return nil
	}
	content, err := file.Open()
	if err != nil {
		return errDamaged()
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	for {
		before := decoder.InputOffset()
		token, err := decoder.RawToken()
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
			return errDamaged()
		case !w.sink.Spend(32*int(decoder.InputOffset()-before)) || !visit(token):
			return nil
		}
	}
}

// attribute returns the value of an attribute with any prefix, or "".
func attribute(start xml.StartElement, name string) string {
	for _, attr := range start.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// isTrue reads a boolean of XML.
func isTrue(value string) bool { return value == "1" || strings.EqualFold(value, "true") }

func errDamaged() error {
	return refuse("workbook-damaged", "this workbook is cut short or damaged; save it again, or save the sheet as CSV")
}
