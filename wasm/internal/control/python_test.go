package control

import (
	"strings"
	"testing"

	"plaviz/wasm/internal/testkit"
)

func TestCopyPythonSaysWhatTheProgramNeeds(t *testing.T) {
	c, browser := start(t)
	for _, test := range []struct{ table, line, notice string }{
		{"height,kind\n1,cat\n2,dog\n", `# x1: "height"`, "python.copied"},
		{strings.Repeat("1 2 1\n3 1 -1\n", 100), "assert len(points) == 200", "python.copiedForFile"},
	} {
		c.loadText("", test.table, nil)
		testkit.Settle(c.App)
		c.run("copy-python", "", "")
		if told := c.App.Notices.Shown.Key; told != test.notice || !strings.Contains(browser.Clipboard, test.line) {
			t.Errorf("told %q, and copied\n%s", told, browser.Clipboard)
		}
	}
}
