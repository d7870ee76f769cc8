package data

import (
	"cmp"
	"slices"
	"strconv"

	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// mostBoxes is how many columns get a checkbox; more are typed as a list.
const mostBoxes = 80

// A ColumnDialog describes the dialog that chooses a file's columns. The zero value is ready for use.
type ColumnDialog struct {
	surveys sheet.Cache[labelledTable, survey]
}

type labelledTable struct {
	table *table.Table
	label int // the index of the label column, or -1
}

// A survey is what takes time to learn about a table under one label column.
type survey struct {
	columns []table.Column
	classes []table.Class
	preview preview
}

// Describe shows a file's first rows, what is in doubt about them, and the fields that settle it.
func (d *ColumnDialog) Describe(s *sheet.Sheet) {
	draft := &s.App.Files.Chooser
	if !draft.Open {
		*d = ColumnDialog{} // lets go of the table
		return
	}
	s.HTML("choose-title", s.Say(sheet.If(draft.ForTest(), "choose.testTitle", "choose.title")))
	s.HTML("choose-about", aboutDraft(s, draft))
	doubts := s.Notes(draft.Doubts)
	if draft.LosesEdits {
		doubts = append(doubts, s.Say("choose.losesEdits"))
	}
	s.Fill("choose-doubts", sheet.Each("li", doubts...))
	readingFields(s, draft)

	s.Show("choose-choice", draft.Table != nil && !draft.ForTest())
	if s.Show("choose-frame", draft.Table != nil) {
		found := d.surveys.Get(labelledTable{draft.Table, draft.Choice.Label}, func() survey {
			columns := draft.Table.Columns()
			return survey{columns, draft.Table.Classes(draft.Choice.Label), newPreview(draft, len(columns))}
		})
		previewTable(s, draft, found)
		if !draft.ForTest() {
			choiceFields(s, draft, found)
		}
	}

	err := cmp.Or(draft.ReadErr, draft.Err)
	if draft.RefusedRows != "" {
		err = refusal.New("first-rows", dataset.MaxRows)
	}
	s.Fill("choose-error", s.Explain(err))
	s.Show("choose-skip", draft.CanSkip)
	s.Enable("choose-done", draft.ReadErr == nil)
}

func aboutDraft(s *sheet.Sheet, draft *opening.Chooser) string {
	name := words.Name(draft.File.Name, 60)
	switch {
	case draft.Busy:
		return s.Say("task.open")
	case draft.Table == nil:
		return words.Escape(name)
	}
	about := s.Say("choose.about", name, draft.Table.Len())
	if draft.ForTest() {
		return sheet.Prose(about, s.Say("choose.likeTraining"))
	}
	return about
}

// readingFields writes the options for reading. They are folded away, but for those that settle a doubt or that the user has changed.
func readingFields(s *sheet.Sheet, draft *opening.Chooser) {
	chosen, used := draft.Options, draft.AsRead() // what the user asked for, and that with the guesses filled in
	dense := draft.Table == nil || !draft.Table.IsSparse()
	field := func(id string, applies, changed bool, doubts ...string) bool {
		asked := slices.ContainsFunc(doubts, func(code string) bool { return slices.Contains(draft.Asked, code) })
		return s.Show(id+"-field", applies && (draft.More || changed || asked))
	}
	if field("choose-sheet", len(draft.Sheets) > 1, true) {
		var sheets []string
		for _, name := range draft.Sheets {
			sheets = append(sheets, name, name)
		}
		s.Choices("choose-sheet", cmp.Or(used.Sheet, draft.Sheets[0]), sheets...)
	}
	if field("choose-encoding", draft.Sheets == nil && !draft.File.Pasted, chosen.Encoding != "", "ask-encoding") {
		s.Value("choose-encoding", used.Encoding)
	}
	if field("choose-mark", dense, chosen.Mark != 0, "ask-number") {
		s.Value("choose-mark", sheet.If(used.Mark == ',', ",", "."))
	}
	if field("choose-rows", true, chosen.Rows > 0 || draft.RefusedRows != "") {
		s.Value("choose-rows", cmp.Or(draft.RefusedRows, sheet.When(used.Rows > 0, strconv.Itoa(used.Rows))))
	}
	if field("choose-header", dense, chosen.Header != table.Unsaid || draft.Table == nil, "ask-header") {
		s.Flag("choose-header", sheet.Checked, used.Header == table.Yes)
	}
	if field("choose-sideways", dense, chosen.Sideways != table.Unsaid, "ask-sideways") {
		s.Flag("choose-sideways", sheet.Checked, used.Sideways == table.Yes)
	}
	if field("choose-labels", dense, draft.Labels.Exists(), "ask-labels", "ask-guess", "ask-test-labels") {
		s.Show("choose-add-labels", !draft.Labels.Exists())
		s.Show("choose-drop-labels", draft.Labels.Exists())
		source := s.Say("choose.labelsFrom", words.Name(draft.Labels.Name, 40))
		s.Fill("choose-labels-name", sheet.When(draft.Labels.Exists(), source))
	}
	s.Set("choose-more", "aria-expanded", strconv.FormatBool(draft.More))
}

// choiceFields writes the choice of the label column and its two classes.
func choiceFields(s *sheet.Sheet, draft *opening.Chooser, found survey) {
	choice := draft.Choice
	var labels []string
	if choice.Label < 0 {
		labels = []string{"-1", s.Words.Plain("choose.noLabel")}
	}
	for i, column := range found.columns {
		if column.CanLabel && len(labels) < 2*mostBoxes || i == choice.Label {
			labels = append(labels, strconv.Itoa(i), previewName(s, draft.Table, i, column))
		}
	}
	s.Choices("choose-label", strconv.Itoa(choice.Label), labels...)
	s.Show("choose-positive-field", choice.Label >= 0)
	s.Show("choose-negative-field", choice.Label >= 0)
	classFields(s, choice, found.classes)

	if s.Show("choose-typed", len(found.columns) > mostBoxes) {
		s.Value("choose-list", cmp.Or(draft.RefusedList, opening.ColumnList(choice)))
	}
	s.HTML("choose-count", s.Say("choose.count", len(choice.Features)))
	others := 0
	for _, class := range found.classes {
		if choice.Negative != "" && class.Name != choice.Positive && class.Name != choice.Negative {
			others += class.Count
		}
	}
	s.Fill("choose-others", sheet.When(others > 0, s.Say("choose.others", others)))
}

func classFields(s *sheet.Sheet, choice table.Choice, classes []table.Class) {
	var names, positives []string
	for _, class := range classes {
		names = append(names, class.Name)
	}
	// The other class of a pair, such as 1 beside −1, need not occur.
	if !slices.Contains(names, choice.Positive) {
		classes = append([]table.Class{{Name: choice.Positive}}, classes...)
	}
	negatives := []string{"", s.Words.Plain("choose.rest")}
	for _, class := range classes {
		option := []string{class.Name, s.Words.Plain("choose.class", words.NameAmong(class.Name, names, 20), class.Count)}
		positives = append(positives, option...)
		if class.Name != choice.Positive {
			negatives = append(negatives, option...)
		}
	}
	s.Choices("choose-positive", choice.Positive, positives...)
	s.Choices("choose-negative", choice.Negative, negatives...)
}
