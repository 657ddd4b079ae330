package trial

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
)

// The limits of a scenario. They keep its arithmetic in range and its time and memory bounded.
const (
	MaxFileSize   = 1 << 20
	MaxCrowd      = 200_000
	MaxTicks      = 1_000_000
	MaxWave       = 1000
	MaxLevel      = 10_000
	MaxGiven      = 2000
	MaxCoordinate = 50_000            // px from the hero
	MaxAmount     = 1_000_000_000_000 // of an enemy's health, armor, dodge or damage
	MaxVariants   = 4096              // enemies that differ in kind or stats
	MaxHeap       = 1000              // enemies placed on one tile

	// These three can be known only as the trial runs.
	MaxEvents     = 2_000_000 // listed in a result
	MaxTickEvents = 1_000_000
	MaxShots      = 250_000 // in the air at once

	// MaxWork bounds the sum over all ticks of bodies, shots and events.
	MaxWork int64 = 2_000_000_000
)

// ErrTooManyEvents is returned when the list of events would pass [MaxEvents].
var ErrTooManyEvents = fmt.Errorf("the trial has more than the limit of %d events to list", MaxEvents)

func (s *Scenario) check() error {
	if err := cmp.Or(
		between("ticks", s.Ticks, 0, MaxTicks), between("level", s.Level, 1, MaxLevel), between("wave", s.Wave, 1, MaxWave),
		between("the length of give", len(s.Give), 0, MaxGiven),
	); err != nil {
		return err
	}
	crowd := 0
	for i := range s.Enemies {
		if err := s.Enemies[i].check(); err != nil {
			return fmt.Errorf("enemies[%d]: %w", i, err)
		}
		if crowd += s.Enemies[i].count(); crowd > MaxCrowd {
			return fmt.Errorf("enemies[%d]: count takes the crowd over the limit of %d", i, MaxCrowd)
		}
	}
	if int64(crowd)*int64(s.Ticks) > MaxWork {
		return fmt.Errorf("ticks: %d ticks times %d enemies is over the limit of %d", s.Ticks, crowd, MaxWork)
	}
	for i, m := range s.Moves {
		if err := cmp.Or(between("tick", m.Tick, 0, MaxTicks), checkPoint(m.X, m.Y)); err != nil {
			return fmt.Errorf("moves[%d]: %w", i, err)
		}
	}
	for i, tick := range s.Rolls {
		if err := between("tick", tick, 0, MaxTicks); err != nil {
			return fmt.Errorf("rolls[%d]: %w", i, err)
		}
	}
	for i, c := range s.Casts {
		if err := cmp.Or(between("tick", c.Tick, 0, MaxTicks), checkPoint(c.aim())); err != nil {
			return fmt.Errorf("casts[%d]: %w", i, err)
		}
	}
	return nil
}

func (g *Group) check() error {
	amount := func(field string, v *float64, least float64) error {
		if v == nil {
			return nil
		}
		return between(field, *v, least, MaxAmount)
	}
	return cmp.Or(
		between("count", g.count(), 0, MaxCrowd), checkPoint(g.X, g.Y),
		amount("hp", g.HP, 1), amount("armor", g.Armor, 0), amount("dodge", g.Dodge, 0), amount("damage", g.Damage, 0),
	)
}

func checkPoint(x, y float64) error {
	return cmp.Or(between("x", x, -MaxCoordinate, MaxCoordinate), between("y", y, -MaxCoordinate, MaxCoordinate))
}

func between[T int | float64](field string, v, least, most T) error {
	if v >= least && v <= most {
		return nil
	}
	plain := func(n T) string { return strconv.FormatFloat(float64(n), 'f', -1, 64) }
	return errors.New(field + " must be from " + plain(least) + " to " + plain(most) + ", not " + fmt.Sprint(v))
}
