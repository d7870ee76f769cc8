package report

import (
	"plaviz/engine/table"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/words"
)

// longLink is about the length at which chat programs cut a link.
const longLink = 2000

func (r *Reporter) dialogs() {
	r.flag("letter-keys", Checked, !r.Display.Has(display.LetterKeysOff))
	r.show("share-link", r.Display.Sharing.Link != "")
	r.set("link", Value, r.Display.Sharing.Link)
	r.shareElsewhere()
	r.set("share-text", HTML, r.say(r.shareKey()))
	if r.Display.Dialog == display.ShareDialog {
		r.set("share-holds", HTML, r.sharedContent())
	}
	r.fill("share-long", pick(len(r.Display.Sharing.Link) > longLink, r.say("share.long", len(r.Display.Sharing.Link), longLink), ""))
	r.set("export-points", Text, r.Words.Plain(pick(table.FitsCSV(r.Doc.Points), "export.points", "export.pointsSparse")))
	r.columnDialog()
	for _, dialog := range []display.Dialog{display.HelpDialog, display.ShareDialog, display.ExportDialog} {
		r.flag("dialog-"+string(dialog), Modal, r.Display.Dialog == dialog)
	}
	r.flag("dialog-choose", Modal, r.App.Files.Chooser.Open)
}

// sharedContent says what a link or a saved file holds.
func (r *Reporter) sharedContent() string {
	sentences := []string{r.say("share.holds", r.Doc.Points.Len())}
	if r.Doc.IsFromFile() {
		sentences = append(sentences, r.say("share.names"))
	}
	if r.Doc.Source.File != "" {
		sentences = append(sentences, r.say("share.file", words.Name(r.Doc.Source.File, 80)))
	}
	if r.Doc.Test.Len() > 0 {
		sentences = append(sentences, r.say("share.test", r.Doc.Test.Len(), words.Name(r.Doc.TestFile, 80)))
	}
	return prose(append(sentences, r.say("share.nothingElse"))...)
}

func (r *Reporter) shareKey() string {
	switch {
	case r.Display.Sharing.Link == "":
		return "share.tooLarge"
	case r.Display.Sharing.Clipboard == display.FrameCopied:
		return "share.frameCopied"
	case r.Display.Sharing.Clipboard == display.LinkCopied:
		return "share.copied"
	case r.Display.Sharing.Clipboard == display.CopyRefused:
		return "share.notCopied"
	}
	return "share.copy"
}
