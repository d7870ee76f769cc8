//go:build js && wasm

// Empty is the least that an Ebiten program can be: it fills its canvas in every frame.
// The benchmark measures the page's start and frame rates against it.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{}

func (game) Update() error { return nil }

func (game) Draw(screen *ebiten.Image) { screen.Fill(color.White) }

func (game) Layout(width, height int) (int, int) { return width, height }

func main() {
	if err := ebiten.RunGame(game{}); err != nil {
		log.Fatal(err)
	}
}
