package combat

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"reflect"
	"strconv"
)

// Source is an item's number in the [Book]. It tells who is behind a hit or a heal.
type Source uint16

// NoSource stands for no item, such as an empty weapon slot.
const NoSource Source = 0

// Book numbers every declaration that fights may use, so that their state is plain data.
type Book struct {
	items    []*Item
	byID     map[string]Source
	kinds    map[Source]*Kind
	triggers register[Trigger]
	missiles register[Missile]
	zones    register[Zone]
	statuses register[Status]
	cues     register[Cue]

	statusHooks   [][moments][]hook
	statusMoments []momentSet // at which each status has hooks

	fingerprint string
}

// register numbers the declarations of one type in the order in which they are found.
type register[T any] struct {
	all     []*T
	numbers map[*T]uint16
}

func (r *register[T]) add(declared *T) {
	if r.numbers == nil {
		r.numbers = map[*T]uint16{}
	}
	r.numbers[declared] = uint16(len(r.all))
	r.all = append(r.all, declared)
}

func (r *register[T]) number(declared *T) uint16 {
	n, ok := r.numbers[declared]
	if !ok {
		panic(fmt.Sprintf("combat: %T %+v is not in the book", declared, *declared))
	}
	return n
}

// roomForStructs is about how many the game declares. Growing to that was a third of numbering them.
const roomForStructs = 20_000

// NewBook collects every declaration that can be reached from the given pointers and slices.
func NewBook(declarations ...any) *Book {
	b := &Book{
		items: []*Item{{}}, byID: map[string]Source{},
		kinds: map[Source]*Kind{},
	}
	r := reader{book: b, seen: make(map[any]int, roomForStructs), digest: make([]byte, 0, 48*roomForStructs)}
	r.read(reflect.ValueOf(declarations))
	b.hookStatuses()
	r.readLayout(reflect.TypeFor[State]())
	sum := sha256.Sum256(r.digest)
	b.fingerprint = hex.EncodeToString(sum[:8])
	return b
}

func (b *Book) hookStatuses() {
	b.statusHooks = make([][moments][]hook, len(b.statuses.all))
	b.statusMoments = make([]momentSet, len(b.statuses.all))
	for number, s := range b.statuses.all {
		for i := range s.Triggers {
			t, hooks := &s.Triggers[i], &b.statusHooks[number]
			hooks[t.On] = append(hooks[t.On], b.hookOf(t))
			b.statusMoments[number] |= 1 << t.On
		}
	}
}

// Fingerprint changes with any declaration and with the layout of [State]. A state means something
// only to a book with the fingerprint that it was saved under.
func (b *Book) Fingerprint() string { return b.fingerprint }

// Source returns an id's number, or [NoSource].
func (b *Book) Source(id string) Source { return b.byID[id] }

// ID returns the id of a source.
func (b *Book) ID(s Source) string { return b.items[s].ID }

// Weapon returns the weapon with this number, or nil.
func (b *Book) Weapon(s Source) *Weapon { return b.items[s].Weapon }

// Kind returns the kind with this number, or nil.
func (b *Book) Kind(s Source) *Kind { return b.kinds[s] }

// Kinds lists the kinds of body, in the order in which they were found.
func (b *Book) Kinds() []*Kind {
	var kinds []*Kind
	for source := range Source(len(b.items)) {
		if kind := b.kinds[source]; kind != nil {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// Missiles lists the sorts of projectile; [Shot.Missile] is an index into it.
func (b *Book) Missiles() []*Missile { return b.missiles.all }

// Zones lists the sorts of zone; [Field.Zone] is an index into it.
func (b *Book) Zones() []*Zone { return b.zones.all }

// Statuses lists the sorts of status; [Mark.Status] is an index into it.
func (b *Book) Statuses() []*Status { return b.statuses.all }

// Cues lists every cue, for checking that each name resolves.
func (b *Book) Cues() []*Cue { return b.cues.all }

func (b *Book) add(declared any) {
	next := Source(len(b.items)) // a kind's Item is its first field, and so is found next
	switch d := declared.(type) {
	case *Item:
		if _, taken := b.byID[d.ID]; taken || d.ID == "" {
			panic(fmt.Sprintf("combat: the id %q is empty or declared twice", d.ID))
		}
		b.byID[d.ID] = next
		b.items = append(b.items, d)
	case *Kind:
		b.kinds[next] = d
	case *Trigger:
		b.triggers.add(d)
	case *Missile:
		b.missiles.add(d)
	case *Zone:
		b.zones.add(d)
	case *Status:
		b.statuses.add(d)
	case *Cue:
		b.cues.add(d)
	}
}

// reader walks declarations, adding what it finds to a book and every value to a digest. Walking
// by reflection means that a new word needs no code to be found.
type reader struct {
	book   *Book
	digest []byte
	seen   map[any]int
}

func (r *reader) read(v reflect.Value) {
	switch v.Kind() {
	case reflect.Invalid:
		r.note('n', 0)
	case reflect.Pointer:
		r.read(v.Elem())
	case reflect.Interface:
		if !v.IsNil() {
			r.digest = append(r.digest, v.Elem().Type().String()...)
		}
		r.read(v.Elem())
	case reflect.Slice, reflect.Array:
		r.note('[', int64(v.Len()))
		for i := range v.Len() {
			r.read(v.Index(i))
		}
	case reflect.Struct:
		if r.firstSight(v) {
			for i := range v.NumField() { //nolint:modernize // Fields builds a description of each, at every start
				r.read(v.Field(i))
			}
		}
	case reflect.Func, reflect.Map, reflect.Chan:
		panic(fmt.Sprintf("combat: a declaration holds a %s, which cannot be fingerprinted", v.Type()))
	case reflect.Int, reflect.Int16, reflect.Int32, reflect.Int64: // most values, and slow through fmt
		r.note('i', v.Int())
	case reflect.Uint8, reflect.Uint16, reflect.Uint32:
		r.note('u', int64(v.Uint()))
	case reflect.Bool:
		r.digest = strconv.AppendBool(r.digest, v.Bool())
	case reflect.String:
		r.note('s', int64(v.Len()))
		r.digest = append(r.digest, v.String()...)
	default:
		r.digest = fmt.Appendf(r.digest, "%#v;", v)
	}
}

func (r *reader) note(tag byte, n int64) { r.digest = binary.AppendVarint(append(r.digest, tag), n) }

// firstSight adds a struct to the book, unless it has been reached before by another way.
func (r *reader) firstSight(v reflect.Value) bool {
	if !v.CanAddr() || !v.CanInterface() || v.Type().Size() == 0 {
		return true
	}
	declared := v.Addr().Interface()
	if n, seen := r.seen[declared]; seen {
		r.note('#', int64(n))
		return false
	}
	r.seen[declared] = len(r.seen)
	r.book.add(declared)
	return true
}

func (r *reader) readLayout(t reflect.Type) {
	r.digest = fmt.Append(r.digest, t, t.Kind())
	switch t.Kind() {
	case reflect.Slice, reflect.Array:
		r.readLayout(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() {
				r.digest = append(r.digest, field.Name...)
				r.readLayout(field.Type)
			}
		}
	}
}
