package report

import (
	"cmp"
	"slices"
	"strconv"

	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/words"
)

// mostBoxes is how many columns get a checkbox; more are typed as a list.
const mostBoxes = 80

// chooserCache is what takes time to learn about a table under one label column.
type chooserCache struct {
	parsed  *table.Table
	label   int
	columns []table.Column
	classes []table.Class
	preview preview
}

// columnDialog shows a file's first rows, what is in doubt about them, and the fields that settle it.
func (r *Reporter) columnDialog() {
	draft := &r.App.Files.Chooser
	if !draft.Open {
		r.chooser = chooserCache{}
		return
	}
	r.set("choose-title", HTML, r.say(pick(draft.ForTest(), "choose.testTitle", "choose.title")))
	r.set("choose-about", HTML, r.aboutDraft(draft))
	doubts := r.notes(draft.Doubts)
	if draft.LosesEdits {
		doubts = append(doubts, r.say("choose.losesEdits"))
	}
	r.fill("choose-doubts", pick(doubts == nil, "", "<li>"+joined("</li><li>", doubts...)+"</li>"))
	r.readingFields(draft)

	hasTable := r.show("choose-frame", draft.Table != nil)
	if hasTable {
		r.learnTable(draft)
		r.previewTable(draft)
	}
	if r.show("choose-choice", hasTable && !draft.ForTest()) {
		r.choiceFields(draft)
	}

	err := cmp.Or(draft.ReadErr, draft.Err)
	if draft.RefusedRows != "" {
		err = refusal.New("first-rows", dataset.MaxRows)
	}
	problem := ""
	if err != nil {
		problem = words.Escape(r.Words.Error(err))
	}
	r.fill("choose-error", problem)
	r.show("choose-skip", draft.CanSkip)
	r.enable("choose-done", draft.ReadErr == nil)
}

func (r *Reporter) aboutDraft(draft *opening.Chooser) string {
	name := words.Name(draft.File.Name, 60)
	switch {
	case draft.Busy:
		return r.say("task.open")
	case draft.Table == nil:
		return words.Escape(name)
	}
	about := r.say("choose.about", name, draft.Table.Len())
	if draft.ForTest() {
		return prose(about, r.say("choose.likeTraining"))
	}
	return about
}

func (r *Reporter) learnTable(draft *opening.Chooser) {
	parsed, label := draft.Table, draft.Choice.Label
	if r.chooser.parsed != parsed || r.chooser.label != label {
		columns := parsed.Columns()
		r.chooser = chooserCache{parsed: parsed, label: label, columns: columns, classes: parsed.Classes(label), preview: newPreview(draft, len(columns))}
	}
}

// readingFields are folded away, but for those that settle a doubt or that the user has changed.
func (r *Reporter) readingFields(draft *opening.Chooser) {
	said, o := draft.Options, draft.AsRead()
	dense := draft.Table == nil || !draft.Table.IsSparse()
	field := func(id string, applies, changed bool, doubts ...string) bool {
		asked := slices.ContainsFunc(doubts, func(code string) bool { return slices.Contains(draft.Asked, code) })
		return r.show(id+"-field", applies && (draft.More || changed || asked))
	}
	if field("choose-sheet", len(draft.Sheets) > 1, true) {
		var sheets []string
		for _, name := range draft.Sheets {
			sheets = append(sheets, name, name)
		}
		r.choices("choose-sheet", cmp.Or(o.Sheet, draft.Sheets[0]), sheets...)
	}
	if field("choose-encoding", draft.Sheets == nil && !draft.File.Pasted, said.Encoding != "", "ask-encoding") {
		r.set("choose-encoding", Value, o.Encoding)
	}
	if field("choose-mark", dense, said.Mark != 0, "ask-number") {
		r.set("choose-mark", Value, pick(o.Mark == ',', ",", "."))
	}
	if field("choose-rows", true, said.Rows > 0 || draft.RefusedRows != "") {
		r.set("choose-rows", Value, cmp.Or(draft.RefusedRows, pick(o.Rows > 0, strconv.Itoa(o.Rows), "")))
	}
	if field("choose-header", dense, said.Header != table.Unsaid || draft.Table == nil, "ask-header") {
		r.flag("choose-header", Checked, o.Header == table.Yes)
	}
	if field("choose-sideways", dense, said.Sideways != table.Unsaid, "ask-sideways") {
		r.flag("choose-sideways", Checked, o.Sideways == table.Yes)
	}
	if field("choose-labels", dense, draft.Labels.Exists(), "ask-labels", "ask-guess", "ask-test-labels") {
		r.show("choose-add-labels", !draft.Labels.Exists())
		r.show("choose-drop-labels", draft.Labels.Exists())
		r.fill("choose-labels-name", pick(draft.Labels.Exists(), r.say("choose.labelsFrom", words.Name(draft.Labels.Name, 40)), ""))
	}
	r.set("choose-more", "aria-expanded", strconv.FormatBool(draft.More))
}

// choiceFields are the label column and its two classes.
func (r *Reporter) choiceFields(draft *opening.Chooser) {
	choice, cache := draft.Choice, &r.chooser
	var labels []string
	if choice.Label < 0 {
		labels = []string{"-1", r.Words.Plain("choose.noLabel")}
	}
	for i, column := range cache.columns {
		if column.CanLabel && len(labels) < 2*mostBoxes || i == choice.Label {
			labels = append(labels, strconv.Itoa(i), r.previewName(draft.Table, i))
		}
	}
	r.choices("choose-label", strconv.Itoa(choice.Label), labels...)
	r.show("choose-positive-field", choice.Label >= 0)
	r.show("choose-negative-field", choice.Label >= 0)
	r.classFields(choice, cache.classes)

	if r.show("choose-typed", len(cache.columns) > mostBoxes) {
		r.set("choose-list", Value, cmp.Or(draft.RefusedList, opening.ColumnList(choice)))
	}
	r.set("choose-count", HTML, r.say("choose.count", len(choice.Features)))
	others := 0
	for _, class := range cache.classes {
		if choice.Negative != "" && class.Name != choice.Positive && class.Name != choice.Negative {
			others += class.Count
		}
	}
	r.fill("choose-others", pick(others > 0, r.say("choose.others", others), ""))
}

func (r *Reporter) classFields(choice table.Choice, classes []table.Class) {
	var names, positives []string
	for _, class := range classes {
		names = append(names, class.Name)
	}
	// The other class of a pair, such as 1 beside −1, need not occur.
	if !slices.Contains(names, choice.Positive) {
		classes = append([]table.Class{{Name: choice.Positive}}, classes...)
	}
	negatives := []string{"", r.Words.Plain("choose.rest")}
	for _, class := range classes {
		option := []string{class.Name, r.Words.Plain("choose.class", words.NameAmong(class.Name, names, 20), class.Count)}
		positives = append(positives, option...)
		if class.Name != choice.Positive {
			negatives = append(negatives, option...)
		}
	}
	r.choices("choose-positive", choice.Positive, positives...)
	r.choices("choose-negative", choice.Negative, negatives...)
}
