// Package site assembles the static site from its sources, the compiled program and the licences.
//
// A build calls [Read], [Files.DrawPoster], [Compile], [Assemble] and [Files.Write], in that order.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The files at the root of a site. Everything else lies in its assets folder.
const (
	Page     = "index.html"
	Worker   = "sw.js"
	Licenses = "licenses.txt"
)

// The texts in the sources that Assemble replaces.
const (
	assetReference   = `="assets/`
	sizePlaceholder  = `data-wasm-bytes="0"`
	buildPlaceholder = `{ assets: "assets", files: ["index.html"] }`
)

var assetsFolder = regexp.MustCompile(`^assets-[0-9a-f]{12}(/|$)`)

// IsAsset reports whether name is, or lies in, a folder named after its content.
// Such a file never changes, so it may be cached for ever.
func IsAsset(name string) bool { return assetsFolder.MatchString(name) }

// Files maps slash-separated paths to contents.
type Files map[string][]byte

// Read loads the files of fsys. It skips hidden ones and TypeScript declarations, which are never shipped.
func Read(fsys fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if hidden || entry.IsDir() || strings.HasSuffix(name, ".d.ts") {
			return nil
		}
		files[name], err = fs.ReadFile(fsys, name)
		return err
	})
	return files, err
}

// Assemble joins sources and program into a site. The assets folder is named after a hash of
// everything, so a page can only ever load files of its own build.
func Assemble(sources Files, program Program) (Files, error) {
	inputs := maps.Clone(sources)
	inputs["assets/plaviz.wasm"] = program.Wasm
	inputs["assets/wasm_exec.js"] = program.Runtime
	inputs[Licenses] = program.Licenses

	assets := "assets-" + inputs.hash()
	site := Files{}
	for name, content := range inputs {
		if rest, ok := strings.CutPrefix(name, "assets/"); ok {
			name = assets + "/" + rest
		}
		site[name] = content
	}

	cached := slices.DeleteFunc(site.names(), func(name string) bool { return name == Worker })
	build, err := json.Marshal(map[string]any{"assets": assets, "files": cached})
	if err != nil {
		return nil, err
	}
	for _, edit := range []struct{ file, old, new string }{
		{file: Page, old: assetReference, new: `="` + assets + "/"},
		{file: Page, old: sizePlaceholder, new: fmt.Sprintf(`data-wasm-bytes="%d"`, len(program.Wasm))},
		{file: Worker, old: buildPlaceholder, new: string(build)},
	} {
		if !bytes.Contains(site[edit.file], []byte(edit.old)) {
			return nil, fmt.Errorf("%s must exist and contain %s", edit.file, edit.old)
		}
		site[edit.file] = bytes.ReplaceAll(site[edit.file], []byte(edit.old), []byte(edit.new))
	}
	return site, nil
}

func (files Files) names() []string { return slices.Sorted(maps.Keys(files)) }

func (files Files) hash() string {
	sum := sha256.New()
	for _, name := range files.names() {
		fmt.Fprintf(sum, "%q %d\n", name, len(files[name]))
		sum.Write(files[name])
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}
