package main

import (
	"compress/gzip"
	_ "embed"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
)

//go:embed index.html
var page []byte

// site serves the page, the Go runtime's script and the game, and nothing else.
func site(runtime, game string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		_, _ = w.Write(page)
	})
	mux.Handle("GET /wasm_exec.js", file{runtime, "text/javascript; charset=utf-8"})
	mux.Handle("GET /game.wasm", file{game, "application/wasm"})
	return mux
}

// file is opened for each request, so a reload after a rebuild gets the new one.
type file struct{ path, contentType string }

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	content, err := os.Open(f.path)
	if err != nil {
		http.Error(w, "The file is missing. Build the game and reload.", http.StatusNotFound)
		return
	}
	defer content.Close()
	info, err := content.Stat()
	if err != nil {
		http.Error(w, "The file cannot be read.", http.StatusInternalServerError)
		return
	}
	// Last-Modified counts in seconds, which is too coarse to tell two builds apart.
	tag := fmt.Sprintf(`W/"%x-%x"`, info.ModTime().UnixNano(), info.Size())
	h := w.Header()
	h.Set("Content-Type", f.contentType)
	h.Set("Cache-Control", "no-cache")
	h.Set("Vary", "Accept-Encoding")
	h.Set("ETag", tag)
	// A copy fails when the browser goes away, and then there is nobody to tell.
	switch {
	case r.Header.Get("If-None-Match") == tag:
		w.WriteHeader(http.StatusNotModified)
	case strings.Contains(r.Header.Get("Accept-Encoding"), "gzip"):
		h.Set("Content-Encoding", "gzip")
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = io.Copy(packed, content)
		_ = packed.Close()
	default:
		_, _ = io.Copy(w, content)
	}
}
