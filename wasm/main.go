//go:build js && wasm

// The program that runs in the page's iframe.
package main

import (
	"log"

	"plaviz/wasm/internal/canvas"
	"plaviz/wasm/internal/page"
)

func main() {
	screen := canvas.New()
	page.Start(screen)
	if err := screen.Run(); err != nil {
		log.Fatal(err)
	}
}
