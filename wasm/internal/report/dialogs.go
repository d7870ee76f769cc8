package report

import (
	"strings"

	"plaviz/engine/table"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/export"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// longLink is about the length at which chat programs cut a link.
const longLink = 2000

func (r *Reporter) describeDialogs(s *sheet.Sheet) {
	s.Flag("letter-keys", sheet.Checked, !s.Display.Has(display.LetterKeysOff))
	s.Show("share-link", s.Display.Sharing.Link != "")
	s.Value("link", s.Display.Sharing.Link)
	s.HTML("share-text", s.Say(shareKey(s)))
	if s.Display.Dialog == display.ShareDialog {
		s.HTML("share-holds", sharedContent(s))
		otherWaysToShare(s)
	}
	length := len(s.Display.Sharing.Link)
	s.Fill("share-long", sheet.When(length > longLink, s.Say("share.long", length, longLink)))
	s.Text("export-points", s.Words.Plain(sheet.If(table.FitsCSV(s.Doc.Points), "export.points", "export.pointsSparse")))
	r.columns.Describe(s)
	for _, dialog := range []display.Dialog{display.HelpDialog, display.ShareDialog, display.ExportDialog} {
		s.Flag("dialog-"+string(dialog), sheet.Modal, s.Display.Dialog == dialog)
	}
	s.Flag("dialog-choose", sheet.Modal, s.App.Files.Chooser.Open)
}

// sharedContent says what a link or a saved file holds.
func sharedContent(s *sheet.Sheet) string {
	sentences := []string{s.Say("share.holds", s.Doc.Points.Len())}
	if s.Doc.IsFromFile() {
		sentences = append(sentences, s.Say("share.names"))
	}
	if s.Doc.Source.File != "" {
		sentences = append(sentences, s.Say("share.file", words.Name(s.Doc.Source.File, 80)))
	}
	if s.Doc.Test.Len() > 0 {
		sentences = append(sentences, s.Say("share.test", s.Doc.Test.Len(), words.Name(s.Doc.TestFile, 80)))
	}
	return sheet.Prose(append(sentences, s.Say("share.nothingElse"))...)
}

// shareKey returns the text that says what has become of the link.
func shareKey(s *sheet.Sheet) string {
	switch {
	case s.Display.Sharing.Link == "":
		return "share.tooLarge"
	case s.Display.Sharing.Clipboard == display.FrameCopied:
		return "share.frameCopied"
	case s.Display.Sharing.Clipboard == display.LinkCopied:
		return "share.copied"
	case s.Display.Sharing.Clipboard == display.CopyRefused:
		return "share.notCopied"
	}
	return "share.copy"
}

// otherWaysToShare writes the share dialog's two other forms: the lesson's stop, and the HTML of an embed.
func otherWaysToShare(s *sheet.Sheet) {
	stop := ""
	if s.Lesson.Stop > 0 && s.Display.Sharing.Link != "" {
		page, _, _ := strings.Cut(s.Display.Sharing.Link, "#")
		address := words.Escape(page + "?lesson=" + s.Lesson.Here().Name)
		stop = s.Say("share.stop", words.HTML(`<a href="`+address+`">`+address+"</a>"))
	}
	s.Fill("share-stop", stop)
	if !s.Show("share-frame", s.Display.Sharing.Link != "") {
		return
	}
	options := []string{"", s.Words.Plain("ui.alone")}
	for _, panel := range display.RunPanels {
		options = append(options, string(panel), s.Words.Plain("board."+string(panel)))
	}
	s.Choices("frame-panel", string(s.Display.Sharing.FramePanel), options...)
	s.Value("frame-text", export.Frame(s.Display.Sharing.Link, s.Display.Sharing.FramePanel))
}
