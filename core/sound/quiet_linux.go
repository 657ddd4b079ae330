//go:build !android

package sound

import "github.com/ebitengine/purego"

// quietDriver stops ALSA from printing its complaints about every device that oto tries.
func quietDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	var setHandler func(handler uintptr) int32
	purego.RegisterLibFunc(&setHandler, alsa, "snd_lib_error_set_handler")
	setHandler(purego.NewCallback(func() {}))
}
