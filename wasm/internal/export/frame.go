package export

import (
	"fmt"
	"strings"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/words"
)

// Frame returns the HTML that embeds the moment of a link, with a panel unless that is "". A link to a problem brings its own.
func Frame(link string, panel display.Panel) string {
	page, fragment, _ := strings.Cut(link, "#")
	query, width := "?embed=1", 720
	if strings.Contains(page, "?") {
		query, width = "&embed=1", 960
	} else if panel != "" {
		query += "&panel=" + string(panel)
		width = 960
	}
	source := words.Escape(strings.TrimSuffix(page+query+"#"+fragment, "#"))
	const tag = `<iframe src="%s" width="%d" height="560" style="max-width: 100%%; border: 0" title="Perceptron"></iframe>`
	return fmt.Sprintf(tag, source, width)
}
