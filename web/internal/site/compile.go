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
	Wasm     []byte
	Runtime  []byte // wasm_exec.js, which must come from the toolchain that compiled Wasm
	Licenses []byte
}

// coldPackages are compiled without inlining, which takes over 300 KB off the gzipped site. They
// run at start-up, a few times a frame, or never. Their functions cannot be inlined into callers
// either, so nothing that the engine's loops call belongs here (math, slices, strconv, runtime).
var coldPackages = []string{
	"github.com/hajimehoshi/ebiten/v2/...",
	"encoding/binary", "encoding/json", "fmt", "image/draw", "io/...", "path/...", "reflect", "sort", "syscall", "time",
	"plaviz/wasm/internal/app", "plaviz/wasm/internal/gesture", "plaviz/wasm/internal/page", "plaviz/wasm/internal/words",
	"plaviz/wasm/internal/chart", "plaviz/wasm/internal/control", "plaviz/wasm/internal/lesson", "plaviz/wasm/internal/report",
}

// sealedPackages also lose their bounds checks. Ebiten links them for its shader compiler and for
// features that the page does not use, so nothing from a user ever reaches them.
var sealedPackages = []string{
	"archive/...", "context", "encoding/gob", "go/...", "log/...", "math/big", "net/...", "os/...", "regexp/...", "text/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader/...", "github.com/hajimehoshi/ebiten/v2/internal/shaderir/...",
}

func buildFlags() []string {
	// Without paths and commit, the same sources give the same build anywhere, and caches stay valid.
	// -s drops the name section (65 KB gzipped); Go's own stack traces do not need it.
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
	for _, pattern := range coldPackages {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range sealedPackages {
		flags = append(flags, "-gcflags="+pattern+"=-l -B")
	}
	return flags
}

// Compile builds the main package pkg for the browser.
func Compile(pkg string) (Program, error) {
	goroot, err := goForBrowser("env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	var program Program
	if program.Wasm, err = compileWasm(pkg); err != nil {
		return Program{}, err
	}
	if program.Runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return Program{}, err
	}
	if program.Licenses, err = collectLicenses(goroot, pkg); err != nil {
		return Program{}, err
	}
	return program, nil
}

func compileWasm(pkg string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "plaviz-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "plaviz.wasm")
	if _, err := goForBrowser(slices.Concat([]string{"build", "-o", output}, buildFlags(), []string{pkg})...); err != nil {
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
