package site

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func sample() (Files, Program) {
	sources := Files{
		Page:                   []byte(`<html data-wasm-bytes="0"><link href="assets/a.css"><img src="assets/b.svg">assets/`),
		Worker:                 []byte("const build = " + buildPlaceholder + ";"),
		"assets/texts/en.json": []byte("{}"),
	}
	return sources, Program{Wasm: []byte("12345"), Runtime: []byte("class Go {}"), Licenses: []byte("notices")}
}

// assemble returns the site and the name of its assets folder.
func assemble(t *testing.T, sources Files, program Program) (Files, string) {
	t.Helper()
	site, err := Assemble(sources, program)
	if err != nil {
		t.Fatal(err)
	}
	assets, _, _ := strings.Cut(site.names()[0], "/")
	if !IsAsset(assets) {
		t.Fatalf("no assets folder among %q", site.names())
	}
	return site, assets
}

func expectFiles(t *testing.T, fsys fs.FS, want Files) {
	t.Helper()
	got, err := Read(fsys)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("files = %q, %v; want %q", got, err, want)
	}
}

func TestAssemble(t *testing.T) {
	sources, program := sample()
	site, assets := assemble(t, sources, program)
	want := map[string]string{
		"@/plaviz.wasm":   "12345",
		"@/texts/en.json": "{}",
		"@/wasm_exec.js":  "class Go {}",
		Licenses:          "notices",
		Page:              `<html data-wasm-bytes="5"><link href="@/a.css"><img src="@/b.svg">assets/`,
		Worker:            `const build = {"assets":"@","files":["@/plaviz.wasm","@/texts/en.json","@/wasm_exec.js","index.html","licenses.txt"]};`,
	}
	if len(site) != len(want) {
		t.Errorf("files = %q, want %d", site.names(), len(want))
	}
	for name, content := range want {
		name, content = strings.ReplaceAll(name, "@", assets), strings.ReplaceAll(content, "@", assets)
		if got := string(site[name]); got != content {
			t.Errorf("%s = %s, want %s", name, got, content)
		}
	}
}

func TestAssetsAreRenamedByAnyChangeAndNothingElse(t *testing.T) {
	sources, program := sample()
	_, original := assemble(t, sources, program)
	if _, again := assemble(t, sources, program); again != original {
		t.Errorf("the same inputs gave %s and %s", original, again)
	}
	for name, change := range map[string]func(Files, *Program){
		"page":     func(f Files, _ *Program) { f[Page] = append(f[Page], '!') },
		"worker":   func(f Files, _ *Program) { f[Worker] = append(f[Worker], ';') },
		"text":     func(f Files, _ *Program) { f["assets/texts/en.json"] = []byte("[]") },
		"new file": func(f Files, _ *Program) { f["assets/empty.css"] = nil },
		"wasm":     func(_ Files, p *Program) { p.Wasm = []byte("54321") },
		"runtime":  func(_ Files, p *Program) { p.Runtime = nil },
	} {
		sources, program := sample()
		change(sources, &program)
		if _, assets := assemble(t, sources, program); assets == original {
			t.Errorf("%s: the folder is still %s", name, assets)
		}
	}
}

func TestAssembleNamesAMissingPlaceholder(t *testing.T) {
	for placeholder, file := range map[string]string{assetReference: Page, sizePlaceholder: Page, buildPlaceholder: Worker} {
		sources, program := sample()
		sources[file] = bytes.ReplaceAll(sources[file], []byte(placeholder), nil)
		if _, err := Assemble(sources, program); err == nil || !strings.Contains(err.Error(), placeholder) {
			t.Errorf("without %s: error = %v", placeholder, err)
		}
	}
}

func TestReadSkipsWhatIsNotShipped(t *testing.T) {
	expectFiles(t, fstest.MapFS{
		"assets/a.js":       {Data: []byte("a")},
		"assets/types.d.ts": {},
		"assets/.DS_Store":  {},
		".git/config":       {},
	}, Files{"assets/a.js": []byte("a")})
}

func TestWriteReplacesOnlyTheEarlierBuild(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "dist")
	sources, program := sample()
	first, _ := assemble(t, sources, program)
	program.Wasm = []byte("newer")
	second, _ := assemble(t, sources, program)
	for _, files := range []Files{{"CNAME": []byte("kept")}, first, second, second} {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	second["CNAME"] = []byte("kept")
	expectFiles(t, os.DirFS(dir), second)
}

func TestWriteRefusesAnotherSite(t *testing.T) {
	dir := t.TempDir()
	other := Files{Page: []byte("my home page")}
	if err := other.Write(dir); err != nil {
		t.Fatal(err)
	}
	sources, program := sample()
	site, _ := assemble(t, sources, program)
	if site.Write(dir) == nil {
		t.Error("no error")
	}
	expectFiles(t, os.DirFS(dir), other)
}

func TestArchiveHoldsTheSiteInOneFolder(t *testing.T) {
	var content bytes.Buffer
	if err := (Files{Page: []byte("page"), "a/b": []byte("b")}).Archive(&content); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(content.Bytes()), int64(content.Len()))
	if err != nil {
		t.Fatal(err)
	}
	expectFiles(t, archive, Files{"plaviz/index.html": []byte("page"), "plaviz/a/b": []byte("b")})
}

func TestReadNotices(t *testing.T) {
	dir := t.TempDir()
	if _, err := readNotices(dir); err == nil {
		t.Error("a module without a licence is no error")
	}
	if err := (Files{"LICENSE": []byte("terms"), "NOTICE.md": []byte("credit"), "license.go": []byte("code")}).Write(dir); err != nil {
		t.Fatal(err)
	}
	if got, err := readNotices(dir); err != nil || !slices.Equal(strings.Fields(string(got)), []string{"terms", "credit"}) {
		t.Errorf("notices = %q, %v", got, err)
	}
}
