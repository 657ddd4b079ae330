package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Duty is where a kind stands in a formation.
type Duty uint8

const (
	Numbers Duty = iota // fills the ranks
	Rusher              // comes from the flanks
	Front               // goes before the shooters
	Shooter
	Support // comes only in packs
)

// Role is a kind's part in the waves of a place.
type Role struct {
	Kind   *combat.Kind
	Duty   Duty
	Debut  int // the first of the place's six waves in which it comes
	Weight fixed.Num
	// Share is its pack's size as a percentage of the first role's, and Most its part of the crowd.
	Share, Most int
	// Cap is the most of it at once, however large the crowd, so that its telegraphs can still be read.
	Cap int
}

// Cast is who fights in a place. It starts with the kind that makes up the numbers.
type Cast []Role

// MaxRoles is the most that a cast has.
const MaxRoles = 7

const uncapped = 1 << 20

func bulk(k *combat.Kind) Role                 { return Role{k, Numbers, 1, 10, 100, 100, uncapped} }
func fodder(k *combat.Kind, debut int) Role    { return Role{k, Numbers, debut, 4, 70, 25, uncapped} }
func rushers(k *combat.Kind, debut int) Role   { return Role{k, Rusher, debut, 5, 70, 25, 60} }
func raiders(k *combat.Kind, debut int) Role   { return Role{k, Rusher, debut, 3, 30, 8, 14} }
func vanguard(k *combat.Kind, debut int) Role  { return Role{k, Front, debut, 2, 35, 10, 40} }
func heavies(k *combat.Kind, debut int) Role   { return Role{k, Front, debut, 2, 20, 5, 8} }
func shooters(k *combat.Kind, debut int) Role  { return Role{k, Shooter, debut, 3, 35, 10, 20} }
func artillery(k *combat.Kind, debut int) Role { return Role{k, Shooter, debut, 3, 20, 5, 8} }
func support(k *combat.Kind, debut int) Role   { return Role{k, Support, debut, 2, 12, 3, 6} }

// The casts of the five biomes, each followed by its alternate's.
var (
	KeepCast    = Cast{bulk(Grunt), rushers(Runner, 1), shooters(Archer, 2), artillery(Bomber, 3), vanguard(ShieldBearer, 4), support(Shaman, 5)}
	CellarsCast = Cast{bulk(Rat), fodder(Grunt, 1), vanguard(Ooze, 2), artillery(Bomber, 3), rushers(Runner, 4), shooters(Archer, 5)}

	RotwoodCast = Cast{bulk(Sporeling), rushers(Runner, 1), artillery(Mortarcap, 1), vanguard(Ooze, 2), raiders(Borer, 4), support(Shaman, 5)}
	HollowCast  = Cast{bulk(Spiderling), artillery(Weaver, 1), rushers(Rat, 1), fodder(Sporeling, 2), raiders(Borer, 3), artillery(Mortarcap, 4), vanguard(Ooze, 5)}

	FrostvaultCast = Cast{bulk(Frostling), heavies(Tusker, 1), rushers(Runner, 1), shooters(Archer, 2), vanguard(ShieldBearer, 3), artillery(Prism, 4)}
	MinesCast      = Cast{bulk(Delver), artillery(Prism, 1), rushers(Spiderling, 1), raiders(Borer, 2), artillery(Bomber, 3), heavies(Tusker, 4)}

	ForgeCast   = Cast{bulk(Stoker), heavies(SlagSnail, 1), raiders(Firepot, 1), fodder(Delver, 2), artillery(Bomber, 3), vanguard(ShieldBearer, 4), heavies(Lodestone, 5)}
	FoundryCast = Cast{bulk(Cog), heavies(Lodestone, 1), artillery(Prism, 1), raiders(Firepot, 2), fodder(Stoker, 3), heavies(SlagSnail, 4)}

	OssuaryCast = Cast{bulk(Skeleton), artillery(Bonecaller, 1), rushers(Rat, 1), heavies(Toller, 2), fodder(Shade, 3), raiders(Stalker, 4)}
	CryptCast   = Cast{bulk(Drowned), heavies(Toller, 1), fodder(Skeleton, 1), vanguard(Ooze, 2), artillery(Gazer, 3), raiders(Borer, 4), support(Bonecaller, 5)}
)

// The casts beyond Death.
var (
	ShadowCast  = Cast{bulk(Shade), raiders(Stalker, 1), artillery(Gazer, 1), fodder(Skeleton, 2), heavies(Toller, 3), artillery(Weaver, 4)}
	HellsCast   = Cast{bulk(Imp), raiders(Hellhound, 1), heavies(Brute, 1), raiders(Firepot, 2), artillery(Gazer, 3), heavies(SlagSnail, 4)}
	HeavensCast = Cast{bulk(Zealot), heavies(Ophan, 1), support(Seraph, 1), artillery(Prism, 2), heavies(Toller, 3), heavies(Tusker, 4)}
	AbyssCast   = Cast{bulk(Maw), fodder(Shade, 1), artillery(Gazer, 1), raiders(Hellhound, 1), heavies(Ophan, 2), heavies(Brute, 3), raiders(Stalker, 4)}
)
