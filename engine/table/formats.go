package table

import (
	"regexp"
	"slices"
	"strings"
)

var controlRun = regexp.MustCompile(`[\x00-\x08\x0e-\x1f]+`)

// refuseOtherFormat says what a file is, if it is not a table at all. The
// browser has replaced each byte that is not UTF-8 with U+FFFD.
func refuseOtherFormat(text string) error {
	head := strings.ToLower(strings.ToValidUTF8(text[:min(len(text), 4096)], "\ufffd"))
	// A text may have a few control characters: old editors end it with one, and a crash leaves a run of NULs in a line.
	runs := len(controlRun.FindAllStringIndex(head, -1))
	binary := 2*runs > strings.Count(head, "\n") && (runs > 1 || strings.Contains(head, "\x00"))
	head = strings.TrimLeftFunc(head, isSpace)
	starts := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(head, mark) })
	}
	has := func(mark string) bool { return strings.Contains(head, mark) }
	switch {
	case binary && starts("matlab "):
		return refuse("matlab", "this is a MATLAB file; save its matrices as text with writematrix([X y], 'data.csv')")
	case starts("\ufffdnumpy"), binary && strings.HasPrefix(text[1:], "NUMPY"):
		return refuse("numpy", `this is a NumPy array; save it as text with np.savetxt("data.csv", np.load("data.npy"), delimiter=",")`)
	case starts("pk\x03\x04") && has(".npy"):
		return refuse("numpy-archive", `this holds NumPy arrays; save each as text with np.savetxt("X.csv", np.load("data.npz")["X"], delimiter=",")`)
	case starts("pk\x03\x04") && (has("[content_types]") || has("xl/") || has("_rels/") || has("opendocument") || has(".iwa")),
		starts("\ufffd") && has("\x1a\ufffd\x00\x00"), starts("<") && has("<workbook"):
		return refuse("workbook", "this is an office document, but no .xlsx workbook; save the sheet as .xlsx or CSV, or copy its cells and paste them here")
	case starts("pk\x03\x04", "\x1f\ufffd"):
		return refuse("archive", "this is a compressed archive; unpack it and open the table inside")
	case starts("%pdf-"):
		return refuse("pdf", "this is a PDF; copy the table from it and paste it here, or open a CSV file")
	case binary && (starts("\ufffdpng") || has("jfif") || has("exif")):
		return refuse("image", "this is an image; open a text file of numbers, such as CSV")
	case binary:
		return refuse("binary", "this is not a text file; save the table as CSV in UTF-8 and open that")
	case starts("<!doctype html", "<html", "<head", "<body", "<table", "<div", "<meta", "<!--"), starts("<") && has("<html"):
		return refuse("web-page", "this is a web page, not the data; download the raw file, or copy the table and paste it here")
	case starts("<?xml", "<svg", `{\rtf`), starts("<") && has("</"):
		return refuse("markup", "this is XML or rich text; save the table as plain text or CSV")
	}
	return nil
}

// isJSON tells an array or object from a title in brackets.
func isJSON(text string) bool {
	head := strings.TrimLeftFunc(text[:min(len(text), 4096)], isSpace)
	if head == "" || head[0] != '[' && head[0] != '{' {
		return false
	}
	inner := strings.TrimSpace(head[1:])
	line, _, _ := strings.Cut(inner, "\n")
	numbers, words := countTokens(line, nil)
	return inner == "" || strings.ContainsAny(inner[:1], `[{("]}`) || numbers > 1 && words <= 1
}
