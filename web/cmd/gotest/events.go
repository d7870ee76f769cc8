package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// An event is one line of go test -json; go doc cmd/test2json describes it.
type event struct {
	Action  string // what happened, such as "output", "pass" or "skip"
	Package string // import path of the package under test
	Test    string // name of the test, or "" for the package as a whole
	Output  string // printed text, for the actions that print
}

// logPrefix matches the file and line that the testing package puts before a message.
var logPrefix = regexp.MustCompile(`^\s+\S+\.go:\d+: `)

// printEvents prints roughly what go test prints without -v, and returns the skipped tests by reason.
func printEvents(out io.Writer, events io.Reader) (map[string][]string, error) {
	skips := map[string][]string{}
	// A test's output is held back until it is known to matter.
	held := map[string][]event{}
	decoder := json.NewDecoder(events)
	for {
		var e event
		err := decoder.Decode(&e)
		if errors.Is(err, io.EOF) {
			return skips, nil
		}
		if err != nil {
			return skips, err
		}
		ofThisTest := func(other event) bool { return other.Test == e.Test }
		switch {
		case e.Action == "build-output":
			fmt.Fprint(out, e.Output)
		case e.Action == "output":
			held[e.Package] = append(held[e.Package], e)
		case e.Action == "skip" && e.Test != "":
			reason := lastMessage(held[e.Package], e.Test)
			skips[reason] = append(skips[reason], e.Package+" "+e.Test)
			held[e.Package] = slices.DeleteFunc(held[e.Package], ofThisTest)
		case e.Action == "pass" && e.Test != "":
			held[e.Package] = slices.DeleteFunc(held[e.Package], ofThisTest)
		case e.Test == "" && slices.Contains([]string{"pass", "fail", "skip"}, e.Action):
			// What is left is the package's own output, and that of tests that failed or never ended.
			printOutput(out, held[e.Package])
			delete(held, e.Package)
		}
	}
}

func printOutput(out io.Writer, lines []event) {
	for _, line := range lines {
		onlyUnderVerbose := line.Output == "PASS\n" || strings.HasPrefix(line.Output, "=== ")
		if !onlyUnderVerbose {
			fmt.Fprint(out, line.Output)
		}
	}
}

// lastMessage returns what a test logged last, which for a skipped test is its reason.
func lastMessage(lines []event, test string) string {
	message := ""
	for _, line := range lines {
		if line.Test == test && logPrefix.MatchString(line.Output) {
			message = strings.TrimSpace(logPrefix.ReplaceAllString(line.Output, ""))
		}
	}
	if message == "" {
		return "no reason given"
	}
	return message
}

func summarize(skips map[string][]string) string {
	if len(skips) == 0 {
		return "No Go test was skipped.\n"
	}
	var list strings.Builder
	count := 0
	for _, reason := range slices.Sorted(maps.Keys(skips)) {
		fmt.Fprintf(&list, "  %s:\n", reason)
		for _, test := range slices.Sorted(slices.Values(skips[reason])) {
			fmt.Fprintf(&list, "    %s\n", test)
			count++
		}
	}
	return fmt.Sprintf("Go tests skipped: %d\n%s", count, list.String())
}
