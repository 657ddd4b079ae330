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
	Met      Memory
}

// Launch fires a missile in the direction c.Dir, far enough for c.Reach, with the caster's speed,
// pierce, bounce and homing.
func (f *Fight) Launch(c Cast, m *Missile, from fixed.Vec) {
	stats := f.CasterStats(&c)
	speed := max(fixed.Length(fixed.Num(m.Speed).Percent(stats[stat.ShotSpeed])), 1)
	c.Target = Handle{}
	f.fired = append(f.fired, Shot{
		Pos: from, Was: from, Cast: c, Speed: speed, Missile: f.book.missiles.number(m),
		Life:   flightTime(c.Reach, speed),
		Homing: int16(stats[stat.Homing].Whole()),
		Pierce: int16(stats[stat.Pierce].Whole()), Bounce: int16(stats[stat.Bounce].Whole()),
	})
	f.emit(Fired, c.Source, from).Area.Dir = c.Dir
}

// flightTime covers the reach however fast the shot, and the first tick, in which it does not move.
func flightTime(reach, speed fixed.Length) fixed.Ticks {
	return fixed.Ticks(max((reach+overshoot)/speed, reach/speed+2))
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

// fly moves a shot through one tick, meeting bodies in the order of its path, and reports whether
// it flies on. In its first tick it only strikes what it was born inside.
func (f *Fight) fly(s *Shot) bool {
	s.Was = s.Pos
	whole := true
	if s.Age > 0 {
		f.steer(s)
		s.Pos, whole = f.Terrain.Trace(s.Was, s.Was.Add(s.Cast.Dir.Times(s.Speed)))
	}
	s.Age++
	s.Life--

	m, crowded := f.book.missiles.all[s.Missile], s.Met.overflowed()
	for last := (meeting{along: -fixed.Far}); ; {
		if last = f.nextMeeting(s, m.Radius, last, crowded); last.body == nil {
			break
		}
		target := last.body
		s.Met.add(target.Self)
		c := s.Cast.On(target)
		s.Cast.Target = Handle{}
		switch f.Strike(&c, target, Blow{Amount: c.Power.Percent(m.Damage), Type: m.Type}) {
		case Evaded:
			continue
		case Stopped:
			return false
		}
		f.trigger(OnImpact, &c)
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
	body  *Body
	along fixed.Length
	slot  int32
}

func (m meeting) before(o meeting) bool {
	return m.along < o.along || m.along == o.along && m.slot < o.slot
}

// nextMeeting returns the first foe on this tick's path that comes after the last one met. A shot
// that has met more bodies than it remembers takes those that it starts inside as met.
func (f *Fight) nextMeeting(s *Shot, radius fixed.Length, last meeting, crowded bool) meeting {
	foes, dir := f.Team(s.Cast).Foes(), s.Cast.Dir
	length := s.Pos.Sub(s.Was).Along(dir)
	next := meeting{along: fixed.Far}
	walk := f.grid.sweepTeam(span(s.Was, s.Pos, radius), foes)
	for run, ok := walk.next(); ok; run, ok = walk.next() {
		for i := range run {
			o := &run[i]
			offset := o.pos.Sub(s.Was)
			along, touching := offset.Along(dir), (o.radius + radius).Sq()
			if fixed.V(along-min(max(along, 0), length), offset.Beside(dir)).LenSq() >= touching || o.team != foes {
				continue
			}
			m := meeting{&f.Bodies[o.slot], along, o.slot}
			if last.before(m) && m.before(next) && m.body.Alive() && !s.Met.has(m.body.Self) &&
				(!crowded || offset.LenSq() >= touching) {
				next = m
			}
		}
	}
	return next
}

// bounce sends a shot from the body that it struck to the nearest that it has not.
func (f *Fight) bounce(s *Shot, from *Body) bool {
	next := f.Nearest(Search{From: from.Pos, Reach: BounceReach, Team: f.TeamOf(from), InSight: true, Except: &s.Met})
	if next == nil {
		return false
	}
	s.Bounce, s.Bounced = s.Bounce-1, true
	s.Pos, s.Cast.Dir, s.Cast.Target = from.Pos, next.Pos.Sub(from.Pos).Dir(), next.Self
	s.Life = max(s.Life, flightTime(BounceReach, s.Speed))
	return true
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
