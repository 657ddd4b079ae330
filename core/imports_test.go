package core_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const root = "cindercrown/core/"

// layers lists the folders of core from the bottom up. A package may import from its own folder
// and from any before it.
var layers = []string{
	"fixed", "codec", "stat", "combat", "effect", "content", "run", "profile", "save", "bot", "lab",
	"atlas", "platform", "canvas", "input", "render", "sound", "ui", "screen", "app", "cmd", "e2e",
}

func layer(path string) int {
	folder, _, _ := strings.Cut(strings.TrimPrefix(path, root), "/")
	return slices.Index(layers, folder)
}

type pkg struct {
	ImportPath, Dir, Export string
	GoFiles, Imports, Deps  []string
}

func list(args ...string) ([]pkg, error) {
	cmd := exec.Command("go", append([]string{"list", "-json=ImportPath,Dir,Export,GoFiles,Imports,Deps"}, args...)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	var all []pkg
	for d := json.NewDecoder(bytes.NewReader(out)); err == nil && d.More(); {
		all = append(all, pkg{})
		err = d.Decode(&all[len(all)-1])
	}
	return all, err
}

var listed = sync.OnceValues(func() ([]pkg, error) { return list("./...") })

func packages(t *testing.T) []pkg {
	t.Helper()
	all, err := listed()
	if err != nil {
		t.Fatal(err)
	}
	all = slices.DeleteFunc(slices.Clone(all), func(p pkg) bool { return !strings.HasPrefix(p.ImportPath, root) })
	for _, p := range all {
		// The test cache knows only of what this process reads, so look at each folder's files.
		if _, err := os.ReadDir(p.Dir); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func simulates(p pkg) bool { return layer(p.ImportPath) <= layer("bot") }

func TestImportsPointDownOnly(t *testing.T) {
	for _, p := range packages(t) {
		if layer(p.ImportPath) < 0 {
			t.Errorf("%s is in no layer", p.ImportPath)
		}
		for _, imported := range p.Imports {
			if strings.HasPrefix(imported, root) && layer(imported) > layer(p.ImportPath) {
				t.Errorf("%s imports %s, which is above it", p.ImportPath, imported)
			}
		}
	}
}

func TestTheSimulationAndTheLabDoNotDependOnEbitengine(t *testing.T) {
	for _, p := range packages(t) {
		headless := layer(p.ImportPath) <= layer("lab") || p.ImportPath == root+"cmd/cinderlab"
		if headless && slices.ContainsFunc(p.Deps, func(dep string) bool { return strings.Contains(dep, "/ebiten") }) {
			t.Errorf("%s depends on Ebitengine", p.ImportPath)
		}
	}
}

func TestTheSimulationReadsNoClockAndNoOtherRandomness(t *testing.T) {
	for _, p := range packages(t) {
		for _, banned := range []string{"time", "math/rand", "math/rand/v2", "crypto/rand", "hash/maphash"} {
			if simulates(p) && slices.Contains(p.Imports, banned) {
				t.Errorf("%s imports %s", p.ImportPath, banned)
			}
		}
	}
}

// inexact says why a piece of code may give other bits on another CPU or another day, or is empty.
func inexact(n ast.Node, info *types.Info) string {
	switch n := n.(type) {
	case *ast.RangeStmt:
		if _, ok := info.TypeOf(n.X).Underlying().(*types.Map); ok {
			return "ranges over a map"
		}
	case *ast.Ident:
		f, ok := info.Uses[n].(*types.Func)
		if !ok || f.Pkg() == nil {
			break
		}
		exact := []string{"Sqrt", "Abs", "Floor", "Ceil", "Round", "Trunc", "IsNaN", "IsInf", "Inf"}
		if f.Pkg().Path() == "math" && !slices.Contains(exact, f.Name()) ||
			f.Pkg().Path() == "maps" && slices.Contains([]string{"All", "Keys", "Values"}, f.Name()) {
			return "uses " + f.FullName()
		}
	}
	return ""
}

func TestTheSimulationUsesOnlyExactMathAndNoMapOrder(t *testing.T) {
	simulation := slices.DeleteFunc(packages(t), func(p pkg) bool { return !simulates(p) })
	args := []string{"-export", "-deps"}
	for _, p := range simulation {
		args = append(args, p.ImportPath)
	}
	compiled, err := list(args...)
	if err != nil {
		t.Fatal(err)
	}
	fset := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(compiled[slices.IndexFunc(compiled, func(p pkg) bool { return p.ImportPath == path })].Export)
	})}
	for _, p := range simulation {
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(fset, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
		if _, err := config.Check(p.ImportPath, fset, files, info); err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			for n := range ast.Preorder(file) {
				if why := inexact(n, info); why != "" {
					t.Errorf("%v: %s", fset.Position(n.Pos()), why)
				}
			}
		}
	}
}
