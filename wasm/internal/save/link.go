package save

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
)

const (
	// MaxLink is the longest fragment, in characters. Browsers take more, but mail and chat do not.
	MaxLink = 32_000
	// maxLinkText bounds what a link may unpack to.
	maxLinkText = 1 << 20
	linkKey     = "v"
)

// fitsLink reports whether so many points are a fair load for one click: runs of zeros
// let a few characters stand for a great many values. The weights count as one more point.
func fitsLink(points, dim int) bool { return (points+1)*dim <= maxLinkText }

var (
	errTooLarge  = refusal.New("link-too-large") // the work does not fit into a link
	errOversized = refusal.New("link-oversized") // a link holds more than the page would put into one
)

// A LimitedWriter passes on at most Left bytes to W, and fails with Err on a write that would exceed them.
type LimitedWriter struct {
	W    io.Writer
	Left int
	Err  error
}

func (l *LimitedWriter) Write(p []byte) (int, error) {
	if len(p) > l.Left {
		return 0, l.Err
	}
	l.Left -= len(p)
	return l.W.Write(p)
}

// Fragment returns the part of a link after the "#", or the error "link-too-large".
func Fragment(doc document.Document, progress engine.Progress) (string, error) {
	if !fitsLink(doc.Points.Len()+doc.Test.Len(), doc.Points.Dim()) {
		return "", errTooLarge
	}
	var text bytes.Buffer
	if err := Write(&LimitedWriter{W: &text, Left: maxLinkText, Err: errTooLarge}, doc, progress); err != nil {
		return "", err
	}
	return packFragment("", text.Bytes(), progress)
}

// packFragment returns the fragment that holds a text, with a mark that says what kind of text that is.
func packFragment(mark string, text []byte, progress engine.Progress) (string, error) {
	var packed bytes.Buffer
	prefix := linkKey + strconv.Itoa(version) + "." + mark
	maxPacked := base64.RawURLEncoding.DecodedLen(MaxLink - len(prefix))
	if err := pack(&LimitedWriter{W: &packed, Left: maxPacked, Err: errTooLarge}, text, progress); err != nil {
		return "", err
	}
	return prefix + base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

func pack(w io.Writer, text []byte, progress engine.Progress) error {
	packer := zlib.NewWriter(w)
	for part := range slices.Chunk(text, sliceBytes) {
		if _, err := packer.Write(part); err != nil {
			return err
		}
		if err := progress.Report(0); err != nil {
			return err
		}
	}
	return packer.Close()
}

// IsFragment reports whether a link's fragment claims to hold work.
func IsFragment(fragment string) bool {
	rest, ok := strings.CutPrefix(fragment, linkKey)
	return ok && rest != "" && '0' <= rest[0] && rest[0] <= '9'
}

// ReadFragment reads what Fragment returned.
func ReadFragment(fragment string, progress engine.Progress) (document.Document, error) {
	doc, err := readFragment(fragment, progress)
	return doc, forLink(err)
}

// forLink makes an error about a text speak of the link that it came in.
func forLink(err error) error {
	if err == errDamaged {
		return refusal.New("link-damaged")
	}
	return err
}

// unpackFragment returns the text that [packFragment] was given.
func unpackFragment(mark, fragment string) (string, error) {
	number, payload, _ := strings.Cut(strings.TrimPrefix(fragment, linkKey), ".")
	if _, err := parseVersion(number); err != nil {
		return "", err
	}
	if len(fragment) > MaxLink {
		return "", errOversized
	}
	return unpack(strings.TrimPrefix(payload, mark))
}

func readFragment(fragment string, progress engine.Progress) (document.Document, error) {
	text, err := unpackFragment("", fragment)
	if err != nil {
		return document.Document{}, err
	}
	h, rows, err := readHead(text)
	if err != nil {
		return document.Document{}, err
	}
	if !fitsLink(h.N+h.TestN, h.Dim) {
		return document.Document{}, errOversized
	}
	return readRows(h, rows, progress)
}

func unpack(payload string) (string, error) {
	packed, err := base64.RawURLEncoding.DecodeString(payload)
	if err != nil {
		return "", errDamaged
	}
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return "", errDamaged
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, maxLinkText+1))
	if err != nil {
		return "", errDamaged
	}
	if len(text) > maxLinkText {
		return "", errOversized
	}
	return string(text), nil
}
