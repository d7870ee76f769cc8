// Package server serves a built site over HTTP, compressed and with the right types and cache headers.
package server

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"plaviz/web/internal/site"
)

// securityPolicy is the Content Security Policy. It has no frame-ancestors, because slides and course pages embed the page.
const securityPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

// contentTypes is spelled out because the system's table may be wrong: Windows can call .js text/plain.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

// New returns a handler for the site in files, which may be rebuilt while it is served.
func New(files fs.FS) http.Handler {
	return handler{cache: &fileCache{files: files, entries: map[string]*cachedFile{}}}
}

type handler struct{ cache *fileCache }

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", securityPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}

	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += site.Page
	}
	file, err := h.cache.get(name)
	if errors.Is(err, fs.ErrNotExist) {
		http.NotFound(w, r)
		return
	}
	if err != nil {
		http.Error(w, "500 cannot read "+name, http.StatusInternalServerError)
		return
	}

	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], http.DetectContentType(file.plain)))
	header.Set("Cache-Control", "no-cache")
	if site.IsAsset(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Set("Vary", "Accept-Encoding")
	body, tag := file.plain, file.hash
	if acceptsGzip(r.Header.Get("Accept-Encoding")) {
		body, tag = file.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(acceptEncoding string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(acceptEncoding), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
