package notation

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Parser reads the value of one key.
type Parser[T any] func(string) (T, error)

// Within refuses a value outside lo to hi.
func Within[T cmp.Ordered](lo, hi T, parse Parser[T]) Parser[T] {
	return func(s string) (T, error) {
		v, err := parse(s)
		if err == nil && (cmp.Less(v, lo) || v > hi) { // cmp.Less also catches NaN
			err = fmt.Errorf("%s is outside %v to %v", s, lo, hi)
		}
		return v, err
	}
}

// Number reads a number from lo to hi.
func Number(lo, hi float64) Parser[float64] {
	return Within(lo, hi, func(s string) (float64, error) { return strconv.ParseFloat(s, 64) })
}

// Whole reads a whole number from lo to hi.
func Whole(lo, hi int) Parser[int] { return Within(lo, hi, strconv.Atoi) }

// Duration reads a time such as 40ms, from lo to 4 s.
func Duration(lo time.Duration) Parser[time.Duration] {
	return Within(lo, 4*time.Second, time.ParseDuration)
}

// List reads values between commas.
func List[T any](parse Parser[T]) Parser[[]T] {
	return func(s string) ([]T, error) {
		var values []T
		for item := range strings.SplitSeq(s, ",") {
			v, err := parse(item)
			if err != nil {
				return nil, err
			}
			values = append(values, v)
		}
		return values, nil
	}
}

// OneOf reads a name from a table. What says what the table holds.
func OneOf[T any](what string, table map[string]T) Parser[T] {
	return func(s string) (T, error) {
		v, ok := table[s]
		if !ok {
			return v, fmt.Errorf("unknown %s %q", what, s)
		}
		return v, nil
	}
}
