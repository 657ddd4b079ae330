// Package notation reads what recipes and scores are written in: lines of words, keys with values, and notes.
package notation

import (
	"fmt"
	"slices"
	"strings"
)

// Lines hands read the first word and the rest of each line that is not blank or a comment.
// It stops at an error, and adds the line's number.
func Lines(text string, read func(first string, rest []string) error) error {
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		if err := read(words[0], words[1:]); err != nil {
			return fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return nil
}

// Fields maps each key that a line may have to the function that stores its value.
type Fields map[string]func(value string) error

// Read stores words of the form key=value. An unknown, repeated or missing key is an error.
func (f Fields) Read(words []string, required ...string) error {
	var seen []string
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		store, ok := f[key]
		if !ok {
			return fmt.Errorf("unknown key %q", key)
		}
		if slices.Contains(seen, key) {
			return fmt.Errorf("%s is given twice", key)
		}
		seen = append(seen, key)
		if err := store(value); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	for _, key := range required {
		if !slices.Contains(seen, key) {
			return fmt.Errorf("%s is missing", key)
		}
	}
	return nil
}

// Into stores a value in a field.
func Into[T any](field *T, parse Parser[T]) func(string) error {
	return func(value string) (err error) {
		*field, err = parse(value)
		return err
	}
}
