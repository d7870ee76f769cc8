package server

import (
	"compress/gzip"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

const (
	assets = "assets-0123456789ab/"
	wasm   = assets + "plaviz.wasm"
)

func sampleSite() fstest.MapFS {
	return fstest.MapFS{
		"index.html": {Data: []byte("page")},
		"sw.js":      {Data: []byte("worker")},
		wasm:         {Data: []byte("program")},
		".hidden":    {Data: []byte("private")},
	}
}

// ask sends a request whose headers are given as name, value, name, value…
func ask(h http.Handler, method, target string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, target, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	h.ServeHTTP(response, request)
	return response
}

func TestTypesAndCacheHeaders(t *testing.T) {
	for _, test := range []struct{ target, body, contentType, cacheControl string }{
		{"/?lang=en", "page", "text/html; charset=utf-8", "no-cache"},
		{"/index.html", "page", "text/html; charset=utf-8", "no-cache"},
		{"/sw.js", "worker", "text/javascript; charset=utf-8", "no-cache"},
		{"/" + wasm, "program", "application/wasm", "public, max-age=31536000, immutable"},
	} {
		response := ask(New(sampleSite()), "GET", test.target)
		if response.Code != http.StatusOK || response.Body.String() != test.body {
			t.Errorf("%s: %d %q, want %q", test.target, response.Code, response.Body, test.body)
		}
		for name, want := range map[string]string{
			"Content-Type":            test.contentType,
			"Cache-Control":           test.cacheControl,
			"Vary":                    "Accept-Encoding",
			"Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
			"X-Frame-Options":         "",
		} {
			if got := response.Header().Get(name); got != want {
				t.Errorf("%s: %s = %q, want %q", test.target, name, got, want)
			}
		}
	}
}

func TestCompressesForClientsThatAcceptIt(t *testing.T) {
	for accept, want := range map[string]bool{
		"gzip": true, "deflate, gzip, br": true, "GZIP; q=0.5": true,
		"": false, "br": false, "gzip;q=0": false,
	} {
		response := ask(New(sampleSite()), "GET", "/"+wasm, "Accept-Encoding", accept)
		if got := response.Header().Get("Content-Encoding") == "gzip"; got != want {
			t.Fatalf("%q: compressed = %v, want %v", accept, got, want)
		}
		var body io.Reader = response.Body
		if want {
			var err error
			body, err = gzip.NewReader(body)
			if err != nil {
				t.Fatal(err)
			}
		}
		if got, err := io.ReadAll(body); err != nil || string(got) != "program" {
			t.Errorf("%q: body = %q, %v", accept, got, err)
		}
	}
}

func TestServesOnlyVisibleFiles(t *testing.T) {
	for _, target := range []string{"/" + assets, "/assets-0123456789ab", "/" + assets + "gone.js", "/.hidden", "/../index.html", "/sw.js/x"} {
		response := ask(New(sampleSite()), "GET", target)
		if cache := response.Header().Get("Cache-Control"); response.Code != http.StatusNotFound || cache != "" {
			t.Errorf("%s: status %d, Cache-Control %q", target, response.Code, cache)
		}
	}
}

func TestMethods(t *testing.T) {
	h := New(sampleSite())
	if response := ask(h, "HEAD", "/"); response.Code != http.StatusOK || response.Body.Len() != 0 {
		t.Errorf("HEAD: %d %q", response.Code, response.Body)
	}
	if response := ask(h, "POST", "/"); response.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: %d", response.Code)
	}
}

func TestFollowsARebuild(t *testing.T) {
	files := sampleSite()
	h := New(files)
	ask(h, "GET", "/"+wasm)
	tag := ask(h, "GET", "/").Header().Get("ETag")
	if response := ask(h, "GET", "/", "If-None-Match", tag); response.Code != http.StatusNotModified {
		t.Errorf("before the rebuild: %d", response.Code)
	}

	files["index.html"] = &fstest.MapFile{Data: []byte("PAGE"), ModTime: time.Unix(1, 0)}
	delete(files, wasm)
	if response := ask(h, "GET", "/", "If-None-Match", tag); response.Body.String() != "PAGE" {
		t.Errorf("after the rebuild: %d %q", response.Code, response.Body)
	}
	if h.(handler).cache.entries[wasm] != nil {
		t.Error("the old wasm is still in memory")
	}
}

func TestListen(t *testing.T) {
	listener, err := Listen("0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	address := listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("listening on %v", address)
	}

	taken := strconv.Itoa(address.Port)
	for port, want := range map[string]string{
		taken:   "port " + taken + " is already in use",
		"http":  "must be a number",
		"":      "must be a number",
		"65536": "must be a number",
	} {
		if _, err := Listen(port); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Listen(%q): error = %v, want %q", port, err, want)
		}
	}
}
