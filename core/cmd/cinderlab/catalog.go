package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/lab/catalog"
)

type catalogCmd struct {
	Kind string `placeholder:"K" help:"List only the ids that start with K/, such as power or enemy."`
}

func (cmd *catalogCmd) Run(c *console) error {
	entries := catalog.List()
	if cmd.Kind != "" {
		kind, err := catalog.Match("kind", cmd.Kind, catalog.Kinds)
		if err != nil {
			return fmt.Errorf("--kind: %w", err)
		}
		entries = catalog.List(kind)
	}
	return c.print(entries, func(t *table) {
		t.row("ID", "NAME", "RARITY", "STACK", "TEXT")
		for _, e := range entries {
			stack := "-"
			if e.MaxStack > 0 {
				stack = fmt.Sprint(e.MaxStack)
			}
			t.row(e.ID, e.Name, cmp.Or(e.Rarity, "-"), stack, e.Text+needs(e.Needs))
		}
	})
}

func needs(n *catalog.Needs) string {
	if n == nil {
		return ""
	}
	parts := slices.DeleteFunc([]string{n.ID, n.Class, n.Gear}, func(part string) bool { return part == "" })
	if n.Tier > 0 {
		parts = append(parts, fmt.Sprint("World Tier ", n.Tier))
	}
	if n.Stat != "" {
		parts = append(parts, fmt.Sprintf("+%d %s from powers", n.Bonus, n.Stat))
	}
	return " [needs " + strings.Join(parts, " and ") + "]"
}
