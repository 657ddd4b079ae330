package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/platform/cloud"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

var cloudNotes = map[cloud.Status]struct {
	text, action string
	color        canvas.Color
}{
	cloud.Syncing:    {"Syncing…", "Sync now", canvas.Muted},
	cloud.Synced:     {"Your progress is up to date.", "Sync now", canvas.Better},
	cloud.SignedOut:  {"Sign in to share progress between devices.", "Sign in", canvas.Muted},
	cloud.Offline:    {"Not reached. It will try again by itself.", "Try now", canvas.Worse},
	cloud.Unreadable: {"It cannot be read, so it is left alone.", "Try now", canvas.Worse},
	cloud.Later:      {"It is from a newer version. Update the game.", "Try now", canvas.Worse},
	cloud.Foreign:    {"Paused: another account is signed in.", "Choose", canvas.Gold},
}

// cloudPanel is the cloud save's status in the settings, with the one thing to do about it.
type cloudPanel struct {
	sync        *cloud.Sync
	button      *ui.Button
	plate, text canvas.Rect
}

func newCloudPanel(s *Stage, menu *ui.Menu) *cloudPanel {
	p := &cloudPanel{sync: s.device.Cloud}
	p.button = menu.Add("", ui.Cool, func() {
		if q, ok := p.sync.Question(); ok {
			s.askAccount(q)
		} else if p.sync.Status() == cloud.SignedOut {
			p.sync.SignIn()
		} else {
			p.sync.Retry()
		}
	})
	p.refresh()
	return p
}

func (p *cloudPanel) refresh() {
	status := p.sync.Status()
	p.button.Label, p.button.Disabled = cloudNotes[status].action, status == cloud.Syncing
}

// cloudBeside is the width from which the button stands beside the words, and not under them.
const cloudBeside = 560

func (p *cloudPanel) height(width float32) float32 {
	if width < cloudBeside {
		return 2*ui.Target + 44
	}
	return ui.Target + 32
}

func (p *cloudPanel) layout(box canvas.Rect) {
	if p.plate, p.text = box, box.Inset(16, 16); box.W < cloudBeside {
		p.button.Rect = p.text.CutBottom(ui.Target)
		p.text.CutBottom(8)
	} else {
		p.button.Rect = p.text.CutRight(190)
	}
	p.text = p.text.Inset(8, 0)
}

func (p *cloudPanel) draw(c *canvas.Canvas) {
	ui.Plate(c, p.plate)
	note, style := cloudNotes[p.sync.Status()], ui.Small
	lines := style.Wrap(note.text, p.text.W)
	box := p.text.AtMost(p.text.W, 36+float32(len(lines))*style.Leading())
	c.Lines([]string{"Cloud save"}, box.CutTop(36), ui.Strong.Sized(28).Aligned(canvas.Left))
	c.Lines(lines, box, style.In(note.color))
}

// watchAccount asks about another account once, and on the title, where it interrupts nothing.
func (s *Stage) watchAccount() {
	if s.device != nil && s.device.Cloud != nil && s.AtTitle() {
		if q, ok := s.device.Cloud.Question(); ok && q.Account != s.asked {
			s.askAccount(q)
		}
	}
}

func (s *Stage) askAccount(q cloud.Question) {
	s.asked = q.Account
	sync := s.device.Cloud
	text := fmt.Sprintf("This device: %s.\nThe new account: %s.\n"+
		"Switch puts this device's save aside. Combine adds it to the new account, for good.",
		progressText(&s.game.Profile), progressText(&q.Profile))
	s.push(newDialog(s, "Another account", text,
		option{"Not now", ui.Secondary, nil},
		option{"Switch", ui.Cool, func() {
			if err := sync.Switch(q); err != nil {
				s.tell("Not switched", vault.Explain(err)+" Your save is as it was.")
			} else {
				s.reset(newTitle(s))
			}
		}},
		option{"Combine", ui.Cool, func() { sync.Combine(q) }}))
}
