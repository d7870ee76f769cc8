package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
)

const posterPlaceholder = "<!-- The build draws the poster here. -->"

// DrawPoster runs the main package pkg, and puts what it prints into the page. That is the poster: the
// opening scene as SVG, which a newcomer sees until the wasm has arrived.
func (files Files) DrawPoster(pkg string) error {
	if !bytes.Contains(files[Page], []byte(posterPlaceholder)) {
		return fmt.Errorf("%s must exist and contain %s", Page, posterPlaceholder)
	}
	command := exec.Command("go", "run", pkg)
	command.Stderr = os.Stderr
	poster, err := command.Output()
	if err != nil {
		return fmt.Errorf("drawing the poster: %w", err)
	}
	files[Page] = bytes.Replace(files[Page], []byte(posterPlaceholder), poster, 1)
	return nil
}
