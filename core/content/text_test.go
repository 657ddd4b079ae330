package content_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/figure"
	"cindercrown/core/content/food"
	"cindercrown/core/fixed"
)

// felt is the shortest wait that a player notices. Shorter ones only keep a tick from flooding.
const felt = fixed.One / 2

func TestATextNamesEveryWaitThatAPlayerWouldFeel(t *testing.T) {
	check := func(item *combat.Item, text string) {
		for _, f := range figure.Of(item) {
			waits := strings.HasPrefix(f.Key, "cooldown") || f.Key == "wary"
			if waits && f.Unit == "s" && f.Amount >= felt && !strings.Contains(text, " "+f.String()) {
				t.Errorf("%s does not tell of its wait of %v: %s", item.ID, f, text)
			}
		}
	}
	for _, c := range slices.Concat(content.Traits, content.Gear, food.Booze) {
		check(&c.Item, c.Text)
	}
	for _, c := range class.All {
		check(&c.Item, c.Mechanic)
	}
}
