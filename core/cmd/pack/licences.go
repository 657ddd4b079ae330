package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// apacheLicence is Roboto's, which is the plain text of version 2.0.
const apacheLicence = "assets/Roboto-LICENSE.txt"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)[^.]*(\.md|\.txt)?$`)

// licences returns the file behind each licence's name in the archive: the game's, the lettering's, Go's,
// and those of every module that is linked in. A module without one is an error.
func (t target) licences(goroot, program string) (map[string]string, error) {
	files := map[string]string{
		"LICENSE.txt": "LICENSE", "licences/Roboto/LICENSE": apacheLicence, "licences/Go/LICENSE": filepath.Join(goroot, "LICENSE"),
	}
	listing, err := t.goTool("list", "-e", "-deps", "-f", "{{if and .Module (not .Module.Main)}}{{.Module.Path}}\t{{.ImportPath}}\t{{.Dir}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if err := addLicences(files, fields[0], fields[1], fields[2]); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// addLicences looks from a package's folder up to its module's, since borrowed code keeps its own licence.
func addLicences(files map[string]string, module, pkg, dir string) error {
	found := false
	for ; strings.HasPrefix(pkg, module); pkg, dir = path.Dir(pkg), filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if !e.IsDir() && licenceName.MatchString(e.Name()) {
				files[path.Join("licences", pkg, e.Name())], found = filepath.Join(dir, e.Name()), true
			}
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence", module)
	}
	return nil
}
