package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Role is a kind's part in the waves of a place.
type Role struct {
	Kind   *combat.Kind
	Debut  int // the first of the place's six waves in which it comes
	Weight fixed.Num
	// Share is its pack's size as a percentage of the first role's, and Most its part of the crowd.
	Share, Most int
}

// Cast is who fights in a place. It starts with the kind that makes up the numbers.
type Cast []Role

var KeepCast = Cast{
	{Grunt, 1, 10, 100, 100},
	{Runner, 1, 5, 70, 25},
	{Archer, 2, 3, 35, 10},
	{Bomber, 3, 3, 20, 5},
	{ShieldBearer, 4, 2, 35, 10},
	{Shaman, 5, 2, 12, 3},
}

var (
	CellarsCast, RotwoodCast, HollowCast, FrostvaultCast, MinesCast, ForgeCast, FoundryCast = KeepCast, KeepCast, KeepCast, KeepCast, KeepCast, KeepCast, KeepCast
	OssuaryCast, CryptCast, ShadowCast, HellsCast, HeavensCast, AbyssCast                   = KeepCast, KeepCast, KeepCast, KeepCast, KeepCast, KeepCast
)
