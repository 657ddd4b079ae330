//go:build !js

package main

import (
	"os"
	"os/signal"
	"syscall"

	"cindercrown/core/app"
)

func refuse(err error) error { return err }

// watchHost saves before the process obeys a request to stop.
func watchHost(a *app.App) {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-stop
		if a.Suspend() != nil {
			os.Exit(1)
		}
		os.Exit(0)
	}()
}
