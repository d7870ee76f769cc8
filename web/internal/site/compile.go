package site

import (
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A Program is what the Go toolchain contributes to a site.
type Program struct {
	Wasm     []byte
	Runtime  []byte // wasm_exec.js, which must come from the toolchain that compiled Wasm
	Licenses []byte
}

// notInlined lists the packages that are compiled without inlining, which makes the site smaller.
// Run make bench before and after adding a package.
// Their functions cannot be inlined into callers either, so nothing that a run or a frame calls
// for every point belongs here.
var notInlined = []string{
	// Ebiten gets a few calls a frame.
	"github.com/hajimehoshi/ebiten/v2/...",
	// Ebiten links these for its shader compiler, and for features that the page does not use.
	"encoding/base32", "encoding/gob", "encoding/hex", "go/...", "golang.org/x/...", "log/...",
	"math/rand", "net/...", "os/...", "regexp/...", "text/...", "vendor/...",
	"internal/bisect", "internal/buildcfg", "internal/godebug", "internal/goroot", "internal/poll",
	// These read the texts and settings, and format messages.
	"encoding/json", "fmt", "reflect", "unicode",
	// Little or nothing of these runs in a frame or a run.
	"context", "embed", "errors", "io/...", "maps", "math/big", "path/...", "sort", "sync", "syscall/...",
	"time", "unique", "weak", "internal/reflectlite", "internal/sync",
	// These answer a click and write the page's texts: a few hundred short strings a step.
	"plaviz/wasm/internal/app", "plaviz/wasm/internal/chart", "plaviz/wasm/internal/control",
	"plaviz/wasm/internal/gesture", "plaviz/wasm/internal/job", "plaviz/wasm/internal/lesson",
	"plaviz/wasm/internal/page", "plaviz/wasm/internal/report", "plaviz/wasm/internal/same",
	"plaviz/wasm/internal/settings", "plaviz/wasm/internal/steps", "plaviz/wasm/internal/typed",
	"plaviz/wasm/internal/words", "plaviz/wasm/internal/refusal", "plaviz/wasm", "plaviz/engine/lab",
	// These draw a frame, and leave the loops over all points to package cloud.
	"plaviz/wasm/internal/canvas", "plaviz/wasm/internal/scene",
	// These read and write files.
	"archive/...", "bufio", "bytes", "compress/...", "hash/...", "image/...", "strconv", "strings",
	"plaviz/engine/dataset/...", "plaviz/wasm/internal/export", "plaviz/wasm/internal/keep",
}

func buildFlags() []string {
	// Without paths and commit, the same sources give the same build anywhere, and caches stay valid.
	// -s drops the name section (65 KB gzipped); Go's own stack traces do not need it.
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=" + noStackSlices()}
	// A package gets only the flags of the last pattern that it matches.
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l "+noStackSlices())
	}
	return flags
}

// noStackSlices returns the flag that leaves out the code with which each make and append first tries a
// small buffer on the stack.
func noStackSlices() string {
	if !isTunedGo() {
		return ""
	}
	return "-d=variablemakethreshold=0"
}

// isTunedGo reports whether Go has the version for which the size was tuned. Another
// need not know the same flags and experiments, and builds a larger site.
func isTunedGo() bool { return version.Lang(runtime.Version()) == "go1.26" }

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
	glue, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, err
	}
	licenses, err := collectLicenses(goroot, pkg)
	if err != nil {
		return Program{}, err
	}
	return Program{Wasm: wasm, Runtime: glue, Licenses: licenses}, nil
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
	module, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return joinSegments(module)
}

// goForBrowser runs the go command for js/wasm and returns what it prints.
func goForBrowser(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if isTunedGo() {
		// The garbage collector of Go 1.25 is smaller.
		command.Env = append(command.Env, "GOEXPERIMENT=nogreenteagc")
	}
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
