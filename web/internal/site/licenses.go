package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt)?$`)

// collectLicenses gathers the notices of Go and of every module that pkg imports in the browser.
func collectLicenses(goroot, pkg string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := goForBrowser("list", "-deps", "-f", format, pkg)
	if err != nil {
		return nil, err
	}
	goNotices, err := readGoNotices(goroot)
	if err != nil {
		return nil, err
	}

	var text bytes.Buffer
	// The byte order mark gives the encoding where a static host does not.
	text.WriteString("\uFEFFplaviz contains the following software.\n")
	appendSection(&text, "Go (runtime, standard library and wasm_exec.js)", goNotices)
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listing, "\n"))) {
		module, dir, ok := strings.Cut(line, "\t")
		if !ok {
			continue
		}
		notices, err := readNotices(dir)
		if err != nil {
			return nil, err
		}
		appendSection(&text, module, notices)
	}
	return text.Bytes(), nil
}

// readGoNotices also looks where packaged toolchains move the licence: Homebrew one folder up,
// Debian and Ubuntu to their documentation, Fedora and Arch to /usr/share/licenses.
func readGoNotices(goroot string) ([]byte, error) {
	notices, err := readNotices(goroot)
	if err == nil {
		return notices, nil
	}
	for _, name := range []string{
		filepath.Join(goroot, "..", "LICENSE"),
		"/usr/share/doc/golang-" + strings.TrimPrefix(filepath.Base(goroot), "go-") + "-go/copyright",
		"/usr/share/licenses/golang/LICENSE",
		"/usr/share/licenses/go/LICENSE",
	} {
		if notices, err := os.ReadFile(name); err == nil {
			return notices, nil
		}
	}
	return nil, err
}

func readNotices(dir string) ([]byte, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var notices [][]byte
	for _, entry := range entries {
		if entry.IsDir() || !noticeFile.MatchString(entry.Name()) {
			continue
		}
		notice, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		notices = append(notices, notice)
	}
	if len(notices) == 0 {
		return nil, fmt.Errorf("no licence file in %s", dir)
	}
	return bytes.Join(notices, []byte("\n")), nil
}

func appendSection(text *bytes.Buffer, title string, notices []byte) {
	rule := strings.Repeat("=", 80)
	fmt.Fprintf(text, "\n%s\n%s\n%s\n\n%s", rule, title, rule, notices)
}
