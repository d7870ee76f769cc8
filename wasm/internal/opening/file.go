package opening

import (
	"strings"

	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/job"
)

// A File is something that the user has given to the page. The browser holds its
// content, which is read again for each other way of reading it.
type File struct {
	Name   string
	Pasted bool
	// Read passes on the text in an encoding, now or later. "" is UTF-8, and a workbook comes as its bytes.
	Read func(encoding string, then func(text string, err error))
}

// A Purpose is what a file is opened for.
type Purpose int

const (
	ForPoints Purpose = iota
	ForTest
	ForLabels // the labels for the table in the column dialog
)

// TextFile returns a file whose text is at hand.
func TextFile(name, text string) File {
	return File{Name: name, Read: func(_ string, then func(string, error)) { then(text, nil) }}
}

// Exists is false for the zero File.
func (f File) Exists() bool { return f.Read != nil }

// ReadAll passes on the texts of some files, or the first error. A file that does not exist has the text "".
func ReadAll(files []File, encoding string, then func(texts []string, err error)) {
	var texts []string
	var next func(string, error)
	next = func(text string, err error) {
		texts = append(texts, text)
		switch {
		case err != nil:
			then(nil, err)
		case len(texts) == len(files):
			then(texts, nil)
		case files[len(texts)].Exists():
			files[len(texts)].Read(encoding, next)
		default:
			next("", nil)
		}
	}
	files[0].Read(encoding, next)
}

// Opened is a file as it was read.
type Opened struct {
	File    File
	Labels  File // holds the labels, if File does not
	Options table.Options
	Sheets  []string
	Table   *table.Table // nil if none was found

	Test *Opened // the test set, which must follow a new choice of columns
	// skipBad says that this test set was opened without its faulty rows.
	skipBad bool
}

// read finds the table. If only the labels are at fault, it is there without them.
func (o *Opened) read(text, labels string, progress engine.Progress) (err error) {
	if o.Sheets == nil {
		o.Sheets = table.Sheets(text, job.Part(progress, 0, 0))
	}
	o.Table, err = table.ReadWith(text, o.Options, progress)
	if err != nil || !o.Labels.Exists() {
		return err
	}
	joined, err := o.Table.WithLabels(labels, job.Part(progress, 1, 1))
	if err == nil {
		o.Table = joined
	}
	return err
}

// Size returns about how many bytes of Go's memory the file keeps.
func (o *Opened) Size() int {
	if o == nil {
		return 0
	}
	return o.Table.Size() + o.Test.Size()
}

// sortFiles tells which of some files has the points and which, or −1, their labels.
func sortFiles(files []File, texts []string, progress engine.Progress) (points, labels int) {
	if len(files) == 2 {
		first, second := table.HoldsLabels(texts[0], progress), table.HoldsLabels(texts[1], progress)
		switch {
		case second && !first:
			return 0, 1
		case first && !second:
			return 1, 0
		case strings.Contains(strings.ToLower(files[0].Name), "test"):
			return 1, -1
		}
	}
	return 0, -1
}
