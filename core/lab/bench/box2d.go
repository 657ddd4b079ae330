package bench

import (
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed box2d/horde.cpp
var box2DSource string

// Box2D is the path of a program that plays the yardstick's workload on Box2D.
type Box2D string

// BuildBox2D compiles the program into a folder.
func BuildBox2D(dir string) (Box2D, error) {
	program := filepath.Join(dir, "box2d")
	compile := exec.Command("g++", "-O2", "-o", program, "-x", "c++", "-", "-lbox2d")
	compile.Stdin = strings.NewReader(box2DSource)
	if output, err := compile.CombinedOutput(); err != nil {
		cause, _, _ := strings.Cut(string(output), "\n")
		return "", fmt.Errorf("timing Box2D needs g++ and libbox2d-dev: %w %s", err, cause)
	}
	return Box2D(program), nil
}

// MedianUS warms up as [Clock.Measure] does, and returns the median microseconds of some more ticks.
func (b Box2D) MedianUS(enemies, arrows, ticks int) (float64, error) {
	output, err := exec.Command(string(b), strconv.Itoa(enemies), strconv.Itoa(arrows), strconv.Itoa(ticks)).Output()
	if err != nil {
		return 0, fmt.Errorf("running Box2D: %w", err)
	}
	return strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
}
