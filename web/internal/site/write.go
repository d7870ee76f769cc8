package site

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// ArchiveFolder is the one folder that the archive of a site unpacks to.
const ArchiveFolder = "plaviz"

// Write puts a site into dir in place of an earlier build, and leaves other files alone.
func (files Files) Write(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var earlierAssets []string
	hasPage := false
	for _, entry := range entries {
		hasPage = hasPage || entry.Name() == Page
		if IsAsset(entry.Name()) {
			earlierAssets = append(earlierAssets, entry.Name())
		}
	}
	if hasPage && len(earlierAssets) == 0 {
		return fmt.Errorf("%s holds an %s that is not from a build; choose another folder", dir, Page)
	}

	// In this order the assets precede the page, and the page the worker, so a server that is
	// running meanwhile never hands out the name of a file that is not there yet.
	names := files.names()
	for _, name := range names {
		if err := replaceFile(filepath.Join(dir, filepath.FromSlash(name)), files[name]); err != nil {
			return err
		}
	}
	for _, folder := range earlierAssets {
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, folder+"/") }) {
			continue
		}
		if err := os.RemoveAll(filepath.Join(dir, folder)); err != nil {
			return err
		}
	}
	return nil
}

// replaceFile writes by renaming, so that no reader sees half a file.
func replaceFile(name string, content []byte) error {
	dir, base := filepath.Split(name)
	if err := os.MkdirAll(filepath.Clean(dir), 0o755); err != nil {
		return err
	}
	draft := filepath.Join(dir, fmt.Sprintf(".%s.%d", base, os.Getpid()))
	if err := os.WriteFile(draft, content, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, name)
}

// Archive writes the files as a zip archive, inside ArchiveFolder.
func (files Files) Archive(w io.Writer) error {
	archive := zip.NewWriter(w)
	// Hosts judge freshness by the time of a file, so a fixed time would hide a new build.
	now := time.Now()
	for _, name := range files.names() {
		header := &zip.FileHeader{Name: ArchiveFolder + "/" + name, Method: zip.Deflate, Modified: now}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(files[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
