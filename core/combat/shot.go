package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	// BounceReach is how far a bouncing shot looks for its next target.
	BounceReach = 200 * fixed.Px
	homingReach = 8 * fixed.Tile
	// overshoot lets a shot catch a target that has stepped back from the edge of its range.
	overshoot = 2 * fixed.Tile
	// rebound is how hard a bounced shot turns after its new target, in degrees a second.
	rebound = 900
)

// Shot is a projectile in flight. Its Cast.Dir is its heading, and its Cast.Target whom it steers at.
type Shot struct {
	_ struct{} `cbor:",toarray"`

	Pos, Was fixed.Vec
	Cast     Cast
	Speed    fixed.Length
	Life     fixed.Ticks
	Age      fixed.Ticks
	Homing   int16 // degrees a second
	Pierce   int16
	Bounce   int16
	Missile  uint16
	Bounced  bool
	Homeward bool // on its way back to its caster
	Met      Memory

	HeldUntil fixed.Ticks // before this it hangs in the air, and neither ages nor strikes
}

// Launch fires a missile in the direction c.Dir, far enough for c.Reach. Unless it is plain, the
// caster's speed, pierce, bounce and homing add to its own.
func (f *Fight) Launch(c Cast, m *Missile, from fixed.Vec) {
	stats := &stat.Plain
	if !m.Plain {
		stats = f.CasterStats(&c)
	}
	with := func(own int16, s stat.Stat) int16 { return int16(s.Clamp(fixed.Int(int64(own)) + stats[s]).Whole()) }
	c.Target = Handle{}
	f.fired = append(f.fired, Shot{
		Pos: from, Was: from, Cast: c, Missile: f.book.missiles.number(m),
		Speed: max(fixed.Length(fixed.Num(m.Speed).Percent(stats[stat.ShotSpeed])), 1),
	})
	s := &f.fired[len(f.fired)-1]
	if s.Homing, s.Pierce, s.Bounce = m.Homing, m.Pierce, m.Bounce; stats[stat.Homing]|stats[stat.Pierce]|stats[stat.Bounce] != 0 {
		s.Homing, s.Pierce, s.Bounce = with(m.Homing, stat.Homing), with(m.Pierce, stat.Pierce), with(m.Bounce, stat.Bounce)
	}
	switch s.Life = flightTime(c.Reach, s.Speed); {
	case m.Lasts > 0:
		s.Life = m.Lasts
	case m.Returns:
		s.Life = fixed.Ticks(c.Reach/s.Speed) + 2
	}
	if f.Bodies[c.Caster.Slot].Flags&Confused != 0 {
		s.Met.Add(c.Caster) // it starts inside one of those that it is meant for
	}
	f.emit(Fired, c.Source, from).Area.Dir = c.Dir
}

// EachShot calls visit for every shot of a team in an area. Setting a shot's Life to zero removes it.
func (f *Fight) EachShot(area Area, team Team, visit func(*Shot)) {
	for i := range f.Shots {
		if s := &f.Shots[i]; s.Life > 0 && f.Team(s.Cast) == team && area.Touches(s.Pos, f.book.missiles.all[s.Missile].Radius) {
			visit(s)
		}
	}
}

// flightTime covers the reach however fast the shot, and the first tick, in which it does not move.
func flightTime(reach, speed fixed.Length) fixed.Ticks {
	return fixed.Ticks(max((reach+overshoot)/speed, reach/speed+2))
}

// Flight returns how far a missile flies when it is shot at a reach, which it overshoots.
func (m *Missile) Flight(reach fixed.Length) fixed.Length {
	return m.Speed * fixed.Length(flightTime(reach, max(m.Speed, 1))-1)
}

func (f *Fight) flyShots() {
	for i := 0; i < len(f.Shots); {
		if s := &f.Shots[i]; s.Life > 0 && f.fly(s) {
			i++
			continue
		}
		last := len(f.Shots) - 1
		f.Shots[i], f.Shots = f.Shots[last], f.Shots[:last]
	}
}

