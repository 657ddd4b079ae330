package main

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T) (url, game string) {
	dir := t.TempDir()
	runtime, game := filepath.Join(dir, "runtime.js"), filepath.Join(dir, "built.wasm")
	write(t, runtime, "the runtime")
	write(t, game, "the game")
	server := httptest.NewServer(site(runtime, game))
	t.Cleanup(server.Close)
	return server.URL, game
}

func get(t *testing.T, url string, header http.Header) (*http.Response, string) {
	t.Helper()
	request := httptest.NewRequest(http.MethodGet, url, nil)
	request.RequestURI, request.Header = "", header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response, string(body)
}

func TestServesThreeThings(t *testing.T) {
	url, _ := start(t)
	for path, want := range map[string]string{"/": "<title>Cindercrown</title>", "/wasm_exec.js": "the runtime", "/game.wasm": "the game"} {
		if _, body := get(t, url+path, nil); !strings.Contains(body, want) {
			t.Errorf("%s is %q", path, body)
		}
	}
	for _, path := range []string{"/built.wasm", "/runtime.js", "/game.wasm/x", "/main.go"} {
		if response, _ := get(t, url+path, nil); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s: %s", path, response.Status)
		}
	}
}

func TestGameIsCompressedAndNeverStale(t *testing.T) {
	url, game := start(t)
	url += "/game.wasm"
	first, _ := get(t, url, nil)
	if h := first.Header; !first.Uncompressed || h.Get("Content-Type") != "application/wasm" || h.Get("Cache-Control") != "no-cache" {
		t.Errorf("gzip %t, %v", first.Uncompressed, h)
	}
	if _, body := get(t, url, http.Header{"Accept-Encoding": {"identity"}}); body != "the game" {
		t.Errorf("without gzip: %q", body)
	}
	cached := http.Header{"If-None-Match": {first.Header.Get("ETag")}}
	if response, _ := get(t, url, cached); response.StatusCode != http.StatusNotModified {
		t.Errorf("unchanged: %s", response.Status)
	}
	write(t, game, "the next game")
	if _, body := get(t, url, cached); body != "the next game" {
		t.Errorf("rebuilt: %q", body)
	}
}

func TestPortInUse(t *testing.T) {
	url, _ := start(t)
	address := strings.TrimPrefix(url, "http://")
	err := options{Listen: address}.serve(io.Discard)
	if err == nil || !strings.Contains(err.Error(), address) || !strings.Contains(err.Error(), "--listen") {
		t.Fatalf("got %v", err)
	}
}

func TestAnnounce(t *testing.T) {
	interfaces := func() (addrs []net.Addr, _ error) {
		for _, ip := range []string{"127.0.0.1", "192.0.2.7", "169.254.3.4", "2001:db8::1"} {
			addrs = append(addrs, &net.IPNet{IP: net.ParseIP(ip)})
		}
		return addrs, nil
	}
	const local = "Cindercrown is at http://127.0.0.1:8080/\n"
	const both = local + "On a phone on the same network, open http://192.0.2.7:8080/\n"
	// A listener on 0.0.0.0 gives its address as :: where there is IPv6.
	for ip, want := range map[string]string{"127.0.0.1": local, "0.0.0.0": both, "::": both} {
		var out strings.Builder
		if err := announce(&out, &net.TCPAddr{IP: net.ParseIP(ip), Port: 8080}, interfaces); err != nil || out.String() != want {
			t.Errorf("%s: %q, %v", ip, out.String(), err)
		}
	}
}
