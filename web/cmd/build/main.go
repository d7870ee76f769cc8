// Build compiles the program and writes the static site. Run it from the root of the repository.
package main

import (
	"flag"
	"fmt"
	"os"

	"plaviz/web/internal/site"
)

func main() {
	out := flag.String("out", "web/dist", "the `folder` to write the site to")
	flag.Parse()
	if err := build(*out); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
	fmt.Println("Built the site in", *out)
}

func build(out string) error {
	sources, err := site.Read(os.DirFS("web/site"))
	if err != nil {
		return fmt.Errorf("reading web/site: %w", err)
	}
	if err := sources.DrawPoster("./wasm/poster"); err != nil {
		return err
	}
	program, err := site.Compile("./wasm")
	if err != nil {
		return err
	}
	files, err := site.Assemble(sources, program)
	if err != nil {
		return err
	}
	return files.Write(out)
}
