// Package platformtest stands in for a phone in tests.
package platformtest

import (
	"bytes"

	"cindercrown/core/platform"
)

// Shell is a [platform.Host] that takes note of what it is asked, and answers nothing.
type Shell struct {
	Haptics                                 []platform.Haptic
	Awake, BackHandled                      bool
	Buys, Restores, SignIns, Fetches, Picks int
	Acknowledged                            []string
	Puts                                    []Put
	Exported                                []byte
}

// Put is an upload.
type Put struct {
	Request int32
	Account string
	Data    []byte
}

func (s *Shell) Haptic(kind platform.Haptic)      { s.Haptics = append(s.Haptics, kind) }
func (s *Shell) KeepAwake(on bool)                { s.Awake = on }
func (s *Shell) SetBackHandled(on bool)           { s.BackHandled = on }
func (s *Shell) Buy()                             { s.Buys++ }
func (s *Shell) Acknowledge(token string)         { s.Acknowledged = append(s.Acknowledged, token) }
func (s *Shell) Restore()                         { s.Restores++ }
func (s *Shell) CloudSignIn()                     { s.SignIns++ }
func (s *Shell) CloudFetch()                      { s.Fetches++ }
func (s *Shell) ExportSave(_ string, data []byte) { s.Exported = bytes.Clone(data) }
func (s *Shell) PickImport()                      { s.Picks++ }

func (s *Shell) CloudPut(request int32, account string, data []byte) {
	s.Puts = append(s.Puts, Put{request, account, bytes.Clone(data)})
}
