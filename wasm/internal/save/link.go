package save

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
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

var errFull = errors.New("full")

// limited is a buffer that refuses to grow past room.
type limited struct {
	text []byte
	room int
}

func (l *limited) Write(p []byte) (int, error) {
	if len(l.text)+len(p) > l.room {
		return 0, errFull
	}
	l.text = append(l.text, p...)
	return len(p), nil
}

// Fragment returns the part of a link after the "#", or the error "link-too-large".
func Fragment(doc app.Document, progress engine.Progress) (string, error) {
	tooLarge := refusal.New("link-too-large")
	if !fitsLink(doc.Points.Len()+doc.Test.Len(), doc.Points.Dim()) {
		return "", tooLarge
	}
	prefix := linkKey + strconv.Itoa(version) + "."
	text := limited{room: maxLinkText}
	packed := limited{room: base64.RawURLEncoding.DecodedLen(MaxLink - len(prefix))}
	err := Write(&text, doc, progress)
	packer := zlib.NewWriter(&packed)
	for rest := text.text; err == nil && len(rest) > 0; rest = rest[min(len(rest), sliceBytes):] {
		if _, err = packer.Write(rest[:min(len(rest), sliceBytes)]); err == nil {
			err = progress.Report(0)
		}
	}
	if err == nil {
		err = packer.Close()
	}
	if errors.Is(err, errFull) {
		err = tooLarge
	}
	return prefix + base64.RawURLEncoding.EncodeToString(packed.text), err
}

// IsFragment reports whether a link's fragment claims to hold work.
func IsFragment(fragment string) bool {
	rest, ok := strings.CutPrefix(fragment, linkKey)
	return ok && rest != "" && '0' <= rest[0] && rest[0] <= '9'
}

// ReadFragment reads what Fragment returned.
func ReadFragment(fragment string, progress engine.Progress) (app.Document, error) {
	doc, err := readFragment(fragment, progress)
	if err == errDamaged {
		err = refusal.New("link-damaged")
	}
	return doc, err
}

func readFragment(fragment string, progress engine.Progress) (doc app.Document, err error) {
	number, payload, _ := strings.Cut(strings.TrimPrefix(fragment, linkKey), ".")
	if err := checkVersion(number); err != nil {
		return doc, err
	}
	if len(fragment) > MaxLink {
		return doc, refusal.New("link-oversized")
	}
	packed, err := base64.RawURLEncoding.DecodeString(payload)
	if err != nil {
		return doc, errDamaged
	}
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return doc, errDamaged
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, maxLinkText+1))
	if err != nil {
		return doc, errDamaged
	}
	if len(text) > maxLinkText {
		return doc, refusal.New("link-oversized")
	}
	return read(string(text), progress, func(h header) error {
		if !fitsLink(h.N+h.TestN, h.Dim) {
			return refusal.New("link-oversized")
		}
		return nil
	})
}
