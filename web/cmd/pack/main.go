// Pack turns a built site into a zip archive and a server binary that carries the archive inside.
// Run it from the root of the repository.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"plaviz/web/internal/site"
)

func main() {
	dist := flag.String("site", "web/dist", "the `folder` of the built site")
	out := flag.String("out", "web/release", "the `folder` to write the packages to")
	platform := flag.String("platform", runtime.GOOS+"/"+runtime.GOARCH, "the `os/arch` that the server is for")
	flag.Parse()
	if err := pack(*dist, *out, *platform); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(dist, out, platform string) error {
	goos, goarch, ok := strings.Cut(platform, "/")
	if !ok {
		return fmt.Errorf("platform %q is not of the form windows/amd64", platform)
	}
	archive := filepath.Join(out, "plaviz-site.zip")
	if err := writeArchive(archive, dist); err != nil {
		return err
	}
	binary := filepath.Join(out, "plaviz-"+goos+"-"+goarch)
	if goos == "windows" {
		binary += ".exe"
	}
	if err := buildServer(binary, archive, goos, goarch); err != nil {
		return err
	}
	fmt.Println("Wrote", archive, "and", binary)
	return nil
}

func writeArchive(archive, dist string) error {
	files, err := site.Read(os.DirFS(dist))
	if err != nil {
		return fmt.Errorf("reading %s: %w", dist, err)
	}
	var content bytes.Buffer
	if err := files.Archive(&content); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(archive), 0o755); err != nil {
		return err
	}
	return os.WriteFile(archive, content.Bytes(), 0o644)
}

// buildServer has the compiler read the archive in place of the server's empty site.zip, so that the
// source tree stays untouched.
func buildServer(binary, archive, goos, goarch string) error {
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {"web/cmd/serve/site.zip": archive}})
	if err != nil {
		return err
	}
	overlayFile := archive + ".overlay.json"
	if err := os.WriteFile(overlayFile, overlay, 0o644); err != nil {
		return err
	}
	defer os.Remove(overlayFile)

	command := exec.Command("go", "build", "-overlay", overlayFile, "-trimpath", "-ldflags=-s -w", "-o", binary, "./web/cmd/serve")
	command.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("go build: %w", err)
	}
	return nil
}
