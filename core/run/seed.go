package run

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
)

// Seeds is how many seeds the game draws from: twelve digits.
const Seeds = 1_000_000_000_000

// LongestSeed is the most letters and digits that a typed seed may have.
const LongestSeed = 24

// FormatSeed writes a seed in groups of four digits.
func FormatSeed(seed uint64) string {
	digits := fmt.Sprintf("%012d", seed)
	n := len(digits)
	return digits[:n-8] + "-" + digits[n-8:n-4] + "-" + digits[n-4:]
}

// ParseSeed reads a seed as people type it: a number or any word, in any case. Spaces, dashes and
// other marks do not count.
func ParseSeed(typed string) (uint64, error) {
	var clean []rune
	for _, r := range typed {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			if clean = append(clean, unicode.ToUpper(r)); len(clean) > LongestSeed {
				return 0, fmt.Errorf("a seed has at most %d letters and digits", LongestSeed)
			}
		}
	}
	if len(clean) == 0 {
		return 0, errors.New("a seed needs a letter or a digit")
	}
	if seed, err := strconv.ParseUint(string(clean), 10, 64); err == nil {
		return seed, nil
	}
	return seedOf("typed " + strings.ToUpper(string(clean))), nil
}

func seedOf(text string) uint64 {
	rand := fixed.Stream(0, text)
	return rand.Uint64() % Seeds
}

// DailySetup returns the run that everybody has on a day, counted from 1970 in UTC.
func DailySetup(day int64) Setup {
	var open []*class.Class
	for _, c := range class.All {
		if c.Tier == 0 {
			open = append(open, c)
		}
	}
	s := Plain(seedOf(fmt.Sprint("daily ", day)), open[uint64(day)%uint64(len(open))].ID)
	s.Mode = Daily
	return s
}
