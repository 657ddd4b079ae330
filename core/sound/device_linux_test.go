//go:build !android

package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The test runs itself again, because a process opens the device once and ALSA writes straight
// to the standard error of the process.
func TestNoDeviceIsSilent(t *testing.T) {
	const marker = "CINDERCROWN_NO_DEVICE"
	if os.Getenv(marker) != "" {
		s := newSpeaker()
		s.run()
		useEveryMethod(s)
		if len(s.mixer.clips) != 0 {
			t.Error("sounds were synthesized for no device")
		}
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestNoDeviceIsSilent$")
	child.Env = append(os.Environ(), marker+"=1",
		"PULSE_SERVER=unix:"+filepath.Join(t.TempDir(), "absent"), "ALSA_CONFIG_PATH="+os.DevNull)
	var stderr strings.Builder
	child.Stderr = &stderr
	if out, err := child.Output(); err != nil || stderr.Len() > 0 {
		t.Errorf("%v\n%s%s", err, out, &stderr)
	}
}
