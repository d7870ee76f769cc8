package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// runOn runs the command in a module whose only test has the given body.
// It returns what the command printed and what it wrote to the summary file.
func runOn(t *testing.T, body string) (printed, summary string, err error) {
	t.Helper()
	t.Chdir(t.TempDir())
	files := map[string]string{
		"go.mod":         "module sample\n",
		"sample_test.go": "package sample\nimport \"testing\"\nfunc TestSample(t *testing.T) {\n" + body + "\n}\n",
	}
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	summaryFile := filepath.Join("results", "skipped.txt")
	err = run(&out, []string{"-vet=off", "."}, summaryFile)
	written, readErr := os.ReadFile(summaryFile)
	if readErr != nil {
		t.Fatal(readErr)
	}
	return out.String(), string(written), err
}

func TestSkippedTestsAreListedLastWithTheirReasons(t *testing.T) {
	printed, summary, err := runOn(t, `
		t.Log("chatter")
		t.Run("part", func(t *testing.T) {
			t.Log("chatter")
			t.Skip("the file is absent")
		})`)
	const want = "Go tests skipped: 1\n  the file is absent:\n    sample TestSample/part\n"
	if err != nil || summary != want || !strings.HasSuffix(printed, want) || strings.Contains(printed, "chatter") {
		t.Errorf("error %v, summary %q, printed:\n%s", err, summary, printed)
	}
}

func TestEveryKindOfFailureFailsAndShowsItsCause(t *testing.T) {
	for body, cause := range map[string]string{
		`t.Error("wrong sum")`:                "wrong sum",
		`go panic("out of order"); select {}`: "panic: out of order",
		`missing()`:                           "undefined: missing",
	} {
		printed, _, err := runOn(t, body)
		if err == nil || !strings.Contains(printed, cause) {
			t.Errorf("%s: error %v, printed:\n%s", body, err, printed)
		}
	}
}
