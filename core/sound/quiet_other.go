//go:build !linux || android

package sound

// quietDriver has nothing to do where there is no ALSA.
func quietDriver() {}