// homewardTime is the longest that a returning shot chases its caster.
const homewardTime = 3 * fixed.Second

// land ends a shot's flight, and reports whether it flies on after all, back to its caster.
func (f *Fight) land(s *Shot) bool {
	m := f.book.missiles.all[s.Missile]
	if m.Returns && !s.Homeward {
		s.Homeward, s.Life, s.Pierce, s.Bounce, s.Met = true, homewardTime, stat.Endless, 0, Memory{}
		return true
	}
	if m.End != nil {
		c := s.Cast
		c.At, c.Target = s.Pos, Handle{}
		f.applyAll(m.End, c)
	}
	return false
}

// fly takes a shot through one tick, and reports whether it flies on. Parts that come off a bundle
// on the way fly the rest of the same path after it.
func (f *Fight) fly(s *Shot) bool {
	if s.Was = s.Pos; f.Tick < s.HeldUntil {
		return true
	}
	whole := f.advanceShot(s)
	f.survey(s)
	flies := f.sweep(s, 0, whole) || f.land(s)
	for len(f.parted) > 0 {
		last := len(f.parted) - 1
		f.part, f.parted = f.parted[last], f.parted[:last]
		if rest := &f.part.Shot; f.sweep(rest, f.part.passed, whole) || f.land(rest) {
			f.fired = append(f.fired, *rest)
		}
	}
	return flies
}

// advanceShot moves a shot, except in its first tick, and reports whether no wall cut its path short.
func (f *Fight) advanceShot(s *Shot) (whole bool) {
	whole = true
	if s.Homeward {
		way := f.Origin(s.Cast).Sub(s.Pos)
		if s.Cast.Dir, s.Pos = way.Dir(), s.Pos.Add(way.AtMost(s.Speed)); way.LenSq() <= s.Speed.Sq() {
			s.Life = 1
		}
	} else if s.Age > 0 {
		f.steer(s)
		s.Pos, whole = f.Terrain.Trace(s.Was, s.Was.Add(s.Cast.Dir.Times(s.Speed)))
	}
	s.Age++
	s.Life--
	return whole
}

// sweep meets in order the surveyed bodies that a shot has not yet passed, and reports whether it flies on.
func (f *Fight) sweep(s *Shot, passed int, whole bool) bool {
	m := f.book.missiles.all[s.Missile]
	for ; passed < len(f.ahead); passed++ {
		target := f.nextMeeting(passed)
		if !target.Alive() || s.Met.has(target.Self) || f.passesOver(s, m, target) {
			continue
		}
		c := s.Cast.On(target)
		outcome := f.Strike(&c, target, Blow{
			Amount: c.Power.Percent(m.Damage + m.Leap.Gain*fixed.Num(c.Depth)), Type: m.Type, Shot: true, Piercing: m.Ignore,
			killsAlone: c.More > 0 && !Bundles(m.Then),
		})
		if c.More < s.Cast.More {
			rest := part{*s, passed}
			rest.Cast.More -= uint8(c.Count())
			f.parted, s.Cast.More = append(f.parted, rest), c.More
		}
		s.Met.Add(target.Self)
		s.Cast.Target = Handle{}
		switch outcome {
		case Evaded:
			continue
		case Stopped:
			return false
		}
		if m.Then != nil {
			f.applyAll(m.Then, c)
		}
		if !m.Plain {
			f.trigger(OnImpact, &c)
		}
		switch {
		case s.Bounce > 0 && f.bounce(s, target):
			return true
		case s.Pierce == 0:
			return false
		case s.Pierce < stat.Endless:
			s.Pierce--
		}
	}
	if !whole {
		f.emit(Glanced, s.Cast.Source, s.Pos).Area.Dir = s.Cast.Dir
	}
	return whole && s.Life > 0
}

