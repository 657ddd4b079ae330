// Package figure reads the numbers out of a declaration, so that a text cannot say one thing and do another.
package figure

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// An item's figures are read out of its declaration, in the order in which it is written. A field gives
// one by a tag, `figure:"key,Label"` with a unit after if its type does not say; a few words are read
// by their type below. The second figure with a key is key2, and so on.

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// Describe fills in a text, and returns the figures that it names, and then the cooldown.
func Describe(id, text string, item *combat.Item) (string, []card.Figure) {
	all := Of(item)
	var named []card.Figure
	name := func(key string) string {
		i := slices.IndexFunc(all, func(f card.Figure) bool { return f.Key == key })
		if i < 0 {
			panic(fmt.Sprintf("%s: its text names {%s}, but its figures are %+v", id, key, all))
		}
		if !slices.Contains(named, all[i]) {
			named = append(named, all[i])
		}
		return all[i].String()
	}
	text = placeholder.ReplaceAllStringFunc(text, func(match string) string { return name(strings.Trim(match, "{}")) })
	if item.Active != nil {
		name("cooldown")
	}
	return text, named
}

// Of returns every number that an item's declaration holds.
func Of(item *combat.Item) []card.Figure {
	r := reader{seen: map[uintptr]bool{}, count: map[string]int{}}
	a := cmp.Or(item.Active, &combat.Ability{})
	r.read(reflect.ValueOf([]any{a.Cast, item.Weapon, item.Triggers, item.Mods}))
	r.add("cooldown", "Cooldown", a.Cooldown)
	r.add("charges", "Charges", a.Charges)
	r.add("aim", "Range", a.Reach)
	return r.figures
}

type reader struct {
	figures []card.Figure
	seen    map[uintptr]bool
	count   map[string]int
}

func (r *reader) add(key, label string, value any, unit ...string) {
	f := card.Figure{Key: key, Label: label, Lower: key == "cooldown" || key == "nth" || key == "needs"}
	switch v := value.(type) {
	case fixed.Num:
		f.Amount, f.Unit = v, "%"
	case fixed.Ticks:
		f.Amount, f.Unit = rounded(v.Seconds(), 20), "s"
	case fixed.Length:
		f.Amount, f.Unit = rounded(fixed.Int(int64(v))/fixed.Num(fixed.Tile), 10), " tiles"
	case fixed.Angle:
		f.Amount, f.Unit = fixed.Int(int64(v/fixed.Degree)), "°"
	default:
		f.Amount = fixed.Int(reflect.ValueOf(v).Convert(reflect.TypeFor[int64]()).Int())
	}
	if len(unit) > 0 {
		f.Unit = unit[0]
	}
	if f.Amount == 0 {
		return
	}
	if f.Amount == fixed.One && f.Unit == " tiles" {
		f.Unit = " tile"
	}
	if r.count[key]++; r.count[key] > 1 {
		f.Key = fmt.Sprint(key, r.count[key])
	}
	r.figures = append(r.figures, f)
}

// rounded returns n to the nearest of so many parts of a whole.
func rounded(n, parts fixed.Num) fixed.Num {
	step := fixed.One / parts
	return (n + step/2) / step * step
}

func (r *reader) read(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !r.seen[v.Pointer()] {
			r.seen[v.Pointer()] = true
			r.read(v.Elem())
		}
	case reflect.Interface:
		r.read(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			r.read(v.Index(i))
		}
	case reflect.Invalid:
	default:
		if v.CanInterface() && !r.readWord(v.Interface()) && v.Kind() == reflect.Struct {
			r.readFields(v)
		}
	}
}

func (r *reader) readFields(v reflect.Value) {
	for i, tag := range tagsOf(v.Type()) {
		switch value := v.Field(i); {
		case len(tag) > 1:
			r.add(tag[0], tag[1], value.Interface(), tag[2:]...)
		case tag[0] != "-":
			r.read(value)
		}
	}
}

// tags remembers each struct's, since every card is read at every start.
var tags sync.Map

func tagsOf(t reflect.Type) (all [][]string) {
	if known, ok := tags.Load(t); ok {
		return known.([][]string)
	}
	for field := range t.Fields() {
		all = append(all, strings.Split(field.Tag.Get("figure"), ","))
	}
	tags.Store(t, all)
	return all
}

// readWord reads what tags cannot say, and reports whether that was all there is in the word.
func (r *reader) readWord(word any) bool {
	switch w := word.(type) {
	case effect.Afflict:
		return r.readAfflict(w)
	case effect.Shoot:
		r.add("shots", "Shots", w.Extra+1)
		return false
	case combat.Shape:
		if w.Width > 0 {
			r.add("length", "Length", w.Reach)
		} else {
			r.add("radius", "Radius", w.Reach)
		}
		r.add("arc", "Arc", 2*w.Half)
	case stat.Mod:
		r.readMod(w)
	case effect.Chance:
		r.add("chance", "Chance", fixed.Num(w))
	case effect.TargetBelow:
		r.add("below", "Below", fixed.Num(w))
	case effect.CasterBelow:
		r.add("below", "Below", fixed.Num(w))
	case effect.CasterHas, effect.TargetHas, effect.Clear, effect.End, effect.Lift:
		// They mention a status or a zone, and do not bring it about.
	default:
		return false
	}
	return true
}

func (r *reader) readAfflict(a effect.Afflict) bool {
	if a.Status == nil {
		return true
	}
	key := strings.ReplaceAll(a.Status.Name, " ", "_")
	if !slices.Contains(effect.Shared, a.Status) {
		r.add(key, "Lasts", a.For)
		return false
	}
	label := strings.ToUpper(key[:1]) + key[1:]
	r.add(key, label, a.For)
	r.add(key+"_rate", label+" a second", a.Power)
	r.add(key+"_stacks", label+" stacks", a.Status.MaxStacks)
	return true
}

// readMod gives the size of a change, without its sign: the text says which way it goes.
func (r *reader) readMod(m stat.Mod) {
	amount, unit := m.Amount, strings.TrimPrefix(m.Stat.Format(0), "0")
	if m.Scales {
		amount, unit = amount-100*fixed.One, "%"
	}
	label := m.Stat.String() + " up"
	if amount < 0 {
		amount, label = -amount, m.Stat.String()+" down"
	}
	if m.Stat == stat.Regen && !m.Scales {
		label, unit = label+" a second", " HP" // so that a text can say it in words
	}
	key := m.Stat.Key()
	if m.Stat == stat.Mana || m.Stat == stat.Damage || m.Stat == stat.Crit || m.Stat == stat.Reach || m.Stat == stat.Pierce || m.Stat == stat.Shield {
		key += "_bonus" // the plain key is a word's
	}
	r.add(key, label, amount, unit)
	r.add("each", "For each", m.Per.Each, "")
	r.add("most", "At most", amount*fixed.Num(m.Per.Most), unit)
}
