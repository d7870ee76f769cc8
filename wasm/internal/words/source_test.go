package words_test

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/settings"
)

// inspect visits every node of the Go files under dir, whatever their build tags, but for tests.
func inspect(t *testing.T, dir string, visit func(node ast.Node, at token.Position)) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir(filepath.Join(root, dir), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(node, files.Position(node.Pos()))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func literal(node ast.Node) (text string, ok bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	return "", false
}

// lastName returns the name that ends f or p.f, and "" for other expressions.
func lastName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.SelectorExpr:
		return expr.Sel.Name
	}
	return ""
}

// wantText fails unless key has a text that so many arguments fill.
func wantText(t *testing.T, texts map[string]string, key string, args int, where any) {
	t.Helper()
	text, found := texts[key]
	if !found {
		t.Errorf("%v: there is no text %s", where, key)
	} else if used := placeholders(text); used != nil && slices.Max(used) > args {
		t.Errorf("%v: %s uses {%d}, but gets %d arguments", where, key, slices.Max(used), args)
	}
}

// choices returns the literals that expr can be: itself, the branches of sheet.If, or sums of those.
func choices(expr ast.Expr) (texts []string) {
	switch expr := expr.(type) {
	case *ast.CallExpr:
		if lastName(expr.Fun) == "If" {
			return append(choices(expr.Args[1]), choices(expr.Args[2])...)
		}
	case *ast.BinaryExpr:
		for _, left := range choices(expr.X) {
			for _, right := range choices(expr.Y) {
				texts = append(texts, left+right)
			}
		}
	case *ast.BasicLit:
		text, _ := literal(expr)
		return []string{text}
	}
	return texts
}

func TestCallsHaveTheirTextsAndArguments(t *testing.T) {
	_, texts := load(t, "en")
	checked := 0
	inspect(t, "wasm", func(node ast.Node, at token.Position) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || call.Ellipsis.IsValid() || !slices.Contains([]string{"Rich", "Plain", "Say", "Attribute"}, lastName(call.Fun)) {
			return
		}
		for _, key := range choices(call.Args[0]) {
			wantText(t, texts, key, len(call.Args)-1, at)
			checked++
		}
	})
	if checked < 50 {
		t.Errorf("found only %d keys; have the functions been renamed?", checked)
	}
}

// Keys also travel through variables and tables, so any literal that looks like one is checked.
func TestLiteralKeysExist(t *testing.T) {
	keys, texts := load(t, "en")
	begins := func(prefix string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, prefix) })
	}
	shape := regexp.MustCompile(`^([a-z]+\.)[\w.-]*$`)
	fileName := regexp.MustCompile(`\.(csv|gif|json|png)$`)
	stems := map[ast.Node]bool{} // literals on the left of a +
	checked := 0
	inspect(t, "wasm", func(node ast.Node, at token.Position) {
		if sum, ok := node.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
			for part := range ast.Preorder(sum.X) {
				stems[part] = true
			}
		}
		key, _ := literal(node)
		match := shape.FindStringSubmatch(key)
		if match == nil || !begins(match[1]) || fileName.MatchString(key) {
			return
		}
		checked++
		if texts[key] == "" && !(stems[node] && begins(key)) {
			t.Errorf("%v: there is no text %s", at, key)
		}
	})
	if checked < 100 {
		t.Errorf("found only %d keys", checked)
	}
}

func TestListedThingsHaveNames(t *testing.T) {
	_, texts := load(t, "en")
	for _, id := range dataset.ExampleIDs() {
		wantText(t, texts, "example."+id, 0, "examples")
		wantText(t, texts, "caption."+id, 0, "examples")
	}
	for _, course := range document.Courses {
		for _, group := range []string{"course.", "algorithm.", "conventions."} {
			wantText(t, texts, group+course.Name, 0, "courses")
		}
	}
	for _, preset := range experiment.Presets {
		wantText(t, texts, "preset."+preset.Name, 0, "presets")
	}
	for _, measure := range experiment.Measures {
		wantText(t, texts, "measure."+measure.Name, 0, "measures")
	}
}

// coded recognizes a node that makes an error or a note, and counts the arguments that its text gets.
func coded(node ast.Node, inTable bool) (group string, code ast.Expr, args int) {
	switch node := node.(type) {
	case *ast.CallExpr:
		n := len(node.Args)
		switch name := lastName(node.Fun); {
		case name == "refuse" && n >= 2:
			return "error.", node.Args[0], n - 2
		case types.ExprString(node.Fun) == "refusal.New":
			return "error.", node.Args[0], n - 1
		case inTable && name == "note" && n == 2: // skipped.note gives the count, line and text
			return "note.", node.Args[1], 3
		case inTable && name == "add" && n >= 1:
			if _, ok := literal(node.Args[0]); ok {
				return "note.", node.Args[0], n - 1
			}
			if n >= 3 && choices(node.Args[1]) != nil { // faults.add puts the line first and the count last
				return "error.", node.Args[1], n - 3 + 2
			}
		}
	case *ast.CompositeLit:
		group = map[string]string{"Error": "error.", "Note": "note."}[lastName(node.Type)]
		for i, value := range node.Elts {
			field := ""
			if pair, ok := value.(*ast.KeyValueExpr); ok {
				field, value = lastName(pair.Key), pair.Value
			}
			if field == "Code" || field == "" && i == 0 {
				code = value
			} else if list, ok := value.(*ast.CompositeLit); ok {
				args = len(list.Elts)
			}
		}
	}
	return group, code, args
}

func TestCodesHaveTexts(t *testing.T) {
	keys, texts := load(t, "en")
	// The codes that are not literals, and the values that nothing else checks.
	computed := map[string][]string{
		"code":                 nil, // passed on from a caller
		"f.code":               nil, // from faults.add
		"key":                  nil, // see TestBadSettingsHaveTexts
		`"storage-" + failure`: {"storage-full", "storage-blocked"},
	}
	produced := map[string]bool{}
	for _, dir := range []string{"engine", "wasm"} {
		inspect(t, dir, func(node ast.Node, at token.Position) {
			group, expr, args := coded(node, filepath.Base(filepath.Dir(at.Filename)) == "table")
			if group == "" || expr == nil {
				return
			}
			codes, known := computed[types.ExprString(expr)]
			if !known {
				codes = choices(expr)
				if codes == nil {
					t.Errorf("%v: cannot tell the code %s; list its values in this test", at, types.ExprString(expr))
				}
			}
			for _, code := range codes {
				wantText(t, texts, group+code, args, at)
				produced[group+code] = true
			}
		})
	}
	// A text without a source is either unused, or made in a way that coded misses.
	produced["error.canceled"] = true
	for name := range settings.All(engine.DefaultSettings()) {
		produced["error."+name] = true
	}
	for _, key := range keys {
		if (strings.HasPrefix(key, "error.") || strings.HasPrefix(key, "note.")) && !produced[key] {
			t.Errorf("found nothing that produces %s", key)
		}
	}
}

func TestBadSettingsHaveTexts(t *testing.T) {
	_, texts := load(t, "en")
	for name := range settings.All(engine.DefaultSettings()) {
		_, err := settings.With(engine.DefaultSettings(), settings.Values{name: nil}, 2)
		if refusal, ok := errors.AsType[*engine.Error](err); ok {
			wantText(t, texts, "error."+refusal.Code, len(refusal.Args), name)
		} else {
			t.Errorf("%s = nil gives %v, want a refusal", name, err)
		}
	}
}
