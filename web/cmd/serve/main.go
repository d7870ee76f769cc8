// Serve serves the site on loopback, from a folder or, once packaged, from inside the binary.
package main

import (
	"archive/zip"
	"cmp"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"time"

	"plaviz/web/internal/server"
	"plaviz/web/internal/site"
)

// packagedSite is empty in the repository; web/cmd/pack puts the archive of the site in its place.
//
//go:embed site.zip
var packagedSite string

func main() {
	port := flag.String("port", cmp.Or(os.Getenv("PORT"), "8080"), "the port `number`, also read from PORT; 0 picks a free one")
	dir := flag.String("dir", "", "serve the site in this `folder` instead of the packaged one")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "plaviz: unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	if err := serve(*port, *dir); err != nil {
		fmt.Fprintln(os.Stderr, "plaviz:", err)
		os.Exit(1)
	}
}

func serve(port, dir string) error {
	files, err := openSite(dir)
	if err != nil {
		return err
	}
	listener, err := server.Listen(port)
	if err != nil {
		return err
	}
	address := "http://" + listener.Addr().String() + "/"
	fmt.Printf("plaviz is at %s (Ctrl+C stops it)\nLicence notices: %s%s\n", address, address, site.Licenses)
	httpServer := &http.Server{Handler: server.New(files), ReadHeaderTimeout: 10 * time.Second}
	return httpServer.Serve(listener)
}

func openSite(dir string) (fs.FS, error) {
	if dir != "" {
		files := os.DirFS(dir)
		if _, err := fs.Stat(files, site.Page); err != nil {
			return nil, fmt.Errorf("no site in %s (make build writes one): %w", dir, err)
		}
		return files, nil
	}
	if packagedSite == "" {
		return nil, errors.New("this binary holds no site; name a built one with -dir")
	}
	archive, err := zip.NewReader(strings.NewReader(packagedSite), int64(len(packagedSite)))
	if err != nil {
		return nil, err
	}
	return fs.Sub(archive, site.ArchiveFolder)
}
