package site

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Program is what the Go toolchain contributes to a site.
type Program struct {
	Wasm     []byte // the compiled module
	Runtime  []byte // wasm_exec.js, which must come from the toolchain that compiled Wasm
	Licenses []byte // notices of Go and of every module linked in
}

// inlinedPackages hold the loops over all points, and what those loops call. Everything else is compiled
// without inlining, which makes the download about a tenth smaller.
var inlinedPackages = []string{
	"plaviz/engine", "plaviz/engine/table", "plaviz/wasm/internal/cloud",
	"plaviz/engine/internal/arithmetic", "plaviz/engine/internal/decimal", "plaviz/engine/internal/hull",
	"plaviz/engine/internal/qr", "plaviz/engine/internal/rows", "plaviz/engine/internal/search",
	"plaviz/engine/internal/sweep", "plaviz/engine/internal/vector", "plaviz/engine/internal/work",
	"runtime", "internal/runtime/...", "math", "math/bits", "slices",
}

func buildFlags() []string {
	flags := []string{
		// Without paths and the commit, the same sources give the same build anywhere, and caches stay valid.
		"-trimpath", "-buildvcs=false",
		// Go's stack traces need no symbols. The browser's profiler does: take -s out to see function names.
		"-ldflags=-s -w",
		"-gcflags=all=-l",
	}
	// A package gets only the flags of the last pattern that it matches.
	for _, pattern := range inlinedPackages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// Compile builds the main package pkg for the browser.
func Compile(pkg string) (Program, error) {
	goroot, err := goForBrowser("env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	wasm, err := compileWasm(pkg)
	if err != nil {
		return Program{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, err
	}
	licenses, err := collectLicenses(goroot, pkg)
	if err != nil {
		return Program{}, err
	}
	return Program{Wasm: wasm, Runtime: runtime, Licenses: licenses}, nil
}

func compileWasm(pkg string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "plaviz-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "plaviz.wasm")
	args := slices.Concat([]string{"build", "-o", output}, buildFlags(), []string{pkg})
	if _, err := goForBrowser(args...); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// goForBrowser runs the go command for js/wasm and returns what it prints.
func goForBrowser(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
