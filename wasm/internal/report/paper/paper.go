// Package paper puts worksheets and their solutions on printed pages, and describes the dialog that orders them.
//
// Start with [Printer.Pages]. A solution is its sheet with the blanks filled in, so one function writes both: see
// part.answer. paper.css gives the sizes, which are such that a page fits both A4 and Letter.
package paper

import (
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/words"
	"plaviz/wasm/internal/worksheet"
)

// A Printer writes the pages of one order.
type Printer struct {
	Words  *words.Catalog
	Order  worksheet.Order
	Solved bool // it writes the solutions, and not what the students get
}

// sides returns the page of each kind, counted from 0. A run needs a page to itself, and the other kinds share one.
func sides(kinds []problem.Kind) []int {
	pages := make([]int, len(kinds))
	for i := 1; i < len(kinds) && kinds[0] == problem.Run; i++ {
		pages[i] = 1
	}
	return pages
}

// pageCount returns the pages of a sheet with these kinds: one, or the front and the back.
func pageCount(kinds []problem.Kind) int { return slices.Max(sides(kinds)) + 1 }

// Pages returns the order's sheets as HTML.
func (pr Printer) Pages(sheets []worksheet.Sheet, progress engine.Progress) (string, error) {
	var html sheet.Markup
	sideOf := sides(pr.Order.Kinds)
	for done, version := range sheets {
		pages := make([]string, pageCount(pr.Order.Kinds))
		for i, p := range version.Problems {
			section, err := pr.section(p, i+1)
			if err != nil {
				return "", err
			}
			pages[sideOf[i]] += section
		}
		for _, page := range pages {
			html.Add(`<article class="%s">%s%s</article>`, sheet.If(pr.Solved, "solved", "blank"), pr.head(version), page)
		}
		if err := progress.Report(float64(done) / float64(len(sheets))); err != nil {
			return "", err
		}
	}
	return html.String(), nil
}

// head says whose page it is. Only a solution has the seed, which would let a student print that solution.
func (pr Printer) head(version worksheet.Sheet) string {
	number := strconv.Itoa(version.Number)
	title := sheet.Each("b", pr.Words.Rich("paper.sheet", number))
	if pr.Solved {
		title = sheet.Each("b", pr.Words.Rich("paper.solution", number)) + sheet.Each("small", pr.Words.Rich("paper.seed", pr.Order.Seed))
	}
	name := sheet.Each("bdi", words.Escape(version.Name.String()))
	if name == "" && !pr.Solved {
		name = pr.Words.Rich("paper.name") + `<span class="gap long"></span>`
	}
	return `<div class="head"><p>` + name + "</p><p>" + title + "</p></div>"
}

// A part is one problem on its way to the page.
type part struct {
	problem.Problem
	solved  bool
	wording *sheet.Sheet // words things in the problem's notation
}

// section writes a problem, which has the given number on its sheet.
func (pr Printer) section(posed problem.Problem, number int) (string, error) {
	wording := &sheet.Sheet{Words: pr.Words, Doc: document.Document{Settings: posed.Settings}}
	p := part{Problem: posed, solved: pr.Solved, wording: wording}
	var body string
	var err error
	switch p.Kind {
	case problem.Run:
		body, err = p.run()
	case problem.Separate:
		body = p.separate()
	case problem.Bound:
		body = p.bound()
	case problem.Pocket:
		body = p.pocket()
	}
	title := sheet.When(len(pr.Order.Kinds) > 1, strconv.Itoa(number)+". ") + task.Title(pr.Words, p.Kind)
	content := sheet.Each("h2", title) + sheet.Each("p", task.Text(pr.Words, posed)) + sheet.Each(`div class="work"`, body)
	return sheet.Each(`section class="on-`+string(p.Kind)+`"`, content), err
}

// answer returns something that the student is to work out: itself in a solution, and nothing on a sheet.
func (p part) answer(html string) string { return sheet.When(p.solved, html) }

// gap is answer within a sentence, where a sheet has a line to write on.
func (p part) gap(html string) words.HTML {
	return words.HTML(`<span class="gap">` + p.answer(html) + "</span>")
}
