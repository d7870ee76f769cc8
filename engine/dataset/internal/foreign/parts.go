package foreign

import (
	"archive/zip"
	"encoding/xml"
	"io"
	"strings"
)

// A tag is the start or the end of an element of XML.
type tag struct {
	name       string // It has no prefix, and begins with "/" at the element's end.
	attributes []xml.Attr
	text       []byte // This stood since the tag before.
}

func (t *tag) attribute(name string) string {
	for _, a := range t.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// walk passes visit the tags of a part of the workbook, until it returns false. An absent part has none.
func (w *Workbook) walk(part string, visit func(*tag) bool) error {
	var file *zip.File
	for _, f := range w.archive.File {
		if strings.EqualFold(f.Name, part) {
			file = f
		}
	}
	if file == nil {
		return nil
	}
	content, err := file.Open()
	if err != nil {
		return errDamaged()
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	var t tag
	for w.sink.Spend(64) {
		token, err := decoder.RawToken()
		if err == io.EOF {
			break
		}
		if err != nil {
			return errDamaged()
		}
		switch token := token.(type) {
		case xml.StartElement:
			t.name, t.attributes = token.Name.Local, token.Attr
		case xml.EndElement:
			t.name, t.attributes = "/"+token.Name.Local, nil
		case xml.CharData:
			t.text = append(t.text, token...)
			continue
		default:
			continue
		}
		if !visit(&t) {
			break
		}
		t.text = t.text[:0]
	}
	return nil
}

func errDamaged() error {
	return refuse("workbook-damaged", "this workbook is cut short or damaged; save it again, or save the sheet as CSV")
}
