//go:build js && wasm

// The program that runs in the page's iframe. Start reading at package page.
package main

import (
	"log"
	"runtime/debug"

	"plaviz/wasm/internal/canvas"
	"plaviz/wasm/internal/page"
)

// memoryTarget is a little more than the largest file needs, with the work before it kept for Undo.
const memoryTarget = 1280 << 20

func main() {
	// Wasm memory never shrinks and ends at 4 GB. Without a target, garbage may grow as large as the live data.
	debug.SetMemoryLimit(memoryTarget)
	screen := canvas.New()
	page.Start(screen)
	if err := screen.Run(); err != nil {
		log.Fatal(err)
	}
}
