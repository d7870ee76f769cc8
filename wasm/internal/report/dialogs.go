package report

import (
	"plaviz/engine/table"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// longLink is about the length at which chat programs cut a link.
const longLink = 2000

func (r *Reporter) dialogs() {
	r.flag("letter-keys", Checked, !r.LetterKeysOff)
	r.show("share-link", r.Link != "")
	r.set("link", Value, r.Link)
	r.shareElsewhere()
	r.set("share-text", HTML, r.say(r.shareKey()))
	if r.Dialog == app.ShareDialog {
		r.set("share-holds", HTML, r.sharedContent())
	}
	r.fill("share-long", pick(len(r.Link) > longLink, r.say("share.long", len(r.Link), longLink), ""))
	r.set("export-points", Text, r.Words.Plain(pick(table.FitsCSV(r.Points), "export.points", "export.pointsSparse")))
	r.columnDialog()
	for _, dialog := range []app.Dialog{app.HelpDialog, app.ShareDialog, app.ExportDialog} {
		r.flag("dialog-"+string(dialog), Modal, r.Dialog == dialog)
	}
	r.flag("dialog-choose", Modal, r.App.Files.Chooser.Open)
}

// sharedContent says what a link or a saved file holds.
func (r *Reporter) sharedContent() string {
	sentences := []string{r.say("share.holds", r.Points.Len())}
	if r.IsFromFile() {
		sentences = append(sentences, r.say("share.names"))
	}
	if r.Source.File != "" {
		sentences = append(sentences, r.say("share.file", words.Name(r.Source.File, 80)))
	}
	if r.Test.Len() > 0 {
		sentences = append(sentences, r.say("share.test", r.Test.Len(), words.Name(r.TestFile, 80)))
	}
	return prose(append(sentences, r.say("share.nothingElse"))...)
}

func (r *Reporter) shareKey() string {
	switch {
	case r.Link == "":
		return "share.tooLarge"
	case r.FrameCopied:
		return "share.frameCopied"
	case r.Copied:
		return "share.copied"
	case r.CopyRefused:
		return "share.notCopied"
	}
	return "share.copy"
}
