// Gotest runs go test with its arguments, and ends by listing the tests that were skipped, with their reasons.
// Go test names a skipped test only under -v, among all that passed.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	summaryFile := flag.String("summary", "", "also write the list of skipped tests to this `file`")
	flag.Parse()
	if err := run(os.Stdout, flag.Args(), *summaryFile); err != nil {
		fmt.Fprintln(os.Stderr, "go test:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, args []string, summaryFile string) error {
	command := exec.Command("go", append([]string{"test", "-json"}, args...)...)
	command.Stderr = os.Stderr
	events, err := command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	skips, readErr := printEvents(out, events)
	if readErr != nil {
		events.Close() // Otherwise go test would wait for a reader for ever.
	}
	testErr := command.Wait()

	summary := summarize(skips)
	fmt.Fprint(out, summary)
	return errors.Join(readErr, testErr, writeSummary(summaryFile, summary))
}

func writeSummary(file, summary string) error {
	if file == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(summary), 0o644)
}
