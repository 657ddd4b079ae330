package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// console is where a command reads and writes. Results go to stdout, and all else to stderr.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	json           bool
}

// warn writes one line, whatever the names in it hold.
func (c *console) warn(format string, args ...any) {
	line := strings.NewReplacer("\n", `\n`, "\r", `\r`).Replace(fmt.Sprintf(format, args...))
	fmt.Fprintln(c.stderr, "cinderlab:", line)
}

// print writes a result as JSON, or else as the table that describe fills.
func (c *console) print(result any, describe func(*table)) error {
	if c.json {
		return json.NewEncoder(c.stdout).Encode(result)
	}
	buffer := bufio.NewWriter(c.stdout)
	t := &table{tabwriter.NewWriter(buffer, 0, 0, 2, ' ', 0)}
	describe(t)
	return errors.Join(t.writer.Flush(), buffer.Flush())
}

type table struct{ writer *tabwriter.Writer }

// row writes cells under those of the row before. A row of none starts a new table.
func (t *table) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = fmt.Sprint(cell)
	}
	fmt.Fprintln(t.writer, strings.Join(texts, "\t"))
}

// progress is a bar that is drawn only on a terminal, and only once the work has proved long.
type progress struct {
	bar    *progressbar.ProgressBar // nil off a terminal
	done   int64
	drawAt time.Time
}

const barDelay, barRefresh = 300 * time.Millisecond, 100 * time.Millisecond

func (c *console) progress(what string, total int64) *progress {
	p := &progress{drawAt: time.Now().Add(barDelay)}
	if f, ok := c.stderr.(*os.File); ok && term.IsTerminal(int(f.Fd())) && total > 0 {
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(f), progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
		)
	}
	return p
}

// step counts one unit of the work.
func (p *progress) step() {
	p.done++
	p.draw("")
}

// reach is [progress.step] for work whose total grows as it goes.
func (p *progress) reach(done, total int) {
	if p.done = int64(done); p.bar != nil && p.bar.GetMax() != total {
		p.bar.ChangeMax(total)
	}
	p.draw("")
}

// draw shows the bar if it is due, under a new description unless that is empty.
func (p *progress) draw(what string) {
	if p.bar == nil || time.Now().Before(p.drawAt) {
		return
	}
	p.drawAt = time.Now().Add(barRefresh)
	if what != "" {
		p.bar.Describe(what)
	}
	_ = p.bar.Set64(p.done) // a bar that cannot be drawn is no reason to stop
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// file is a path on the command line; "-" is standard input.
type file string

// blame names the file in an error that came of it.
func (f file) blame(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if f == "-" {
		f = "standard input"
	}
	return fmt.Errorf("%s: %w", f, err)
}

func read[T any](c *console, f file, parse func(io.Reader) (T, error)) (parsed T, err error) {
	if f == "-" {
		return parse(c.stdin)
	}
	opened, err := os.Open(string(f))
	if err != nil {
		return parsed, err
	}
	defer opened.Close()
	return parse(opened)
}