// meeting is a body on a shot's path, and how far along the path it stands.
type meeting struct {
	along fixed.Length
	slot  int32
}

func (m meeting) before(o meeting) bool {
	return m.along < o.along || m.along == o.along && m.slot < o.slot
}

// survey lists the foes on this tick's path. A shot that has met more bodies than it remembers takes
// those that it starts inside as met.
func (f *Fight) survey(s *Shot) {
	radius := f.book.missiles.all[s.Missile].Radius
	foes, from, dir, crowded := f.Breeds[s.Cast.Breed].Team.Foes(), s.Was, s.Cast.Dir, s.Met.overflowed()
	length, box := s.Pos.Sub(from).Along(dir), span(from, s.Pos, radius)
	f.ahead = f.ahead[:0]
	for n := range f.grid {
		l := &f.grid[n]
		for walk := l.sweepTeam(box, foes); walk.more(); {
			run := l.next(&walk)
			for i := range run {
				o := &run[i]
				offset := o.pos.Sub(from)
				along, touching := offset.Along(dir), (o.radius + radius).Sq()
				if fixed.V(along-min(max(along, 0), length), offset.Beside(dir)).LenSq() < touching && o.team == foes &&
					(!crowded || offset.LenSq() >= touching) {
					f.ahead = append(f.ahead, meeting{along, o.slot})
				}
			}
		}
	}
}

// nextMeeting returns the foe that comes after so many on the surveyed path. It sorts no further than
// that, since most shots stop at the first.
func (f *Fight) nextMeeting(passed int) *Body {
	rest, first := f.ahead[passed:], 0
	for i, m := range rest {
		if m.before(rest[first]) {
			first = i
		}
	}
	rest[0], rest[first] = rest[first], rest[0]
	return &f.Bodies[rest[0].slot]
}

// bounce sends a shot from the body that it struck to one that it has not: the nearest, or as its [Leap] says.
func (f *Fight) bounce(s *Shot, from *Body) bool {
	m := f.book.missiles.all[s.Missile]
	if m.Repeats {
		s.Met = Memory{}
		s.Met.Add(from.Self)
	}
	next := f.Select(Search{From: from.Pos, Reach: BounceReach, Team: f.TeamOf(from), InSight: true, Except: &s.Met}, m.Leap.By)
	if next == nil {
		return f.glance(s, m, from)
	}
	s.Bounce, s.Bounced, s.Cast.Depth = s.Bounce-1, true, min(s.Cast.Depth+1, maxDepth)
	s.Pos, s.Cast.Dir, s.Cast.Target = from.Pos, next.Pos.Sub(from.Pos).Dir(), next.Self
	f.Show(s.Cast, m.Leap.Cue, Area{Shape: Shape{Reach: next.Pos.Sub(from.Pos).Len(), Width: fixed.Px}, At: from.Pos, Dir: s.Cast.Dir})
	if m.Lasts == 0 {
		s.Life = max(s.Life, flightTime(BounceReach, s.Speed))
	}
	return s.Life > 0
}

// steer turns a homing shot towards the nearest foe, and a bounced one towards the foe it chose.
func (f *Fight) steer(s *Shot) {
	if s.Homing == 0 && !s.Bounced {
		return
	}
	rate, target := fixed.Angle(s.Homing), f.Living(s.Cast.Target)
	switch {
	case target == nil && s.Homing > 0:
		s.Bounced = false
		target = f.Nearest(Search{From: s.Pos, Reach: homingReach, Team: f.Team(s.Cast).Foes(), Except: &s.Met})
	case s.Bounced:
		rate = max(rate, rebound)
	}
	if target != nil {
		s.Cast.Target = target.Self
		s.Cast.Dir = s.Cast.Dir.Towards(target.Pos.Sub(s.Pos).Dir(), rate*fixed.Degree/fixed.Angle(fixed.Second))
	}
}
