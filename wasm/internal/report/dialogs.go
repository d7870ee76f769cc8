package report

import (
	"slices"
	"strconv"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// mostBoxes is how many columns get a checkbox; more are typed as a list.
const mostBoxes = 80

// longLink is about the length at which chat programs cut a link.
const longLink = 2000

type chooserCache struct {
	table   *dataset.Table
	columns []dataset.Column
	label   int
	classes []dataset.Class
}

func (r *Reporter) dialogs() {
	r.flag("letter-keys", Checked, !r.LetterKeysOff)
	if r.show("share-link", r.Link != "") {
		r.set("link", Value, r.Link)
	}
	r.set("share-text", HTML, r.say(r.shareKey()))
	r.fill("share-long", pick(len(r.Link) > longLink, r.say("share.long", len(r.Link), longLink), ""))
	if r.App.Files.Chooser.Table != nil {
		r.chooserForm()
	} else {
		r.chooser = chooserCache{}
	}
	for _, dialog := range []app.Dialog{app.HelpDialog, app.ShareDialog, app.ExportDialog} {
		r.flag("dialog-"+string(dialog), Modal, r.Dialog == dialog)
	}
	r.flag("dialog-choose", Modal, r.App.Files.Chooser.Table != nil)
}

func (r *Reporter) shareKey() string {
	switch {
	case r.Link == "":
		return "share.tooLarge"
	case r.Copied:
		return "share.copied"
	case r.CopyRefused:
		return "share.notCopied"
	}
	return "share.copy"
}

func (r *Reporter) chooserForm() {
	draft, cache := r.App.Files.Chooser, &r.chooser
	choice := draft.Choice
	if cache.table != draft.Table || cache.label != choice.Label {
		*cache = chooserCache{draft.Table, draft.Table.Columns(), choice.Label, draft.Table.Classes(choice.Label)}
	}
	var labels []string
	for i, column := range cache.columns {
		if column.CanLabel && len(labels) < 2*mostBoxes || i == choice.Label {
			labels = append(labels, strconv.Itoa(i), r.columnName(i, column.Name))
		}
	}
	r.choices("choose-label", strconv.Itoa(choice.Label), labels...)
	var positives []string
	negatives := []string{"", r.Words.Plain("choose.rest")}
	for _, class := range cache.classes {
		option := []string{class.Name, words.Name(class.Name, 30) + " (" + words.Count(class.Count) + ")"}
		positives = append(positives, option...)
		if class.Name != choice.Positive {
			negatives = append(negatives, option...)
		}
	}
	r.choices("choose-positive", choice.Positive, positives...)
	r.choices("choose-negative", choice.Negative, negatives...)

	boxes := len(cache.columns) <= mostBoxes
	if r.show("choose-boxes", boxes) {
		r.featureBoxes(choice, cache.columns)
	}
	if r.show("choose-typed", !boxes) {
		r.set("choose-list", Value, app.ColumnList(choice))
	}
	problem := ""
	if draft.Err != nil {
		problem = words.Escape(r.Words.Error(draft.Err))
	}
	r.fill("choose-error", problem)
}

func (r *Reporter) featureBoxes(choice dataset.Choice, columns []dataset.Column) {
	var html markup
	var offered []int
	for i, column := range columns {
		if i != choice.Label && (column.Numeric || slices.Contains(choice.Features, i)) {
			offered = append(offered, i)
			html.add(`<label class="switch"><input type="checkbox" id="feature-%d" data-change="choose-feature" data-arg="%[1]d">%s</label>`, i, words.Escape(r.columnName(i, column.Name)))
		}
	}
	r.set("choose-features", HTML, html.String())
	for _, i := range offered {
		r.flag("feature-"+strconv.Itoa(i), Checked, slices.Contains(choice.Features, i))
	}
}
