package trial

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cindercrown/core/lab/catalog"
)

// Parse reads a scenario from JSON. Its ids and limits are checked when it is built or run.
func Parse(r io.Reader) (Scenario, error) {
	file, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return Scenario{}, err
	}
	if len(file) > MaxFileSize {
		return Scenario{}, errors.New("the scenario is over the limit of 1 MB")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return Scenario{}, err
	}

	dropZeroFractions(text)
	s := new(Default())
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return Scenario{}, explain(err, text)
	}
	if s == nil {
		return Scenario{}, errors.New("the scenario must be an object, not null")
	}
	end := decoder.InputOffset()
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return Scenario{}, fmt.Errorf("line %d: there is more after the end of the scenario", line(text, end))
	}
	return *s, checkNullStats(text)
}

// dropZeroFractions blanks the .0 that scripts write after whole numbers, which the decoder would
// refuse for a count. What is not JSON is left for the decoder to report.
func dropZeroFractions(text []byte) {
	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		number, _ := token.(json.Number)
		if _, fraction, ok := strings.Cut(string(number), "."); ok && strings.Trim(fraction, "0") == "" {
			blank := strings.Repeat(" ", 1+len(fraction))
			copy(text[int(tokens.InputOffset())-len(blank):], blank)
		}
	}
}

// checkNullStats refuses what the decoder would silently read as zero.
func checkNullStats(text []byte) error {
	var s struct{ Stats map[string]*float64 }
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(s.Stats)) {
		if s.Stats[key] == nil {
			return fmt.Errorf("stats: %.80q must be a number, not null", key)
		}
	}
	return nil
}

// explain puts the decoder's error in the terms of the file and not of Go.
func explain(err error, text []byte) error {
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: not JSON: %w", line(text, e.Offset), err)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(e.Field, "the scenario")
		if field == "stats" && e.Type.Kind() == reflect.Float64 {
			field = "each of the stats"
		}
		return fmt.Errorf("line %d: %s must be %s, not %.40s", line(text, e.Offset), field, wanted(e.Type), e.Value)
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		name, _ := strconv.Unquote(quoted)
		if _, err := catalog.Match("field", name, fieldNames()); err != nil {
			return err
		}
		return fmt.Errorf("unknown field %.80q at this place in the scenario", name)
	}
	if errors.Is(err, io.EOF) {
		return errors.New("the scenario is empty; the least is {}")
	}
	return fmt.Errorf("the scenario is cut off: %w", err)
}

func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int:
		return "a whole number within its limit"
	case reflect.Uint64:
		return "a whole number from 0 to 2^64-1"
	case reflect.Float64:
		return "a number"
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	case reflect.Slice:
		return "a list"
	default:
		return "an object"
	}
}

func fieldNames() (names []string) {
	for _, t := range []reflect.Type{reflect.TypeFor[Scenario](), reflect.TypeFor[Group](), reflect.TypeFor[Cast]()} {
		for field := range t.Fields() {
			names = append(names, field.Tag.Get("json"))
		}
	}
	return names
}

func line(text []byte, offset int64) int { return bytes.Count(text[:offset], []byte("\n")) + 1 }
