package app_test

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These tests hold the code to the picture in web/docs/development.md.

const internal = "plaviz/wasm/internal/"

// layers lists the folders of wasm/internal from the bottom up. A package may import only from its own layer and those below.
var layers = []struct {
	name    string
	folders []string
}{
	{"tools", []string{"refusal", "typed", "settings", "job", "trace", "notice", "steps", "geom", "contour", "cloud"}},
	{"the document", []string{"document", "save"}},
	{"the app's parts", []string{"player", "display", "opening", "worksheet", "experiment", "checking"}},
	{"the app", []string{"app"}},
	{"texts, the lesson, Practice and lectures", []string{"words", "lesson", "practice", "lecture"}},
	{"readers", []string{"scene", "view", "chart", "svg", "report", "export", "canvas"}},
	{"input", []string{"gesture", "control", "keep"}},
	{"the page", []string{"page", "testkit"}},
}

// owners are the packages whose fields hold the page's state.
var owners = []string{"app", "player", "display", "notice", "opening", "worksheet", "experiment", "checking"}

// layerOf returns the index in layers of a package, given by its path under wasm/internal.
func layerOf(t *testing.T, path string) int {
	folder, _, _ := strings.Cut(path, "/")
	for i, layer := range layers {
		if slices.Contains(layer.folders, folder) {
			return i
		}
	}
	t.Fatalf("give %s a place in layers", folder)
	return 0
}

// sources parses all code under wasm/internal but the tests, by package. It includes what only a browser can compile.
func sources(t *testing.T, positions *token.FileSet) map[string][]*ast.File {
	packages := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, filepath.Join("..", path), nil, 0)
		folder := filepath.ToSlash(filepath.Dir(path))
		packages[folder] = append(packages[folder], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

func TestNoPackageImportsFromALayerAboveIt(t *testing.T) {
	for path, files := range sources(t, token.NewFileSet()) {
		own := layerOf(t, path)
		for _, file := range files {
			for _, spec := range file.Imports {
				full, _ := strconv.Unquote(spec.Path.Value)
				imported, isOurs := strings.CutPrefix(full, internal)
				if isOurs && layerOf(t, imported) > own {
					t.Errorf("%s, in %s, imports %s", path, layers[own].name, imported)
				}
			}
		}
	}
}

func TestOnlyItsOwnerAssignsAFieldOfTheState(t *testing.T) {
	positions := token.NewFileSet()
	packages := sources(t, positions)
	// Imports that only a browser has are missing here, which leaves the state's own types known.
	config := types.Config{Importer: compiledPackages(t, positions), Error: func(error) {}}
	for _, path := range slices.Sorted(maps.Keys(packages)) {
		info := &types.Info{Selections: map[*ast.SelectorExpr]*types.Selection{}}
		config.Check(internal+path, positions, packages[path], info)
		for _, file := range packages[path] {
			for _, target := range assigned(file) {
				owner := ownerWritten(target, info)
				if owner != "" && owner != path {
					t.Errorf("%v: call an action of package %s", positions.Position(target.Pos()), owner)
				}
			}
		}
	}
}

// compiledPackages returns an importer of all packages that the controller, the reporter and the keeper need.
func compiledPackages(t *testing.T, positions *token.FileSet) types.Importer {
	list, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "../control", "../report", "../keep").Output()
	if err != nil {
		t.Fatal(err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(list)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	return importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
}

// assigned lists what a file assigns, increments or decrements.
func assigned(file *ast.File) (targets []ast.Expr) {
	for node := range ast.Preorder(file) {
		switch statement := node.(type) {
		case *ast.AssignStmt:
			targets = append(targets, statement.Lhs...)
		case *ast.IncDecStmt:
			targets = append(targets, statement.X)
		}
	}
	return targets
}

// ownerWritten returns the one of owners whose field an assignment to target would change
// for everyone, because it is reached through a pointer. It is "" for a change to a copy.
func ownerWritten(target ast.Expr, info *types.Info) string {
	for node := range ast.Preorder(target) {
		selector, _ := node.(*ast.SelectorExpr)
		field := info.Selections[selector]
		if field == nil || field.Kind() != types.FieldVal || !field.Indirect() || !onPath(selector, target) {
			continue
		}
		owner := strings.TrimPrefix(field.Obj().Pkg().Path(), internal)
		if slices.Contains(owners, owner) {
			return owner
		}
	}
	return ""
}

// onPath reports whether part leads to target, and is not merely an index within it.
func onPath(part, target ast.Expr) bool { return part.Pos() == target.Pos() }
