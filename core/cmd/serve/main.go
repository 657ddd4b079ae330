// Serve puts the browser build of the game on a local address.
package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Listen  string `default:"127.0.0.1:8080" help:"Address to listen on. With 0.0.0.0:8080 a phone on the same network can play."`
	Runtime string `required:"" type:"existingfile" placeholder:"FILE" help:"lib/wasm/wasm_exec.js of the Go toolchain that built the game."`
	Game    string `arg:"" type:"existingfile" help:"The game, built with GOOS=js GOARCH=wasm."`
}

func main() {
	var o options
	ctx := kong.Parse(&o, kong.Name("serve"), kong.Description("Serve Cindercrown to a browser."))
	ctx.FatalIfErrorf(o.serve(os.Stdout))
}

func (o options) serve(out io.Writer) error {
	listener, err := net.Listen("tcp", o.Listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()
	if err := announce(out, listener.Addr().(*net.TCPAddr), net.InterfaceAddrs); err != nil {
		return err
	}
	server := http.Server{Handler: site(o.Runtime, o.Game), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

// announce prints where to point a browser.
func announce(out io.Writer, addr *net.TCPAddr, interfaces func() ([]net.Addr, error)) error {
	if !addr.IP.IsUnspecified() {
		fmt.Fprintf(out, "Cindercrown is at http://%s/\n", addr)
		return nil
	}
	fmt.Fprintf(out, "Cindercrown is at http://127.0.0.1:%d/\n", addr.Port)
	addrs, err := interfaces()
	if err != nil {
		return fmt.Errorf("listing this computer's addresses: %w", err)
	}
	for _, a := range addrs {
		if n, ok := a.(*net.IPNet); ok && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
			fmt.Fprintf(out, "On a phone on the same network, open http://%s:%d/\n", n.IP, addr.Port)
		}
	}
	return nil
}
