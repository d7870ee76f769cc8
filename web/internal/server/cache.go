package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"
)

// A fileCache keeps files in memory until they change, because compressing the wasm takes a second.
type fileCache struct {
	files   fs.FS                  // the site
	mu      sync.Mutex             // guards entries
	entries map[string]*cachedFile // files read so far, by name
}

type cachedFile struct {
	info    fs.FileInfo   // size and time of the file when it was read
	plain   []byte        // uncompressed content
	hash    string        // hash of the content, for the ETag
	gzipped func() []byte // compresses the content on the first call
}

// get returns the named file. For a folder, a hidden file or a malformed name it returns fs.ErrNotExist.
func (c *fileCache) get(name string) (*cachedFile, error) {
	hidden := strings.HasPrefix(name, ".") || strings.Contains(name, "/.")
	if hidden || !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	info, err := fs.Stat(c.files, name)
	if err != nil || !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if file := c.entries[name]; file != nil && file.matches(info) {
		return file, nil
	}
	plain, err := fs.ReadFile(c.files, name)
	if err != nil {
		return nil, err
	}
	c.forgetDeleted()
	file := &cachedFile{
		info:    info,
		plain:   plain,
		hash:    fmt.Sprintf("%.16x", sha256.Sum256(plain)),
		gzipped: sync.OnceValue(func() []byte { return compress(plain) }),
	}
	c.entries[name] = file
	return file, nil
}

// forgetDeleted keeps the assets of earlier builds from piling up.
func (c *fileCache) forgetDeleted() {
	maps.DeleteFunc(c.entries, func(name string, _ *cachedFile) bool {
		_, err := fs.Stat(c.files, name)
		return err != nil
	})
}

func (f *cachedFile) matches(info fs.FileInfo) bool {
	return f.info.Size() == info.Size() && f.info.ModTime().Equal(info.ModTime())
}

func compress(plain []byte) []byte {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	writer.Write(plain) // writing to memory cannot fail
	writer.Close()
	return compressed.Bytes()
}
